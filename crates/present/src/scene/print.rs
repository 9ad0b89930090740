//! A figure laid out for a size on paper, with type that can be read there.

use strum::{IntoStaticStr, VariantArray};

use super::archive::NamedFile;
use super::geometry::{Point, point};
use super::mark::{Shape, Text};
use super::picture::Scene;
use super::tikz::TikzFile;
use super::token::Palette;
use super::{png_file, svg};
use crate::text::page::export as words;
use crate::text::{Lang, Worded};

/// In points, with a little to spare, since TeX's point is the smaller.
const SMALLEST_TYPE: f64 = 8.05;
/// As in CSS.
const USUAL_POINTS_PER_PIXEL: f64 = 0.75;
/// Any more would leave a figure too little room, so its smallest words are enlarged alone.
const MOST_POINTS_PER_PIXEL: f64 = 0.81;
const POINTS_PER_INCH: f64 = 72.0;
const PNG_DOTS_PER_INCH: f64 = 432.0;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PrintSize {
    OneColumn,
    TwoColumns,
    Slide,
}

/// A scene, and how large it is on paper.
pub struct Printed {
    pub scene: Scene,
    points_per_pixel: f64,
}

impl PrintSize {
    /// The widths fit the usual templates of the ACM, the IEEE and USENIX, and Beamer's at 16:9.
    fn points(self) -> Point {
        match self {
            Self::OneColumn => point(240.0, 186.0),
            Self::TwoColumns => point(504.0, 204.0),
            Self::Slide => point(384.0, 216.0),
        }
    }

    /// `draw` keeps to the width that it is given, and may take more height.
    pub fn lay_out(self, draw: impl Fn(Point) -> Scene) -> Printed {
        let draw_at = |points_per_pixel: f64| draw(self.points() * points_per_pixel.recip());
        let mut scene = draw_at(USUAL_POINTS_PER_PIXEL);
        let smallest = texts_of(&mut scene)
            .map(|text| text.size)
            .fold(f64::INFINITY, f64::min);

        let points_per_pixel =
            (SMALLEST_TYPE / smallest).clamp(USUAL_POINTS_PER_PIXEL, MOST_POINTS_PER_PIXEL);
        if points_per_pixel > USUAL_POINTS_PER_PIXEL {
            scene = draw_at(points_per_pixel);
        }
        for text in texts_of(&mut scene) {
            text.size = text.size.max(SMALLEST_TYPE / points_per_pixel);
        }
        Printed {
            scene,
            points_per_pixel,
        }
    }
}

impl Worded for PrintSize {
    fn words(&self, lang: Lang) -> String {
        let name = match self {
            Self::OneColumn => words::ONE_COLUMN,
            Self::TwoColumns => words::TWO_COLUMNS,
            Self::Slide => words::SLIDE,
        };
        name.of(lang).into()
    }
}

fn texts_of(scene: &mut Scene) -> impl Iterator<Item = &mut Text> {
    let marks = scene.items.iter_mut().flat_map(|item| &mut item.marks);
    marks.filter_map(|mark| match &mut mark.shape {
        Shape::Text(text) => Some(text),
        _ => None,
    })
}

impl Printed {
    pub fn svg(&self, title: &str, palette: Palette) -> String {
        let points = self.scene.size * self.points_per_pixel;
        svg::for_paper(&self.scene, points, title, palette)
    }

    pub fn tikz(&self, name: &str, palette: Palette) -> Vec<NamedFile> {
        TikzFile::files(&self.scene, Some(self.points_per_pixel), name, palette)
    }

    /// How many of a PNG's pixels stand for one of the scene's.
    pub fn png_scale(&self) -> f64 {
        self.points_per_pixel / POINTS_PER_INCH * PNG_DOTS_PER_INCH
    }

    /// From the scene as painted at `png_scale`. The file says how large it is on paper.
    pub fn png(rgba: &[u8], columns: u32) -> Option<Vec<u8>> {
        png_file::at_resolution(rgba, columns, PNG_DOTS_PER_INCH)
    }
}
