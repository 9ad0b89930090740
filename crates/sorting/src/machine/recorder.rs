//! Turns what a machine did in a step into totals and, unless it is only counting, into a recorded
//! step.

use std::cell::OnceCell;
use std::mem;

use super::alu::Alu;
use super::setup::Setup;
use super::traffic::Traffic;
use crate::cost::{Links, Totals};
use crate::fault::{Fault, Rule};
use crate::keys::Key;
use crate::memory::{Memory, Register, Value};
use crate::options::Options;
use crate::run::{PivotOffer, Run};
use crate::step::{Activity, Change, INPUT, Line, Step};
use crate::terms::{Ledger, Term};
use crate::topology::Topology;
use crate::variable::Variable;

pub(crate) struct Recorder {
    pub topology: Topology,
    pub setup: Setup,
    pub totals: Totals,
    /// The step in the making.
    pub step: Step,
    /// What the recorded steps, and the one in the making, have left in memory.
    pub recorded: Memory,
    /// The room that the finished steps take.
    finished_cells: usize,
    /// About as much for the step in the making.
    pub pending_cells: usize,
    pub steps: Vec<Step>,
    variables: Vec<(Variable, usize)>,
    pivot_offers: Vec<PivotOffer>,
    finished_steps: usize,
    /// The time of the slowest processor so far in this step.
    duration: f64,
    ledger: Ledger,
    /// The first rule that was broken.
    fault: Option<Fault>,
}

impl Recorder {
    pub(crate) fn new(topology: Topology, setup: Setup) -> Self {
        Recorder {
            topology,
            setup,
            totals: Totals::default(),
            step: Step::default(),
            recorded: Memory::default(),
            finished_cells: 0,
            pending_cells: 0,
            variables: Vec::new(),
            steps: Vec::new(),
            pivot_offers: Vec::new(),
            finished_steps: 0,
            duration: 0.0,
            ledger: Ledger::default(),
            fault: None,
        }
    }

    /// A recorder whose step 0 has the keys in the cells of A.
    pub(crate) fn of_array(topology: Topology, setup: Setup) -> (Self, Memory) {
        let mut recorder = Recorder::new(topology, setup);
        let mut memory = Memory::default();
        for key in recorder.setup.keys.clone() {
            memory.set(Register::Keys, key.index(), key.into());
            recorder.note(Register::Keys, key.index(), &key.into());
        }

        let keys_each = recorder.setup.keys.len().div_ceil(topology.processors);
        recorder.totals.largest_load = keys_each as u64;
        recorder.end_step(INPUT);
        (recorder, memory)
    }

    pub(crate) fn options(&self) -> Options {
        self.setup.options
    }

    pub(crate) fn step_number(&self) -> usize {
        self.finished_steps
    }

    /// Offers the keys as pivots for the coming step. Returns the ids of those that the user chose,
    /// the latest choice first.
    pub(crate) fn offer_pivots(&mut self, keys: Vec<u32>) -> Vec<u32> {
        let step = self.finished_steps;
        let latest_first = self.setup.pivots.iter().rev();
        let chosen = latest_first.filter(|pivot| pivot.step == step && keys.contains(&pivot.key));
        let chosen = chosen.map(|pivot| pivot.key).collect();

        if self.setup.keeps_steps && !keys.is_empty() {
            self.pivot_offers.push(PivotOffer { step, keys });
        }
        chosen
    }

    /// The room that the record takes, in cells of eight bytes.
    pub(crate) fn cells(&self) -> usize {
        self.finished_cells + self.pending_cells
    }

    pub(crate) fn has_fault(&self) -> bool {
        self.fault.is_some()
    }

    pub(crate) fn report(&mut self, processor: usize, rule: Rule) {
        self.fault.get_or_insert(Fault {
            step: self.finished_steps,
            processor,
            rule,
        });
    }

    pub(crate) fn set_variables(&mut self, variables: &[(Variable, usize)]) {
        if self.setup.keeps_steps {
            self.variables = variables.to_vec();
        }
    }

    pub(crate) fn update_variable(&mut self, variable: Variable, value: usize) {
        for (known, held) in &mut self.variables {
            if *known == variable {
                *held = value;
            }
        }
    }

    /// Records the value as a change, unless it is what the register already held.
    pub(crate) fn note(&mut self, register: Register, index: usize, value: &Value) {
        if self.setup.keeps_steps && self.recorded.get(register, index) != value {
            self.pending_cells += value.cells();
            self.recorded.set(register, index, value.clone());
            self.step.changes.push(Change {
                register,
                index,
                value: value.clone(),
            });
        }
    }

    pub(crate) fn note_load(&mut self, keys: usize) {
        self.totals.largest_load = self.totals.largest_load.max(keys as u64);
    }

