//! A figure that can be saved, and the files that it makes.

use std::ops::RangeInclusive;
use std::rc::Rc;

use gloo_timers::future::TimeoutFuture;
use js_sys::Uint8Array;
use lockstep_present::scene::Scene;
use lockstep_present::scene::gif_file::GifFile;
use lockstep_present::scene::tikz::{self, TikzFile};
use lockstep_present::scene::token::Palette;
use lockstep_state::Shared;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;

use crate::app::browser::download::{pixels_of, save, save_png, save_svg, save_text};
use crate::app::browser::log_error;
use crate::worker::blob_of;

const TEX: &str = "application/x-tex";

/// Nothing is drawn until it is saved.
#[derive(Clone, PartialEq)]
pub(crate) struct Saveable {
    /// Of its files, without a step or an extension.
    name: String,
    /// None for a figure that has no steps, and no caption to leave out.
    pub(super) place: Option<Place>,
    /// For a step, with or without its caption.
    draw: Shared<dyn Fn(usize, bool) -> Scene>,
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
}

impl Style {
    pub(super) const USUAL: Style = Style {
        has_caption: true,
        palette: Palette::Colour,
    };
}

/// The ways to save several steps.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sequence {
    Gif,
    Beamer,
}

impl Saveable {
    pub(crate) fn still(name: &str, draw: impl Fn() -> Scene + 'static) -> Self {
        Self {
            name: name.into(),
            place: None,
            draw: Shared(Rc::new(move |_, _| draw())),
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
            draw: Shared(Rc::new(draw)),
        }
    }

    /// The present step's file name and picture.
    fn now(&self, style: Style) -> (String, Scene) {
        let step = self.place.map(|place| place.step);
        let name = step.map_or(self.name.clone(), |step| format!("{}-{step}", self.name));
        (name, (self.draw)(step.unwrap_or(0), style.has_caption))
    }

    pub(super) fn save_as_svg(&self, style: Style) {
        let (name, scene) = self.now(style);
        log_error(save_svg(&name, &scene, style.palette));
    }

    pub(super) fn save_as_png(&self, style: Style) {
        let (name, scene) = self.now(style);
        spawn_local(async move { log_error(save_png(&name, &scene, style.palette).await) });
    }

    /// Returns whether the figure could be put in TikZ.
    pub(super) fn save_as_tikz(&self, style: Style) -> bool {
        let (name, scene) = self.now(style);
        let can_paint = tikz::can_paint(&scene);
        if can_paint {
            log_error(save_text(
                &format!("{name}.tex"),
                &TikzFile::of(&scene, style.palette),
                TEX,
            ));
        }
        can_paint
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
        let draw = |step| (self.draw)(step, style.has_caption);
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
            Sequence::Gif => {
                let bytes = Uint8Array::from(&gif.finish()[..]);
                save(
                    &format!("{name}.gif"),
                    &blob_of(&[bytes.into()], "image/gif")?,
                )
            }
            Sequence::Beamer => save_text(&format!("{name}.tex"), &overlays.finish(), TEX),
        }
    }
}
