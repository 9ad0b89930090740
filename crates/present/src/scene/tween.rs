//! Animation: the picture part of the way from one scene to the next. Going back is the same with time reversed.

use std::collections::BTreeMap;

use super::geometry::along;
use super::mark::Shape;
use super::{Id, Item, Scene};

pub fn between(earlier: &Scene, later: &Scene, share: f64) -> Scene {
    let mut leaving: BTreeMap<Id, &Item> = earlier
        .items
        .iter()
        .filter_map(|item| Some((item.id?, item)))
        .collect();
    let mut items: Vec<_> = later
        .items
        .iter()
        .map(|item| match item.id.map(|id| leaving.remove(&id)) {
            None => item.clone(),
            Some(None) => arriving(item, share),
            Some(Some(before)) => moving(before, item, share),
        })
        .collect();
    let fading = |item: &Item| Item {
        opacity: item.opacity * (1.0 - share),
        target: None,
        ..item.clone()
    };
    items.extend(leaving.into_values().map(fading));
    Scene {
        size: later.size,
        items,
    }
}

fn arriving(item: &Item, share: f64) -> Item {
    let visible = if item.via.is_empty() {
        share
    } else {
        (4.0 * share).min(1.0)
    };
    let at = along(&[&item.via[..], &[item.at]].concat(), share);
    Item {
        at,
        opacity: item.opacity * visible,
        ..item.clone()
    }
}

fn moving(before: &Item, after: &Item, share: f64) -> Item {
    let mut item = if share < 0.5 {
        before.clone()
    } else {
        after.clone()
    };
    let detour = if before.at == after.at {
        &[][..]
    } else {
        &after.via
    };
    item.at = along(&[&[before.at], detour, &[after.at]].concat(), share);
    item.opacity = before.opacity + (after.opacity - before.opacity) * share;
    for ((mark, from), to) in item.marks.iter_mut().zip(&before.marks).zip(&after.marks) {
        match (&mut mark.shape, &from.shape, &to.shape) {
            (
                Shape::Rect { rect, .. },
                Shape::Rect { rect: from, .. },
                Shape::Rect { rect: to, .. },
            ) => {
                *rect = from.towards(*to, share);
            }
            (Shape::Text(text), Shape::Text(from), Shape::Text(to)) => {
                (text.at, text.size) = (
                    from.at.towards(to.at, share),
                    from.size + (to.size - from.size) * share,
                );
            }
            _ => {}
        }
    }
    item
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Layer;
    use crate::scene::geometry::{ORIGIN, point};

    #[test]
    fn an_item_follows_its_route_and_the_others_fade() {
        let (mut earlier, mut later) = (Scene::new(ORIGIN), Scene::new(ORIGIN));
        earlier.moving(Layer::Keys, ("key", 0), ORIGIN);
        earlier.moving(Layer::Tags, ("tag", 0), ORIGIN);
        later.moving(Layer::Keys, ("key", 0), point(10.0, 10.0)).via = vec![point(10.0, 0.0)];
        let seen: Vec<_> = between(&earlier, &later, 0.75)
            .items
            .iter()
            .map(|item| (item.at, item.opacity))
            .collect();
        assert_eq!(seen, [(point(10.0, 5.0), 1.0), (ORIGIN, 0.25)]);
    }
}
