//! Scenes in the page, as SVG that fills its box.

use std::cell::RefCell;

use gloo_render::{AnimationFrame, request_animation_frame};
use web_sys::Element;

use super::browser::{closest, matches_media};
use super::download::picture_buttons;
use super::playback::{Playback, Position};
use super::prelude::*;
use crate::scene::chart::Chart;
use crate::scene::geometry::{Point, point};
use crate::scene::{Picked, Scene, svg, tween};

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
    let size = use_size(&node);
    let shown = use_mut_ref(|| None::<(Drawing, Position)>);
    let (element, playback) = (node.clone(), props.playback.clone());
    use_effect_with((props.drawing.clone(), playback.at, size), move |(drawing, at, size)| {
        let from = shown.replace(Some((drawing.clone(), *at))).filter(|(old, _)| old == drawing).map(|(_, from)| from);
        let from = from.filter(|_| !matches_media("(prefers-reduced-motion: reduce)")).unwrap_or(*at);
        let stops = playback.motion(from.min(*at), from.max(*at)).unwrap_or_else(|| vec![(*at, 0.0)]);
        let animation = element.cast::<Element>().filter(|_| size.x > 0.0 && size.y > 0.0).map(|element| {
            let scenes = stops.into_iter().map(|(stop, duration)| (drawing(stop, *size), duration)).collect();
            let animation = Rc::new(Animation { element, scenes, is_reversed: *at < from, frame: RefCell::default() });
            animation.show(0.0, None);
            animation
        });
        move || drop(animation)
    });
    let on_pick = props.on_pick.clone();
    let onclick = move |event: MouseEvent| {
        let number = |name: &str| closest(&event, &format!("[{name}]"))?.get_attribute(name)?.parse::<u32>().ok();
        let choice = || number("data-choice").map(|number| Picked::Choice(number as usize));
        let processor = || number("data-processor").map(|label| Picked::Processor(label as usize));
        number("data-follow")
            .map(Picked::Key)
            .or_else(processor)
            .or_else(choice)
            .into_iter()
            .for_each(|picked| on_pick.emit(picked));
    };
    html! {
        <div
            ref={node}
            class={classes!("figure", props.class.clone())}
            role="img"
            aria-label={&props.label}
            {onclick}
            data-testid={props.test_id.clone()}
            data-step={props.playback.at.step.to_string()}
            data-steps={props.playback.last_step().to_string()}
            data-beat={props.playback.at.beat.id()}
        />
    }
}

struct Animation {
    element: Element,
    /// In the order of the run, each with the time that it takes to reach from the one before.
    scenes: Vec<(Scene, f64)>,
    is_reversed: bool,
    frame: RefCell<Option<AnimationFrame>>,
}

impl Animation {
    fn show(self: &Rc<Self>, elapsed: f64, started: Option<f64>) {
        let total: f64 = self.scenes[1..].iter().map(|(_, duration)| duration).sum();
        let is_moving = elapsed < total;
        let _ = self.element.toggle_attribute_with_force("data-moving", is_moving);
        if !is_moving {
            let last = if self.is_reversed { 0 } else { self.scenes.len() - 1 };
            return self.element.set_inner_html(&svg::for_page(&self.scenes[last].0));
        }
        let (mut time, mut next) = (if self.is_reversed { total - elapsed } else { elapsed }, 1);
        while time > self.scenes[next].1 && next + 1 < self.scenes.len() {
            (time, next) = (time - self.scenes[next].1, next + 1);
        }
        let share = (time / self.scenes[next].1).clamp(0.0, 1.0);
        let eased = share * share * (3.0 - 2.0 * share);
        self.element.set_inner_html(&svg::for_page(&tween::between(
            &self.scenes[next - 1].0,
            &self.scenes[next].0,
            eased,
        )));
        let this = Rc::downgrade(self);
        self.frame.replace(Some(request_animation_frame(move |now| {
            let started = started.unwrap_or(now - 16.0);
            this.upgrade().iter().for_each(|this| this.show(now - started, Some(started)));
        })));
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ChartProps {
    pub chart: Chart,
    /// The name that it is saved under.
    pub name: AttrValue,
}

#[component]
pub(crate) fn ChartCard(ChartProps { chart, name }: &ChartProps) -> Html {
    let (shown, saved, lang, is_tabled) = (chart.clone(), chart.clone(), chart.lang, use_store(|| false));
    let row = |name: &str, &(x, y): &(f64, f64)| {
        html! {
            <tr><th scope="row">{ name }</th><td>{ number::brief(x, lang) }</td><td>{ number::brief(y, lang) }</td></tr>
        }
    };
    html! {
        <div class="chart" data-testid="chart">
            <Figure
                drawing={drawing(move |_, size| shown.draw(size))}
                label={format!("{}; {}", chart.title, chart.x_label)}
            />
            <span class="chart-buttons">
                <button class="quiet small" onclick={is_tabled.on(|is, _| *is = true)}>
                    { common::TABLE.of(lang) }
                </button>
                { picture_buttons(name.to_string(), move || saved.draw(point(520.0, 360.0)), lang) }
            </span>
            if is_tabled.get() {
                <Dialog title={chart.title.clone()} on_close={is_tabled.on(|is, ()| *is = false)}>
                    <table class="data">
                        <tr><td /><th>{ &chart.x_label }</th><th>{ &chart.title }</th></tr>
                        { for chart.series.iter().flat_map(|series| series.points.iter().map(|point| row(&series.name, point))) }
                    </table>
                </Dialog>
            }
        </div>
    }
}
