//! The stages that a researcher has decided, in place of a method's own.

use std::collections::HashMap;

use crate::label::guarded;
use crate::refusal::{Cause, OwnFault, Refusal};
use crate::settings::Setting;
use crate::trace::Trace;

/// Both are for the shaped workload.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Given {
    /// Every coflow once, most urgent first.
    pub order: Option<Vec<u32>>,
    /// By flow, from 0.
    pub cores: Option<Vec<u8>>,
}

impl Given {
    pub fn is_empty(&self) -> bool {
        self.order.is_none() && self.cores.is_none()
    }

    /// The settings whose rules it replaces.
    pub(crate) fn stages(&self) -> Vec<Setting> {
        let order = self.order.as_ref().map(|_| Setting::Order);
        let assign = self.cores.as_ref().map(|_| Setting::Assign);
        order.into_iter().chain(assign).collect()
    }
}

/// Each label comes with its line, if it has one. It may be as a saved table has it.
pub(crate) fn order_of<'a>(
    labels: impl Iterator<Item = (Option<u32>, &'a str)>,
    trace: &Trace,
) -> Result<Vec<u32>, Refusal> {
    let own_labels = trace.coflows.iter().map(|coflow| &coflow.label[..]);
    let mut coflows: HashMap<_, u32> = own_labels.clone().map(guarded).zip(0..).collect();
    coflows.extend(own_labels.map(Into::into).zip(0..));

    let mut is_placed = vec![false; trace.coflows.len()];
    let mut order = Vec::new();
    for (line, label) in labels {
        let refuse = |fault: OwnFault| Refusal {
            line,
            ..fault.quoting(label)
        };
        let &coflow = coflows
            .get(label)
            .ok_or_else(|| refuse(OwnFault::NotInTheWorkload))?;
        if std::mem::replace(&mut is_placed[coflow as usize], true) {
            return Err(refuse(OwnFault::Repeated));
        }
        order.push(coflow);
    }

    let count = (is_placed.len() - order.len()) as u64;
    match is_placed.iter().position(|is_placed| !is_placed) {
        Some(first) => Err(OwnFault::LeftOut { count }.quoting(&trace.coflows[first].label)),
        None => Ok(order),
    }
}

/// From a number that counts from 1.
pub(crate) fn core_of(number: f64, cores: usize) -> Result<u8, Cause> {
    let core = (1..=cores as u8).position(|own| f64::from(own) == number);
    let cores = cores as u8;
    core.map(|core| core as u8)
        .ok_or(Cause::Own(OwnFault::NoSuchCore { cores }))
}
