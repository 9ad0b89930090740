//! A figure that can be saved, and the files that it makes.

use std::ops::RangeInclusive;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use lockstep_common::Named;
use lockstep_present::saved::file_names::hyphenated;
use lockstep_present::scene::Scene;
use lockstep_present::scene::geometry::Point;
use lockstep_present::scene::gif_file::GifFile;
use lockstep_present::scene::print::{PrintSize, Printed};
use lockstep_present::scene::tikz::TikzFile;
use lockstep_present::scene::token::Palette;
use lockstep_state::Shared;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::app::browser::download::{
    pixels_of, save_bytes, save_png, save_printed_png, save_svg, save_text, save_zip,
};
use crate::app::browser::log_error;

const TEX: &str = "application/x-tex";

/// Nothing is drawn until it is saved.
#[derive(Clone, PartialEq)]
pub(crate) struct Saveable {
    /// Of its files, without a step or an extension.
    name: String,
    /// None for a chart, which has no steps and can take any size.
    pub(super) place: Option<Place>,
    draw: Shared<dyn Fn(Wanted) -> Scene>,
}

/// One picture of a figure.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    step: usize,
    pub has_caption: bool,
    /// None for the figure's own.
    pub size: Option<Point>,
    pub is_a_slide: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place {
    pub step: usize,
    pub last_step: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    pub has_caption: bool,
    pub palette: Palette,
    /// None for a screen.
    pub size: Option<PrintSize>,
}

impl Style {
    pub(super) const USUAL: Style = Style {
        has_caption: true,
        palette: Palette::Colour,
        size: None,
    };
}

enum Picture {
    ForScreen(Scene),
    ForPaper(Printed),
}

/// The ways to save several steps.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sequence {
    Gif,
    Beamer,
}

impl Saveable {
    /// Its files are named after these `words`.
    pub(crate) fn still(words: &[&str], draw: impl Fn(Wanted) -> Scene + 'static) -> Self {
        Self {
            name: hyphenated(words),
            place: None,
            draw: Shared(Rc::new(draw)),
        }
    }

    pub(crate) fn of_steps(
        name: &str,
        step: usize,
        last_step: usize,
        draw: impl Fn(usize, bool) -> Scene + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            place: Some(Place { step, last_step }),
            draw: Shared(Rc::new(move |wanted: Wanted| {
                draw(wanted.step, wanted.has_caption)
            })),
        }
    }

    fn picture(&self, step: usize, style: Style, size: Option<Point>) -> Scene {
        (self.draw)(Wanted {
            step,
            has_caption: style.has_caption,
            is_a_slide: style.size == Some(PrintSize::Slide),
            size,
        })
    }

    /// The present step's file name and picture.
    fn now(&self, style: Style) -> (String, Picture) {
        let name = &self.name;
        match (self.place, style.size) {
            (Some(Place { step, .. }), _) => (
                format!("{name}-{step}"),
                Picture::ForScreen(self.picture(step, style, None)),
            ),
            (None, None) => (
                name.clone(),
                Picture::ForScreen(self.picture(0, style, None)),
            ),
            (None, Some(size)) => {
                let printed = size.lay_out(|size| self.picture(0, style, Some(size)));
                (format!("{name}-{}", size.id()), Picture::ForPaper(printed))
            }
        }
    }

    pub(super) fn save_as_svg(&self, style: Style) {
        log_error(match self.now(style) {
            (name, Picture::ForScreen(scene)) => save_svg(&name, &scene, style.palette),
            (name, Picture::ForPaper(printed)) => {
                let file = printed.svg(&name, style.palette);
                save_text(&format!("{name}.svg"), &file, "image/svg+xml")
            }
        });
    }

    pub(super) fn save_as_png(&self, style: Style) {
        let (name, picture) = self.now(style);
        spawn_local(async move {
            log_error(match picture {
                Picture::ForScreen(scene) => save_png(&name, &scene, style.palette).await,
                Picture::ForPaper(printed) => {
                    save_printed_png(&name, &printed, style.palette).await
                }
            })
        });
    }

    pub(super) fn save_as_tikz(&self, style: Style) {
        let (name, picture) = self.now(style);
        let files = match picture {
            Picture::ForScreen(scene) => TikzFile::files(&scene, None, &name, style.palette),
            Picture::ForPaper(printed) => printed.tikz(&name, style.palette),
        };
        log_error(match &files[..] {
            [only] => save_bytes(&only.name, &only.bytes, TEX),
            with_images => save_zip(&name, with_images),
        });
    }

    /// The page stays live between steps. `go_on` is told how many are done, and can stop it.
    pub(super) async fn save_steps(
        &self,
        sequence: Sequence,
        steps: RangeInclusive<usize>,
        style: Style,
        go_on: impl Fn(usize) -> bool,
    ) -> Result<(), JsValue> {
        let (first, last) = steps.clone().into_inner();
        let draw = |step| self.picture(step, style, None);
        let size = draw(first).size;
        let mut gif = GifFile::new(size.x.round() as u16, size.y.round() as u16);
        let mut overlays = TikzFile::new(size, style.palette);

        for step in steps {
            match sequence {
                Sequence::Gif => {
                    gif.add(&pixels_of(&draw(step), style.palette).await?, step == last)
                }
                Sequence::Beamer => overlays.add_overlay(&draw(step)),
            }
            TimeoutFuture::new(0).await;
            if !go_on(step + 1 - first) {
                return Ok(());
            }
        }

        let name = format!("{}-{first}-{last}", self.name);
        match sequence {
            Sequence::Gif => save_bytes(&format!("{name}.gif"), &gif.finish(), "image/gif"),
            Sequence::Beamer => save_text(&format!("{name}.tex"), &overlays.finish(), TEX),
        }
    }
}
