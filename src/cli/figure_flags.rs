//! The flags of `lockstep sort` and `lockstep run` that save a figure.

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use lockstep_coflow::refusal::quotation;
use lockstep_common::Named;
use lockstep_common::setting::Domain;
use lockstep_present::catalogue::export::read_steps;
use lockstep_present::catalogue::{Entry, Staging, View, ViewList};
use lockstep_present::scene::gif_file::GifFile;
use lockstep_present::scene::sorting::Viewpoint;
use lockstep_present::scene::tikz::TikzFile;
use lockstep_present::scene::token::Palette;
use lockstep_present::scene::{Scene, svg};
use lockstep_present::text::page::export as words;
use lockstep_sorting::refusal::Refusal;
use lockstep_sorting::run::Run;

use super::context::{Context, Failure};
use super::raster;

/// Pixels for each of the scene's. Three are enough for print.
const PNG_SCALE: f32 = 3.0;
const GIF_SCALE: f32 = 1.0;

#[derive(Args)]
#[group(skip)]
#[command(
    group(ArgGroup::new("picture").args(["svg", "png", "tikz", "gif"]).multiple(true).conflicts_with("count")),
    group(ArgGroup::new("still").args(["svg", "png", "tikz"]).multiple(true)),
    group(ArgGroup::new("sequence").args(["tikz", "gif"]).multiple(true))
)]
pub(super) struct FigureFlags {
    /// One or two of machine, idea, network, bars, space-time, code and history [default: machine,bars]
    #[arg(long, value_name = "NAME", requires = "picture")]
    figure: Option<String>,
    /// Save a picture of one step
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The same as a PNG
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
    /// Save one step as TikZ, or with --steps, several as Beamer overlays
    #[arg(long, value_name = "FILE")]
    tikz: Option<PathBuf>,
    /// Save the steps as a GIF that loops
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
    /// The step to draw [default: the last]
    #[arg(long, value_name = "K", requires = "still")]
    step: Option<usize>,
    /// The steps for --gif or --tikz, such as 2-6 [default for --gif: all]
    #[arg(long, value_name = "A-B", requires = "sequence")]
    steps: Option<String>,
    /// Leave out the title and the sentence
    #[arg(long, requires = "picture")]
    no_caption: bool,
    /// Draw in grey
    #[arg(long, requires = "picture")]
    grey: bool,
}

impl FigureFlags {
    pub(super) fn paths(&self) -> Vec<&Path> {
        let paths = [&self.svg, &self.png, &self.tikz, &self.gif];
        paths.into_iter().filter_map(Option::as_deref).collect()
    }

    /// Nothing is written unless every flag suits the run.
    pub(super) fn save(&self, entry: Entry, run: &Run, context: Context) -> Result<(), Failure> {
        if self.paths().is_empty() {
            return Ok(());
        }
        let staging = self.staging(entry, context)?;
        let step = self.step(run, context)?;
        let steps = self.steps(run, context)?;

        let palette = if self.grey {
            Palette::Grey
        } else {
            Palette::Colour
        };
        let viewpoint = Viewpoint {
            lang: context.lang,
            ..Viewpoint::default()
        };
        let draw =
            |step| entry.step_picture(&run.frame(step), viewpoint, staging, !self.no_caption);
        let still = draw(step);
        let write = |path: &Option<PathBuf>, make: &dyn Fn() -> Vec<u8>| match path {
            Some(path) => context.write(path, |out| out.write_all(&make())),
            None => Ok(()),
        };

        write(&self.svg, &|| {
            svg::for_file(&still, &entry.script.title(context.lang), palette).into()
        })?;
        write(&self.png, &|| raster::png_of(&still, PNG_SCALE, palette))?;
        write(&self.gif, &|| gif_of(steps.clone(), &draw, palette))?;
        write(&self.tikz, &|| match self.steps {
            Some(_) => overlays_of(steps.clone(), &draw, palette).into(),
            None => TikzFile::of(&still, palette).into(),
        })
    }

    fn staging(&self, entry: Entry, context: Context) -> Result<Staging, Failure> {
        let Some(name) = &self.figure else {
            return Ok(entry.desk_staging());
        };
        let staging = ViewList.read("figure", name).ok();
        let staging = staging.filter(|staging| staging.views().all(|view| entry.has(view)));
        staging.ok_or_else(|| {
            let views: Vec<_> = entry.views().into_iter().map(View::id).collect();
            Failure::Refused(words::no_such_view(&quotation(name), &views, context.lang))
        })
    }

    fn step(&self, run: &Run, context: Context) -> Result<usize, Failure> {
        let last = run.last_step();
        match self.step {
            Some(given) if given > last => Err(context.refuse(Refusal::NoSuchStep { given, last })),
            step => Ok(step.unwrap_or(last)),
        }
    }

    fn steps(&self, run: &Run, context: Context) -> Result<RangeInclusive<usize>, Failure> {
        let last = run.last_step();
        let all = format!("0-{last}");
        match self.steps.as_ref().or(self.gif.as_ref().and(Some(&all))) {
            Some(text) => read_steps(text, last, context.lang).map_err(Failure::Refused),
            None => Ok(0..=last),
        }
    }
}

fn gif_of(
    steps: RangeInclusive<usize>,
    draw: &dyn Fn(usize) -> Scene,
    palette: Palette,
) -> Vec<u8> {
    let paint = |step| raster::paint(&draw(step), GIF_SCALE, palette);
    let first = paint(*steps.start());
    let mut file = GifFile::new(first.width() as u16, first.height() as u16);
    for step in steps.clone() {
        file.add(paint(step).data(), step == *steps.end());
    }
    file.finish()
}

fn overlays_of(
    steps: RangeInclusive<usize>,
    draw: &dyn Fn(usize) -> Scene,
    palette: Palette,
) -> String {
    let mut file = TikzFile::new(draw(*steps.start()).size, palette);
    for step in steps {
        file.add_overlay(&draw(step));
    }
    file.finish()
}
