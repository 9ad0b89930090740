//! A colour and a width that are chosen together.

use crate::scene::token::Token;

#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: Token,
    pub width: f64,
}

impl Pen {
    pub(super) const fn new(colour: Token, width: f64) -> Pen {
        Pen { colour, width }
    }
}
