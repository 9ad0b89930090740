//! Why a process cannot go on.

use crate::verdict::{Resource, Slip};

/// Boxed, so that the result of every instruction stays small.
pub(super) type Ran<T = ()> = Result<T, Box<Stop>>;

pub(super) enum Stop {
    Slip(Slip),
    OutOf(Resource),
    NoSuchProcessor(i64),
}

impl From<Slip> for Box<Stop> {
    #[cold]
    fn from(slip: Slip) -> Self {
        Box::new(Stop::Slip(slip))
    }
}

impl From<Resource> for Box<Stop> {
    #[cold]
    fn from(resource: Resource) -> Self {
        Box::new(Stop::OutOf(resource))
    }
}