    /// Adds a round's messages, each as (from, to, words), to the totals. Returns the time that each
    /// processor spent sending: 0 if it only received, and None if it did neither.
    pub(crate) fn count_messages(
        &mut self,
        messages: impl ExactSizeIterator<Item = (usize, usize, usize)> + Clone,
    ) -> Vec<Option<f64>> {
        self.totals.messages += messages.len() as u64;
        self.totals.rounds += u64::from(messages.len() > 0);

        let ends = messages.clone().map(|(from, to, _)| (from, to));
        let traffic =
            (self.setup.costs.links == Links::Shared).then(|| Traffic::of(self.topology, ends));

        let mut sending_times = vec![None; self.topology.processors];
        let mut longest_route = 0;
        for (from, to, words) in messages {
            let hops = self.topology.hops(from, to);
            let sharers = traffic
                .as_ref()
                .map_or(1, |traffic| traffic.worst_on_route(from, to));
            let time = self
                .setup
                .costs
                .message(words as f64 * sharers as f64, hops as f64);

            *sending_times[from].get_or_insert(0.0) += time;
            sending_times[to].get_or_insert(0.0);
            self.totals.words += words as u64;
            longest_route = longest_route.max(hops);
        }

        self.totals.hops += longest_route as u64;
        sending_times
    }

    /// Charges a processor for its part in the step, which lasts as long as the slowest.
    pub(crate) fn charge(&mut self, alu: &Alu, activity: Activity) {
        self.ascribe(alu, activity.line);
        self.charge_ascribed(alu, activity);
    }

    /// Says which line some work belongs to, in the terms of Tp.
    pub(crate) fn ascribe(&mut self, alu: &Alu, line: Line) {
        let time_of = |work: u64| self.setup.costs.tc * work as f64;
        self.ledger
            .enter(line, Term::LocalSort, time_of(alu.sorting));
        self.ledger
            .enter(line, Term::Merging, time_of(alu.work() - alu.sorting));
    }

    /// As `charge`, for work that has been ascribed to its lines as it was done.
    pub(crate) fn charge_ascribed(&mut self, alu: &Alu, mut activity: Activity) {
        activity.computing = self.setup.costs.tc * alu.work() as f64;
        self.totals.comparisons += alu.comparisons;
        self.duration = self.duration.max(activity.computing + activity.sending);
        self.ledger
            .enter(activity.line, Term::Messages, activity.sending);
        self.ledger.note_busy(activity.computing + activity.sending);

        if self.setup.keeps_steps {
            self.step.activities.push(activity);
        }
    }

    /// Takes back what the step in the making has been charged, since it is never going to end.
    pub(crate) fn abandon_work(&mut self) {
        self.duration = 0.0;
        self.step.activities.clear();
        self.step.comparisons.clear();
    }

    pub(crate) fn end_step(&mut self, line: Line) {
        self.ledger.end_step(line, self.duration);
        self.totals.time += mem::take(&mut self.duration);
        self.finished_steps += 1;

        if self.setup.keeps_steps {
            let step = mem::take(&mut self.step);
            self.finished_cells += step.cells();
            self.pending_cells = 0;
            self.steps.push(Step {
                line,
                variables: self.variables.clone(),
                totals: self.totals,
                ..step
            });
        }
    }

    /// The run, unless a rule was broken or `output` is not the input in order.
    pub(crate) fn finish(mut self, order: Vec<usize>, output: Vec<Key>) -> Result<Run, Fault> {
        if !self.is_the_input_sorted(&output) {
            self.report(0, Rule::OutputIsTheInputSorted);
        }
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        Ok(self.into_run(order, output))
    }

    /// The run as it stands, right or wrong.
    pub(crate) fn into_run(self, order: Vec<usize>, output: Vec<Key>) -> Run {
        Run {
            topology: self.topology,
            order,
            options: self.setup.options,
            hints: self.setup.hints,
            costs: self.setup.costs,
            input: self.setup.keys,
            output,
            totals: self.totals,
            lines: self.ledger.close(self.topology.processors),
            steps: self.steps,
            pivot_offers: self.pivot_offers,
            written: None,
            checkpoints: OnceCell::new(),
        }
    }

    /// As `finish`, for a machine whose output is the array A.
    pub(crate) fn finish_array(self, memory: &Memory) -> Result<Run, Fault> {
        let cells = memory.row(Register::Keys);
        let order = (0..cells.len()).collect();
        let output = cells.iter().filter_map(Value::key).collect();
        self.finish(order, output)
    }

    fn is_the_input_sorted(&self, output: &[Key]) -> bool {
        let mut in_input_order = output.to_vec();
        in_input_order.sort_unstable_by_key(|key| key.id);
        let is_in_order = output.is_sorted_by_key(|key| key.value);
        in_input_order == self.setup.keys && (is_in_order || self.setup.hints.may_fail)
    }
}
