//! A formula, from TeX to MathML, which browsers set by themselves.

use std::sync::LazyLock;

use lockstep_coflow::refusal::quotation;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

use super::mistake::{Cause, LONGEST_FORMULA};

/// The converter calls itself once for each command and group, and a worker's stack is small.
const MOST_COMMANDS_AND_GROUPS: usize = 150;

#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub tex: String,
    mathml: String,
}

impl Formula {
    pub(super) fn read(tex: &str, stands_alone: bool) -> Result<Formula, Cause> {
        static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(|| {
            LatexToMathML::new(MathCoreConfig::default()).expect("it has no macros to get wrong")
        });

        let openings = tex.matches(['\\', '{']).count();
        if tex.chars().count() > LONGEST_FORMULA || openings > MOST_COMMANDS_AND_GROUPS {
            return Err(Cause::LongFormula);
        }
        // They would make links, and the address is the app's own.
        if let Some(start) = tex.find("\\eqref").or(tex.find("\\label")) {
            return Err(Cause::BadFormula(quotation(&tex[start..])));
        }
        let display = match stands_alone {
            true => MathDisplay::Block,
            false => MathDisplay::Inline,
        };

        match CONVERTER.convert_with_local_state(tex, display) {
            Ok(converted) => Ok(Formula {
                tex: tex.into(),
                mathml: converted.mathml,
            }),
            Err(error) => {
                let from_there = tex.get(error.0.start..).filter(|rest| !rest.is_empty());
                Err(Cause::BadFormula(quotation(from_there.unwrap_or(tex))))
            }
        }
    }

    /// The converter has escaped whatever in it is the lesson's own text.
    pub fn mathml(&self) -> &str {
        &self.mathml
    }
}
