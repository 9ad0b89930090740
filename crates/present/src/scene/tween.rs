//! Animation: the picture part of the way from one scene to the next. Going back is the same with
//! time reversed.

use std::collections::BTreeMap;

use super::geometry::along;
use super::item::{Id, Item};
use super::mark::Shape;
use super::picture::Scene;

/// How many times sooner a new item appears if it has a route to be seen on.
const TRAVELLER_FADE_SPEED: f64 = 4.0;

pub fn between(earlier: &Scene, later: &Scene, share: f64) -> Scene {
    let mut unmatched: BTreeMap<Id, &Item> = earlier
        .items
        .iter()
        .filter_map(|item| Some((item.id?, item)))
        .collect();

    let in_between = |item: &Item| {
        let Some(id) = item.id else {
            return item.clone();
        };
        match unmatched.remove(&id) {
            Some(before) => moving(before, item, share),
            None => arriving(item, share),
        }
    };
    let mut items: Vec<_> = later.items.iter().map(in_between).collect();
    items.extend(unmatched.into_values().map(|item| leaving(item, share)));

    Scene {
        size: later.size,
        items,
    }
}

fn leaving(item: &Item, share: f64) -> Item {
    Item {
        opacity: item.opacity * (1.0 - share),
        target: None,
        ..item.clone()
    }
}

fn arriving(item: &Item, share: f64) -> Item {
    let visible = if item.via.is_empty() {
        share
    } else {
        (TRAVELLER_FADE_SPEED * share).min(1.0)
    };
    let route = [&item.via[..], &[item.at]].concat();
    Item {
        at: along(&route, share),
        opacity: item.opacity * visible,
        ..item.clone()
    }
}

fn moving(before: &Item, after: &Item, share: f64) -> Item {
    // What cannot be blended, such as words and colours, changes halfway.
    let nearer = if share < 0.5 { before } else { after };
    let mut item = nearer.clone();

    let stays_put = before.at == after.at;
    let detour = if stays_put { &[][..] } else { &after.via };
    let route = [&[before.at], detour, &[after.at]].concat();
    item.at = along(&route, share);
    item.opacity = blend(before.opacity, after.opacity, share);

    for ((mark, from), to) in item.marks.iter_mut().zip(&before.marks).zip(&after.marks) {
        reshape(&mut mark.shape, &from.shape, &to.shape, share);
    }
    item
}

fn reshape(shape: &mut Shape, from: &Shape, to: &Shape, share: f64) {
    match (shape, from, to) {
        (
            Shape::Rect { rect, .. },
            Shape::Rect { rect: from, .. },
            Shape::Rect { rect: to, .. },
        ) => {
            *rect = from.towards(*to, share);
        }
        (Shape::Text(text), Shape::Text(from), Shape::Text(to)) => {
            text.at = from.at.towards(to.at, share);
            text.size = blend(from.size, to.size, share);
        }
        _ => {}
    }
}

fn blend(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::geometry::{ORIGIN, point};
    use crate::scene::item::Layer;

    #[test]
    fn an_item_follows_its_route_and_the_others_fade() {
        let mut earlier = Scene::new(ORIGIN);
        earlier.moving(Layer::Keys, ("key", 0), ORIGIN);
        earlier.moving(Layer::Tags, ("tag", 0), ORIGIN);
        let mut later = Scene::new(ORIGIN);
        later.moving(Layer::Keys, ("key", 0), point(10.0, 10.0)).via = vec![point(10.0, 0.0)];

        let seen: Vec<_> = between(&earlier, &later, 0.75)
            .items
            .iter()
            .map(|item| (item.at, item.opacity))
            .collect();
        assert_eq!(seen, [(point(10.0, 5.0), 1.0), (ORIGIN, 0.25)]);
    }
}
