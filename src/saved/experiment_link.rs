//! What `#/experiments` adds to a coflow link: the methods, the seeds, and the values that each setting takes.

use super::link::Link;
use crate::coflow::choice::Method;
use crate::coflow::given::Given;
use crate::coflow::refusal::Refusal;
use crate::coflow::settings::Settings;
use crate::coflow::sweep::{Axis, Plan};

/// δ, N, K and M, with values like the paper's.
pub(crate) const AXES: [(&str, &str); 4] =
    [("delta", "2,4,6,8,10,12"), ("ports", "8,16,24,32"), ("cores", "3,4,5"), ("coflows", "25,50,75,100")];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Design {
    pub methods: Vec<Method>,
    pub seeds: u32,
    /// For each of `AXES`.
    pub values: [Vec<f64>; 4],
    /// The axis whose charts are shown.
    pub shown: usize,
}

impl Default for Design {
    fn default() -> Self {
        let values = AXES.map(|(_, values)| values.split(',').filter_map(|value| value.parse().ok()).collect());
        Design { methods: Plan::new(Settings::default()).methods, seeds: 3, values, shown: 0 }
    }
}

impl Design {
    /// Takes its own parameters out of `link`, and returns why any was ignored.
    pub(crate) fn take_from(&mut self, link: &mut Link) -> Vec<Refusal> {
        let names: Vec<_> = self.pairs().into_iter().map(|pair| pair.0).collect();
        names.iter().filter_map(|name| self.set(name, &link.take(name)?).err()).collect()
    }

    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let items = || {
            value
                // Beside a semicolon, a comma is a decimal mark.
                .split([if value.contains(';') { ';' } else { ',' }, ' '])
                .filter(|item| !item.is_empty() || value.trim().is_empty())
                .map(|value| Given { name, value })
        };
        match (name, AXES.iter().position(|axis| Some(axis.0) == name.strip_prefix("vary."))) {
            (_, Some(axis)) => {
                let mut values = items().map(|item| item.number(0.0, 1e9)).collect::<Result<Vec<_>, _>>()?;
                values.sort_by(f64::total_cmp);
                values.dedup();
                let mut changed = self.clone();
                changed.values[axis] = values;
                *self = changed.plan(axis, &Settings::default()).points().map(|_| changed)?;
            }
            ("methods", _) => {
                self.methods = items().map(|item| item.choice(Method::ALL, Method::id)).collect::<Result<_, _>>()?
            }
            ("seeds", _) => self.seeds = Given { name, value: value.trim() }.count(100)?,
            _ => self.shown = Given { name, value }.choice(&[0, 1, 2, 3], |axis| AXES[axis].0)?,
        }
        Ok(())
    }

    pub(crate) fn pairs(&self) -> Vec<(String, String)> {
        let methods = self.methods.iter().map(|method| method.id()).collect::<Vec<_>>().join(",");
        let own = [("methods", methods), ("seeds", self.seeds.to_string()), ("vary", AXES[self.shown].0.into())];
        let values = (0..AXES.len()).map(|axis| (format!("vary.{}", AXES[axis].0), self.texts(axis).join(",")));
        own.map(|(name, value)| (name.into(), value)).into_iter().chain(values).collect()
    }

    pub(crate) fn texts(&self, axis: usize) -> Vec<String> {
        self.values[axis].iter().map(f64::to_string).collect()
    }

    pub(crate) fn plan(&self, axis: usize, base: &Settings) -> Plan {
        let axes = vec![Axis { name: AXES[axis].0.into(), values: self.texts(axis) }];
        Plan { base: base.clone(), methods: self.methods.clone(), axes, seeds: self.seeds }
    }
}
