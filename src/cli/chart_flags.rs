//! The flags that say how `--svg` draws a schedule. They are named as the parts of a link are.

use clap::Args;
use lockstep_coflow::bounds::Bound;
use lockstep_coflow::explore::selection::Selection;
use lockstep_coflow::job::explored::Explored;
use lockstep_coflow::refusal::Refusal;
use lockstep_present::saved::saved_view::SavedView;
use lockstep_present::scene::schedule::poster::{self, Panel};
use lockstep_present::scene::schedule::{Encoding, View, Window};
use lockstep_present::scene::svg;
use lockstep_present::scene::token::Palette;
use lockstep_present::text::coflow::files::{no_such_coflow, window_is_outside};
use lockstep_present::text::coflow::report::caption;

use super::context::{Context, Failure};

#[derive(Args)]
#[command(next_help_heading = "Chart, for --svg")]
pub(super) struct ChartFlags {
    /// What colour shows: priority, slowdown or coflow; if left out, what suits the trace
    #[arg(long, value_name = "WHAT", requires = "svg")]
    colour: Option<String>,
    /// The time axis: linear, folded or log
    #[arg(long, value_name = "KIND", requires = "svg")]
    axis: Option<String>,
    /// What stands above the cores: spans, slowdown or none
    #[arg(long, value_name = "WHAT", requires = "svg")]
    track: Option<String>,
    /// What each row is: ingress, egress or coflows
    #[arg(long, value_name = "WHAT", requires = "svg")]
    rows: Option<String>,
    /// Mark this coflow and what held it up
    #[arg(long, value_name = "COFLOW", requires = "svg")]
    select: Option<String>,
    /// Draw only this stretch of time, in ms
    #[arg(long, value_name = "FROM,TO", requires = "svg")]
    window: Option<String>,
}

impl ChartFlags {
    pub(super) fn applied_to(
        &self,
        mut view: SavedView,
        context: Context,
    ) -> Result<SavedView, Failure> {
        let flags = [
            ("colour", &self.colour),
            ("axis", &self.axis),
            ("track", &self.track),
            ("rows", &self.rows),
            ("select", &self.select),
            ("window", &self.window),
        ];
        for (name, text) in flags {
            if let Some(text) = text {
                view.set(name, text)
                    .map_err(|bad| context.refuse(Refusal::from(bad)))?;
            }
        }
        Ok(view)
    }
}

pub(super) fn chart_file(
    explored: &Explored,
    bound: &Bound,
    saved: &SavedView,
    trace_name: &str,
    title: String,
    context: Context,
) -> Result<String, Failure> {
    let lang = context.lang;
    let timeline = &explored.timeline;
    let encoding = Encoding::of(explored, saved.wishes);

    let select = |label: &str| match timeline.coflow_labelled(label) {
        Some(coflow) => Ok(Selection::of(timeline, coflow)),
        None => Err(Failure::Refused(no_such_coflow(label, lang))),
    };
    let selection = saved.selected.as_deref().map(select).transpose()?;

    let window = saved.window.unwrap_or(Window::whole(&encoding.scale));
    if window.from >= window.to.min(timeline.makespan) {
        return Err(Failure::Refused(window_is_outside(timeline.makespan, lang)));
    }

    let panel = Panel {
        title: title.clone(),
        explored,
        view: View {
            selection: selection.as_ref(),
            window: window.fitted(&encoding.scale),
            rows: saved.rows,
            ..View::whole(timeline, &encoding, lang)
        },
    };
    let scene = poster::draw(
        &[panel],
        Some(bound),
        &caption(trace_name, &explored.settings),
    );
    Ok(svg::for_file(&scene, &title, Palette::Colour))
}
