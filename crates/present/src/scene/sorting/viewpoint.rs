//! The reader's choices that change how a frame is drawn.

use lockstep_sorting::run::Beat;

use crate::scene::Picked;
use crate::text::Lang;

const PRESENTER_SCALE: f64 = 1.4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Density {
    #[default]
    Desk,
    /// For the back row of a lecture hall.
    Presenter,
    /// With no legends, to be shrunk.
    Thumbnail,
}

impl Density {
    /// How much larger than at a desk text is drawn.
    pub fn scale(self) -> f64 {
        match self {
            Density::Presenter => PRESENTER_SCALE,
            Density::Desk | Density::Thumbnail => 1.0,
        }
    }
}

/// How a frame is being looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewpoint {
    pub beat: Beat,
    pub density: Density,
    pub lang: Lang,
    /// The id of the key that the user is following.
    pub followed: Option<u32>,
    pub inspected: Option<usize>,
}

impl Viewpoint {
    /// With a key or a processor singled out.
    pub fn marking(self, picked: Option<Picked>) -> Self {
        match picked {
            Some(Picked::Key(id)) => Self {
                followed: Some(id),
                ..self
            },
            Some(Picked::Processor(label)) => Self {
                inspected: Some(label),
                ..self
            },
            Some(Picked::Choice(_)) | None => self,
        }
    }
}
