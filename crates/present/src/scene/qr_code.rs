//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::geometry::{Rect, point, rect};
use super::token::{INK, STAGE};
use super::{Layer, Scene};

/// The blank border that readers need, in modules.
const QUIET_ZONE: i32 = 4;

/// None for a text too long for any QR code.
pub fn draw(text: &str) -> Option<Scene> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let size = point(1.0, 1.0) * f64::from(code.size() + 2 * QUIET_ZONE);
    let mut scene = Scene::new(size);
    let item = scene.on(Layer::Nodes);
    item.rect(Rect::of_size(size), 0.0).fill(STAGE);
    for (x, y) in (0..code.size())
        .flat_map(|y| (0..code.size()).map(move |x| (x, y)))
        .filter(|&(x, y)| code.get_module(x, y))
    {
        item.rect(
            rect((x + QUIET_ZONE).into(), (y + QUIET_ZONE).into(), 1.0, 1.0),
            0.0,
        )
        .fill(INK);
    }
    Some(scene)
}
