//! Pixels as a PNG file.

use std::collections::BTreeMap;

use super::mark::Raster;
use super::token::Palette;

/// Red, green and blue. A raster is opaque, so its palette has no alpha.
const CHANNELS: usize = 3;

pub(super) fn encode(raster: &Raster, inks: Palette) -> Option<Vec<u8>> {
    // A raster has few colours, and as indices they take a fraction of the room.
    let mut palette = Vec::new();
    let mut known = BTreeMap::new();
    let index_of = |pixel: &[u8; 4]| {
        *known.entry(u32::from_le_bytes(*pixel)).or_insert_with(|| {
            let index = palette.len() / CHANNELS;
            let [red, green, blue, _] = *pixel;
            palette.extend(inks.print([red, green, blue]));
            index as u8
        })
    };
    let indices: Vec<_> = raster.pixels.iter().map(index_of).collect();

    let mut file = Vec::new();
    let rows = raster.pixels.len() / raster.columns.max(1);
    let mut encoder = png::Encoder::new(&mut file, raster.columns as u32, rows as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette);
    encoder.set_filter(png::FilterType::NoFilter);
    encoder.set_compression(png::Compression::Default);
    encoder
        .write_header()
        .ok()?
        .write_image_data(&indices)
        .ok()?;
    Some(file)
}

pub(super) fn at_resolution(rgba: &[u8], columns: u32, dots_per_inch: f64) -> Option<Vec<u8>> {
    const METRES_PER_INCH: f64 = 0.0254;

    let rows = (rgba.len() / (CHANNELS + 1)) as u32 / columns.max(1);
    let dots_per_metre = (dots_per_inch / METRES_PER_INCH).round() as u32;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, columns, rows);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: dots_per_metre,
        yppu: dots_per_metre,
        unit: png::Unit::Meter,
    }));
    encoder.write_header().ok()?.write_image_data(rgba).ok()?;
    Some(file)
}
