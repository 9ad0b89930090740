//! What the user asked to sort, and how. Flags, links and forms all set it through `set`.

use serde::{Deserialize, Serialize};

use super::keys::{identify, parse_keys};
use super::machine::cost::Costs;
use super::machine::topology::Kind;
use super::machine::{Options, Setup, WriteRule};
use super::presets::{Preset, hardest_to_merge};
use super::program::{Body, Deal, Program};
use super::refusal::Refusal;
use super::run::Run;

const LARGEST_COST: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SortRequest {
    pub algorithm: String,
    /// The user's own keys, which take the place of the preset.
    pub keys: Option<Vec<i32>>,
    pub preset: Preset,
    pub n: Option<usize>,
    pub p: Option<usize>,
    pub seed: u64,
    pub options: Options,
    pub costs: Costs,
    pub winners: Vec<(usize, usize)>,
}

impl SortRequest {
    pub(crate) fn new(program: &Program) -> Self {
        let defaults = program.options.iter().map(|option| (option.name.to_owned(), option.values[0].to_owned()));
        SortRequest {
            algorithm: program.id.to_owned(),
            keys: None,
            preset: Preset::Example,
            n: None,
            p: None,
            seed: 1,
            options: Options(defaults.collect()),
            costs: Costs::default(),
            winners: Vec::new(),
        }
    }

    /// The same keys, seed and costs for another program, with that program's own options.
    pub(crate) fn for_program(&self, program: &Program) -> Self {
        let SortRequest { algorithm, options, winners, .. } = SortRequest::new(program);
        SortRequest { algorithm, options, winners, ..self.clone() }
    }

    pub(crate) fn set(&mut self, program: &Program, name: &str, text: &str) -> Result<(), Refusal> {
        let text = text.trim();
        match name {
            "keys" => self.keys = Some(parse_keys(text)?),
            "preset" => self.preset = Preset::ALL[choose(name, text, &Preset::ALL.map(Preset::id))?],
            "n" => self.n = Some(whole(name, text, 1, u64::from(u32::MAX))? as usize),
            "p" => self.p = Some(whole(name, text, 1, u64::from(u32::MAX))? as usize),
            "seed" => self.seed = whole(name, text, 0, u64::MAX)?,
            "winners" if has_winners(program) => self.winners = parse_winners(text)?,
            _ if Costs::NAMES.contains(&name) => set_cost(&mut self.costs, name, text)?,
            _ => {
                let place = program.options.iter().position(|option| option.name == name);
                let place = place.ok_or_else(|| unknown_setting(program, name))?;
                choose(name, text, program.options[place].values)?;
                self.options.0[place].1 = text.to_owned();
            }
        }
        Ok(())
    }

    /// The settings that differ from the defaults, as `set` reads them.
    pub(crate) fn pairs(&self, program: &Program) -> Vec<(String, String)> {
        let defaults = SortRequest::new(program).all_pairs();
        self.all_pairs().into_iter().filter(|pair| !defaults.contains(pair)).collect()
    }

    fn all_pairs(&self) -> Vec<(String, String)> {
        let keys = self.keys.as_ref().map(|keys| keys.iter().map(i32::to_string).collect::<Vec<_>>().join(","));
        let winners: Vec<_> = self.winners.iter().map(|(step, processor)| format!("{step}:{processor}")).collect();
        let named = [
            ("preset", keys.is_none().then(|| self.preset.id().to_owned())),
            ("n", self.n.filter(|_| keys.is_none()).map(|n| n.to_string())),
            ("keys", keys),
            ("p", self.p.map(|p| p.to_string())),
            ("seed", Some(self.seed.to_string())),
            ("winners", Some(winners.join(","))),
        ];
        let costs = Costs::NAMES.into_iter().zip(self.costs.values().map(|cost| Some(cost.to_string())));
        let pairs = named.into_iter().chain(costs).filter_map(|(name, value)| Some((name.to_owned(), value?)));
        pairs.chain(self.options.0.clone()).collect()
    }

    pub(crate) fn is_drawn_at_random(&self) -> bool {
        self.keys.is_none()
            && matches!(self.preset, Preset::Random | Preset::NearlySorted | Preset::FewValues | Preset::Skewed)
    }

    pub(crate) fn key_count(&self, program: &Program) -> usize {
        self.keys.as_ref().map(Vec::len).or(self.n).unwrap_or(program.example.len())
    }

    /// Call it only for a `key_count` that is known to be within a limit.
    pub(crate) fn input(&self, program: &Program) -> Vec<i32> {
        self.keys.clone().unwrap_or_else(|| {
            let n = self.key_count(program);
            let mut keys = self.preset.keys(program, n, self.seed, &self.options);
            if self.preset == Preset::Worst && matches!(program.body, Body::Network { deal: Deal::Padded, .. }) {
                keys.chunks_mut(n.div_ceil(self.processors(program))).for_each(hardest_to_merge);
            }
            keys
        })
    }

