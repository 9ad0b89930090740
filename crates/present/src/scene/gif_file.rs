//! Steps as a GIF that loops.

use std::collections::BTreeMap;

use gif::{Encoder, Frame, Repeat};

use lockstep_common::CompactSort;

/// In hundredths of a second. The last step stays longer, so that the loop has an end.
const STEP_DELAY: u16 = 160;
const LAST_STEP_DELAY: u16 = 320;
const MOST_COLOURS: usize = 256;
const IN_MEMORY: &str = "writing to memory cannot fail";

type Rgb = [u8; 3];

pub struct GifFile {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
}

impl GifFile {
    pub fn new(width: u16, height: u16) -> Self {
        let mut encoder = Encoder::new(Vec::new(), width, height, &[]).expect(IN_MEMORY);
        encoder.set_repeat(Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            size: [width, height],
        }
    }

    /// `rgba` is opaque, and has the file's size.
    pub fn add(&mut self, rgba: &[u8], is_last: bool) {
        let (pixels, _) = rgba.as_chunks::<4>();
        let runs = || {
            let runs = pixels.chunk_by(|a, b| a == b);
            runs.map(|run| ([run[0][0], run[0][1], run[0][2]], run.len()))
        };
        let palette = commonest(runs());

        let mut known = BTreeMap::new();
        let mut indices = Vec::with_capacity(pixels.len());
        for (colour, length) in runs() {
            let index = known
                .entry(colour)
                .or_insert_with(|| nearest(colour, &palette));
            indices.resize(indices.len() + length, *index);
        }

        let [width, height] = self.size;
        let mut frame = Frame::from_palette_pixels(width, height, indices, palette.concat(), None);
        frame.delay = if is_last { LAST_STEP_DELAY } else { STEP_DELAY };
        self.encoder.write_frame(&frame).expect(IN_MEMORY);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

/// A figure's flat colours stay exact, so they do not flicker from step to step as they would under
/// a general quantiser. Only the edges of shapes are rounded.
fn commonest(runs: impl Iterator<Item = (Rgb, usize)>) -> Vec<Rgb> {
    let mut areas = BTreeMap::new();
    for (colour, length) in runs {
        *areas.entry(colour).or_insert(0) += length;
    }

    let mut colours: Vec<_> = areas.into_iter().collect();
    colours.order_by_key(|&(_, area)| std::cmp::Reverse(area));
    let kept = colours.into_iter().take(MOST_COLOURS);
    kept.map(|(colour, _)| colour).collect()
}

fn nearest(colour: Rgb, palette: &[Rgb]) -> u8 {
    let distance = |&index: &usize| -> u32 {
        let channels = colour.iter().zip(palette[index]);
        channels
            .map(|(one, other)| u32::from(one.abs_diff(other)).pow(2))
            .sum()
    };
    (0..palette.len()).min_by_key(distance).unwrap_or(0) as u8
}
