//! Scenes in the page, each filling its box.

mod animation;
mod surface;

use web_sys::Element;

use super::browser::matches_media;
use super::playback::{Playback, Position};
use super::prelude::*;
use super::screen::use_screen;
use crate::scene::geometry::Point;
use crate::scene::{Picked, Scene, svg};
use animation::Animation;
use surface::Surface;

pub(crate) type Drawing = Shared<dyn Fn(Position, Point) -> Scene>;

pub(crate) fn drawing(draw: impl Fn(Position, Point) -> Scene + 'static) -> Drawing {
    Shared(Rc::new(draw))
}

/// A scene that never changes size, such as a thumbnail. The painter escapes all text.
pub(crate) fn still(scene: &Scene) -> Html {
    Html::from_html_unchecked(svg::for_page(scene).into())
}

#[derive(Properties, PartialEq)]
pub(crate) struct FigureProps {
    pub drawing: Drawing,
    pub label: AttrValue,
    #[prop_or_default]
    pub playback: Playback,
    #[prop_or_default]
    pub class: Classes,
    #[prop_or_default]
    pub test_id: Option<AttrValue>,
    #[prop_or_default]
    pub on_pick: Callback<Picked>,
}

/// Shows the playback's position, and moves there smoothly from a neighbouring one.
#[component]
pub(crate) fn Figure(props: &FigureProps) -> Html {
    let node = use_node_ref();
    let (size, screen) = (use_size(&node), use_screen());
    let (surface, shown) = (use_mut_ref(|| None::<Rc<Surface>>), use_mut_ref(|| None::<(Drawing, Position)>));
    let (element, playback, kept) = (node.clone(), props.playback.clone(), surface.clone());
    use_effect_with((props.drawing.clone(), playback.at, size, screen), move |&(ref drawing, at, size, screen)| {
        let from = shown.replace(Some((drawing.clone(), at))).filter(|(old, _)| old == drawing).map(|(_, from)| from);
        let from = from.filter(|_| !matches_media("(prefers-reduced-motion: reduce)")).unwrap_or(at);
        let stops = playback.motion(from.min(at), from.max(at)).unwrap_or_else(|| vec![(at, 0.0)]);
        let animation = element.cast::<Element>().filter(|_| size.x > 0.0 && size.y > 0.0).map(|element| {
            let surface = kept.borrow_mut().get_or_insert_with(|| Surface::new(element, screen).into()).clone();
            surface.screen.set(screen);
            let scenes = stops.into_iter().map(|(stop, duration)| (drawing(stop, size).into(), duration)).collect();
            Animation::start(surface, scenes, at < from)
        });
        move || drop(animation)
    });
    let (on_pick, clicked) = (props.on_pick.clone(), surface.clone());
    let onclick = move |event: MouseEvent| {
        let picked = clicked.borrow().as_ref().and_then(|surface| surface.picked_by(&event));
        picked.into_iter().for_each(|picked| on_pick.emit(picked));
    };
    let onmousemove = move |event: MouseEvent| surface.borrow().iter().for_each(|surface| surface.hover(&event));
    html! {
        <div
            ref={node}
            class={classes!("figure", props.class.clone())}
            role="img"
            aria-label={&props.label}
            {onclick}
            {onmousemove}
            data-testid={props.test_id.clone()}
            data-step={props.playback.at.step.to_string()}
            data-steps={props.playback.last_step().to_string()}
        />
    }
}