    fn processors(&self, program: &Program) -> usize {
        self.p.unwrap_or_else(|| program.usual_processors(self.key_count(program)))
    }

    pub(crate) fn setup(&self, program: &Program, keeps_steps: bool) -> Result<Setup, Refusal> {
        let (n, limit) = (self.key_count(program), if keeps_steps { program.stepping } else { program.counting });
        // What is wrong with the user's own keys says more than that they are too many.
        self.keys.iter().try_for_each(|keys| (program.check)(keys, &self.options))?;
        if n > limit.keys {
            return Err(Refusal::TooManyKeys { given: n, limit: limit.keys });
        }
        let keys = self.input(program);
        (program.check)(&keys, &self.options)?;
        let processors = self.processors(program);
        let possible = program.possible_processors(n, limit);
        if !possible.contains(&processors) {
            return Err(Refusal::ImpossibleProcessors { given: processors, keys: n, possible });
        }
        let (options, winners) = (self.options.clone(), self.winners.clone());
        Ok(Setup {
            keys: identify(&keys),
            processors,
            seed: self.seed,
            costs: self.costs,
            options,
            winners,
            keeps_steps,
        })
    }

    pub(crate) fn record(&self, program: &Program) -> Result<Run, Refusal> {
        let run = program.execute(self.setup(program, true)?).map_err(Refusal::Broken)?;
        let has_won = |&(step, processor): &(usize, usize)| {
            let writes = run.steps.get(step).map_or(&[][..], |step| &step.writes);
            let mut own = writes.iter().filter(|write| write.processor == processor).peekable();
            own.peek().is_some() && own.all(|write| write.lands)
        };
        match self.winners.iter().find(|winner| !has_won(winner)) {
            Some(&(step, processor)) => Err(Refusal::WinnerDoesNotWrite { step, processor }),
            None => Ok(run),
        }
    }

    /// A run that keeps its totals and no steps.
    pub(crate) fn count(&self, program: &Program) -> Result<Run, Refusal> {
        program.execute(self.setup(program, false)?).map_err(Refusal::Broken)
    }
}

pub(crate) fn has_winners(program: &Program) -> bool {
    program.kind() == Kind::Pram(WriteRule::Arbitrary)
}

fn set_cost(costs: &mut Costs, name: &str, text: &str) -> Result<(), Refusal> {
    // "1,000" is a thousand in English and one in Spanish, so neither is guessed.
    let is_ambiguous = text.split_once(',').is_some_and(|(whole, part)| part.len() == 3 && !["", "0"].contains(&whole));
    if is_ambiguous && text.replace(',', "").parse::<u32>().is_ok() {
        return Err(Refusal::AmbiguousComma { name: name.into(), text: text.into() });
    }
    let value = text.replace(',', ".").parse().ok().filter(|value| (0.0..=LARGEST_COST as f64).contains(value));
    let (Some(cost), Some(value)) = (costs.named(name), value) else {
        return Err(Refusal::NotInRange {
            name: name.into(),
            text: text.into(),
            least: 0,
            most: LARGEST_COST,
            whole: false,
        });
    };
    *cost = f64::abs(value);
    Ok(())
}

fn unknown_setting(program: &Program, name: &str) -> Refusal {
    let options = program.options.iter().map(|option| option.name);
    let known = options.chain(Costs::NAMES).chain(has_winners(program).then_some("winners"));
    Refusal::UnknownSetting { name: name.into(), known: known.map(String::from).collect() }
}

pub(crate) fn choose(name: &str, text: &str, choices: &[&str]) -> Result<usize, Refusal> {
    choices.iter().position(|choice| *choice == text).ok_or_else(|| Refusal::NotAChoice {
        name: name.into(),
        text: text.into(),
        choices: choices.iter().map(|choice| choice.to_string()).collect(),
    })
}

pub(crate) fn whole(name: &str, text: &str, least: u64, most: u64) -> Result<u64, Refusal> {
    let value = text.trim().parse().ok().filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| Refusal::NotInRange { name: name.into(), text: text.into(), least, most, whole: true })
}

fn parse_winners(text: &str) -> Result<Vec<(usize, usize)>, Refusal> {
    let parse = |item: &str| {
        let (step, processor) = item.trim().split_once(':')?;
        Some((step.parse().ok()?, processor.trim_start_matches(['P', 'p']).parse().ok()?))
    };
    let items = text.split(',').filter(|item| !item.trim().is_empty());
    items.map(|item| parse(item).ok_or_else(|| Refusal::MalformedWinner { text: item.into() })).collect()
}
