//! Compare-exchange: two neighbours put their two keys in order.

use super::compare_split;
use crate::program::{Limit, Program};
use crate::refusal::Refusal;
use crate::settings::Setting;

pub(crate) const PROGRAM: Program = Program {
    options: &[Setting::Sides],
    stepping: Limit::keys(2),
    counting: Limit::keys(2),
    example: &[9, 2],
    check: |keys, _| match keys.len() {
        2 => Ok(()),
        given => Err(Refusal::NeedsTwoKeys { given }),
    },
    ..compare_split::PROGRAM
};
