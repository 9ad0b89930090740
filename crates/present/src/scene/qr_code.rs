//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc};

use super::geometry::{Rect, point, rect};
use super::item::Layer;
use super::picture::Scene;
use super::token::{INK, STAGE};

/// The blank border that readers need, in modules.
const QUIET_ZONE: i32 = 4;

/// None for a text too long for any QR code.
pub fn draw(text: &str) -> Option<Scene> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
    let side = f64::from(code.size() + 2 * QUIET_ZONE);
    let size = point(side, side);

    let mut scene = Scene::new(size);
    let item = scene.on(Layer::Nodes);
    item.rect(Rect::of_size(size), 0.0).fill(STAGE);
    for row in 0..code.size() {
        for column in 0..code.size() {
            if code.get_module(column, row) {
                let x = f64::from(column + QUIET_ZONE);
                let y = f64::from(row + QUIET_ZONE);
                item.rect(rect(x, y, 1.0, 1.0), 0.0).fill(INK);
            }
        }
    }
    Some(scene)
}
