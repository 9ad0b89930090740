//! The page's own fonts as outlines, so that a picture looks the same on any computer.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, OutlineBuilder, Tag};

const SOUND: &str = "the fonts are our own";
const REGULAR_WEIGHT: f32 = 400.0;
const BOLD_WEIGHT: f32 = 600.0;

/// The font of the interface, whose weight varies, and the regular and the bold font of code.
static FILES: LazyLock<[Vec<u8>; 3]> = LazyLock::new(|| {
    let packed: [&[u8]; 3] = [
        include_bytes!("../../static/fonts/inter.woff2"),
        include_bytes!("../../static/fonts/jetbrains-mono-regular.woff2"),
        include_bytes!("../../static/fonts/jetbrains-mono-bold.woff2"),
    ];
    packed.map(|file| wuff::decompress_woff2(file).expect(SOUND))
});

/// Some words, from the origin along their baseline.
pub(super) struct Lettering {
    /// None for spaces alone.
    pub outline: Option<Path>,
    pub width: f32,
}

pub(super) fn set(words: &str, size: f32, is_mono: bool, is_bold: bool) -> Lettering {
    let file = if is_mono { 1 + usize::from(is_bold) } else { 0 };
    let mut face = Face::parse(&FILES[file], 0).expect(SOUND);
    let weight = if is_bold { BOLD_WEIGHT } else { REGULAR_WEIGHT };
    face.set_variation(Tag::from_bytes(b"wght"), weight);

    let mut pen = GlyphPen::default();
    for letter in words.chars() {
        // The narrow space that groups digits is not in every font.
        let glyph = face.glyph_index(if letter.is_whitespace() { ' ' } else { letter });
        let glyph = glyph.unwrap_or_default();
        face.outline_glyph(glyph, &mut pen);
        pen.left += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
    }

    let scale = size / f32::from(face.units_per_em());
    let upright = Transform::from_scale(scale, -scale);
    Lettering {
        outline: pen.path.finish().and_then(|path| path.transform(upright)),
        width: pen.left * scale,
    }
}

#[derive(Default)]
struct GlyphPen {
    path: PathBuilder,
    /// Where the present glyph starts.
    left: f32,
}

impl OutlineBuilder for GlyphPen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.left + x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.left + x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.left + x1, y1, self.left + x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let left = self.left;
        self.path
            .cubic_to(left + x1, y1, left + x2, y2, left + x, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
