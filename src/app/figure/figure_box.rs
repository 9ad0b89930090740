//! A box that a figure fills, at whatever size the page gives it.

use std::rc::Rc;

use lockstep_present::scene::geometry::Point;
use lockstep_present::scene::{Picked, Scene, svg};
use lockstep_state::playback::{Playback, Position};

use web_sys::Element;

use super::animation::{Animation, Keyframe};
use super::surface::Surface;
use crate::app::browser::matches_media;
use crate::app::prelude::*;

/// A figure at any position and size. It animates only while it stays the same `Drawing`.
pub(crate) type Drawing = Shared<dyn Fn(Position, Point) -> Scene>;

pub(crate) fn drawing(draw: impl Fn(Position, Point) -> Scene + 'static) -> Drawing {
    Shared(Rc::new(draw))
}

/// A scene that never changes size, such as a thumbnail. The SVG writer escapes all text.
pub(crate) fn still(scene: &Scene) -> Html {
    Html::from_html_unchecked(svg::for_page(scene).into())
}

#[derive(Properties, PartialEq)]
pub(crate) struct FigureBoxProps {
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
    /// The two ends of a drag, or of a tap.
    #[prop_or_default]
    pub on_press: Option<Callback<Picked>>,
    #[prop_or_default]
    pub on_release: Option<Callback<Picked>>,
}

/// Everything that decides what is in the box once it has come to rest.
#[derive(Clone, PartialEq)]
struct Contents {
    drawing: Drawing,
    at: Position,
    size: Point,
    screen: Screen,
}

/// Shows the playback's position, and moves there smoothly from a neighbouring one.
#[component]
pub(crate) fn FigureBox(props: &FigureBoxProps) -> Html {
    let node = use_node_ref();
    let surface = use_memo((), |()| Surface::new(node.clone()));
    let wanted = Contents {
        drawing: props.drawing.clone(),
        at: props.playback.at(),
        size: use_size(&node),
        screen: use_screen(),
    };

    let shown = use_mut_ref(|| None);
    let playback = props.playback.clone();
    let painted = surface.clone();
    use_effect_with(wanted, move |wanted| {
        let before = shown.replace(Some(wanted.clone()));
        let animation = animate(painted, before, wanted, &playback);
        move || drop(animation)
    });

    let clicked = surface.clone();
    let on_pick = props.on_pick.clone();
    let onclick = move |event: MouseEvent| {
        if let Some(picked) = clicked.picked_by(&event) {
            on_pick.emit(picked);
        }
    };

    let at_the_pointer = |on_picked: &Option<Callback<Picked>>| {
        let (surface, on_picked) = (surface.clone(), on_picked.clone()?);
        Some(Callback::from(move |event: PointerEvent| {
            // A finger's events would otherwise all go to what it first touched.
            let touched: Element = event.target_unchecked_into();
            let _ = touched.release_pointer_capture(event.pointer_id());
            if let Some(picked) = surface.picked_by(&event) {
                on_picked.emit(picked);
            }
        }))
    };
    let onpointerdown = at_the_pointer(&props.on_press);
    let onpointerup = at_the_pointer(&props.on_release);

    html! {
        <div
            ref={node}
            class={classes!("figure", props.class.clone())}
            role="img"
            aria-label={&props.label}
            {onclick}
            {onpointerdown}
            {onpointerup}
            onmousemove={move |event: MouseEvent| surface.hover(&event)}
            data-testid={props.test_id.clone()}
            data-step={props.playback.at().step.to_string()}
            data-steps={props.playback.last_step().to_string()}
        />
    }
}

/// None while the box has no size.
fn animate(
    surface: Rc<Surface>,
    before: Option<Contents>,
    wanted: &Contents,
    playback: &Playback,
) -> Option<Rc<Animation>> {
    let Contents {
        drawing,
        at,
        size,
        screen,
    } = wanted;
    if size.x <= 0.0 || size.y <= 0.0 {
        return None;
    }

    let may_move = !matches_media("(prefers-reduced-motion: reduce)");
    let from = match before {
        Some(before) if may_move && before.drawing == *drawing => before.at,
        _ => *at,
    };

    // A step back is the step forward, played in reverse.
    let stops = playback.motion(from.min(*at), from.max(*at));
    let stops = stops.unwrap_or_else(|| vec![(*at, 0.0)]);
    let keyframes = stops.into_iter().map(|(stop, duration_ms)| Keyframe {
        scene: Rc::new(drawing(stop, *size)),
        duration_ms,
    });
    Some(Animation::start(
        surface,
        *screen,
        keyframes.collect(),
        *at < from,
    ))
}
