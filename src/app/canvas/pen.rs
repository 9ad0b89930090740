//! A canvas's colours, lines and font. Each setting is a call out of wasm, so none is repeated.

use js_sys::Array;
use lockstep_present::scene::mark::{Accent, Anchor, Mark, SUFFIX_SCALE, Text};
use lockstep_present::scene::svg::{MONO_FONT, UI_FONT};
use lockstep_present::scene::token::{Theme, Token};
use lockstep_present::scene::{Item, Layer};
use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d;

use super::hatch;
use crate::app::hooks::Screen;

/// Every new size is a new font for the browser to shape, so sizes go in steps of a quarter pixel.
const FONT_SIZES_IN_A_PIXEL: f64 = 4.0;

pub(super) struct CanvasState {
    context: CanvasRenderingContext2d,
    theme: Theme,
    pixel_ratio: f64,
    /// How much of each colour is mixed into the stage's.
    wash: f64,
    /// Those that have been worked out at this wash, as CSS.
    colours: Vec<(Token, String)>,
    set: LastSet,
}

/// What the context was last set to.
#[derive(Default)]
struct LastSet {
    alpha: Option<f64>,
    fill: Option<Fill>,
    stroke: Option<Token>,
    width: Option<f64>,
    dashes: Option<Option<[f64; 2]>>,
    font: Option<Font>,
    anchor: Option<Anchor>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fill {
    Solid(Token),
    Striped(Token),
}

#[derive(Clone, Copy, PartialEq)]
struct Font {
    size: f64,
    weight: u16,
    is_mono: bool,
}

/// Notes `wanted`, and says whether it is a change.
fn changes<T: Copy + PartialEq>(setting: &mut Option<T>, wanted: T) -> bool {
    setting.replace(wanted) != Some(wanted)
}

impl CanvasState {
    pub(super) fn new(context: CanvasRenderingContext2d, screen: Screen) -> Self {
        context.set_line_join("round");
        Self {
            context,
            theme: screen.theme,
            pixel_ratio: screen.pixel_ratio,
            wash: 1.0,
            colours: Vec::new(),
            set: LastSet::default(),
        }
    }

    pub(super) fn set_opacity(&mut self, item: &Item) {
        // A faint backdrop is opaque in paler colours, so that it does not darken where marks
        // overlap.
        let is_backdrop = item.layer == Layer::Backdrop;
        let wash = if is_backdrop { item.opacity } else { 1.0 };
        let alpha = if is_backdrop { 1.0 } else { item.opacity };

        if wash != self.wash {
            self.wash = wash;
            self.colours.clear();
            self.set.fill = None;
            self.set.stroke = None;
        }
        if changes(&mut self.set.alpha, alpha) {
            self.context.set_global_alpha(alpha);
        }
    }

    /// The colour's place in `colours`.
    fn look_up(&mut self, colour: Token) -> usize {
        if let Some(place) = self.colours.iter().position(|(known, _)| *known == colour) {
            return place;
        }
        let [red, green, blue] = colour.on_stage(self.theme, self.wash);
        self.colours
            .push((colour, format!("#{red:02x}{green:02x}{blue:02x}")));
        self.colours.len() - 1
    }

    pub(super) fn set_fill(&mut self, fill: Fill) -> Result<(), JsValue> {
        if !changes(&mut self.set.fill, fill) {
            return Ok(());
        }

        match fill {
            Fill::Solid(colour) => {
                let place = self.look_up(colour);
                self.context.set_fill_style_str(&self.colours[place].1);
            }
            Fill::Striped(colour) => {
                let rgb = colour.rgb(self.theme);
                let pattern = hatch::pattern(&self.context, rgb, self.pixel_ratio)?;
                self.context.set_fill_style_canvas_pattern(&pattern);
            }
        }
        Ok(())
    }

    pub(super) fn set_stroke(&mut self, colour: Token, mark: &Mark) -> Result<(), JsValue> {
        if changes(&mut self.set.stroke, colour) {
            let place = self.look_up(colour);
            self.context.set_stroke_style_str(&self.colours[place].1);
        }
        if changes(&mut self.set.width, mark.width) {
            self.context.set_line_width(mark.width * self.pixel_ratio);
        }

        let dashes = mark.dash.pattern(mark.width);
        if changes(&mut self.set.dashes, dashes) {
            let lengths = dashes.into_iter().flatten();
            let lengths: Array = lengths
                .map(|length| JsValue::from(length * self.pixel_ratio))
                .collect();
            self.context.set_line_dash(&lengths)?;
        }
        Ok(())
    }

    pub(super) fn set_font(&mut self, text: &Text, accent: Accent) {
        let scale = if accent == Accent::Suffix {
            SUFFIX_SCALE
        } else {
            1.0
        };
        let size = text.size * self.pixel_ratio * scale;
        let size = (size * FONT_SIZES_IN_A_PIXEL).floor() / FONT_SIZES_IN_A_PIXEL;
        let weight = match accent {
            Accent::Active => 700,
            Accent::Quiet => 400,
            _ if text.bold => 600,
            _ => 400,
        };

        if changes(
            &mut self.set.font,
            Font {
                size,
                weight,
                is_mono: text.mono,
            },
        ) {
            let family = if text.mono { MONO_FONT } else { UI_FONT };
            self.context
                .set_font(&format!("{weight} {size}px {family}"));
        }
    }

    pub(super) fn set_anchor(&mut self, anchor: Anchor) {
        if changes(&mut self.set.anchor, anchor) {
            self.context.set_text_align(match anchor {
                Anchor::Start => "left",
                Anchor::Middle => "center",
                Anchor::End => "right",
            });
        }
    }
}
