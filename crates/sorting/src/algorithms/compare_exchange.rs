//! Compare-exchange: two neighbours put their two keys in order.

use super::compare_split;
use super::prelude::*;

pub const PROGRAM: Program = Program {
    options: &[Setting::Sides],
    stepping: Limit::keys(2),
    counting: Limit::keys(2),
    example: &[9, 2],
    check: |keys, _| {
        if keys.len() == 2 {
            Ok(())
        } else {
            Err(Refusal::NeedsTwoKeys { given: keys.len() })
        }
    },
    ..compare_split::PROGRAM
};
