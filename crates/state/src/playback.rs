//! Where we are in a run. Keys, buttons, the scrubber and the clock all produce the same commands.

use lockstep_present::saved::sort_link::Advance;
use lockstep_sorting::run::Beat;

use crate::shared::Shared;

/// How long each motion lasts at normal speed.
const SEND_MS: f64 = 450.0;
const COMPUTE_MS: f64 = 250.0;
const KEEP_MS: f64 = 300.0;
const STEP_WITHOUT_BEATS_MS: f64 = 450.0;
/// How long a step is left to be read while playing.
const READING_MS: f64 = 900.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub step: usize,
    pub beat: Beat,
}

impl Position {
    /// The end of a step.
    pub fn whole(step: usize) -> Position {
        let beat = Beat::Keep;
        Position { step, beat }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Forward,
    Back,
    ForwardOneBeat,
    BackOneBeat,
    Seek(Position),
    PlayOrPause,
    /// The clock's own step, which does not pause.
    Tick,
    SetSpeed(f64),
    SetAdvance(Advance),
}

impl Command {
    /// Whether it means the same in any run, and so can wait for one that is on its way.
    pub(crate) fn is_a_press_of_the_clicker(self) -> bool {
        matches!(
            self,
            Self::Forward | Self::Back | Self::ForwardOneBeat | Self::BackOneBeat
        )
    }
}

#[derive(Clone, PartialEq)]
pub struct Playback {
    at: Position,
    is_playing: bool,
    speed: f64,
    /// For each step, whether it is a round with three beats. Never empty.
    rounds: Shared<Vec<bool>>,
    advance: Advance,
    /// The last step of each phase. Empty where a click cannot advance by phase.
    phase_ends: Shared<Vec<usize>>,
}

impl Default for Playback {
    fn default() -> Self {
        Playback {
            at: Position::default(),
            is_playing: false,
            speed: 1.0,
            rounds: Shared::new(vec![false]),
            advance: Advance::Step,
            phase_ends: Shared::new(Vec::new()),
        }
    }
}

impl Playback {
    /// For a figure that follows another playback.
    pub fn showing(rounds: Vec<bool>, step: usize, speed: f64) -> Playback {
        let mut playback = Playback {
            speed,
            ..Playback::default()
        };
        playback.load(rounds, Position::whole(step));
        playback
    }

    /// Moves to another run, paused as near to `at` as it allows.
    pub fn load(&mut self, rounds: Vec<bool>, at: Position) {
        self.rounds = Shared::new(rounds);
        self.apply(Command::Seek(at));
    }

    /// As `load`, for `count` steps that have no beats.
    pub(crate) fn load_plain(&mut self, count: usize, step: usize) {
        self.load(vec![false; count], Position::whole(step));
    }

    pub(crate) fn set_phase_ends(&mut self, ends: Vec<usize>) {
        self.phase_ends = Shared::new(ends);
    }

    /// Whether advancing by phase would be any quicker.
    pub fn has_long_phases(&self) -> bool {
        (1..self.last_step()).contains(&self.phase_ends.len())
    }

    pub fn advance(&self) -> Advance {
        self.advance
    }

    pub fn at(&self) -> Position {
        self.at
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed(&self) -> f64 {
        self.speed
    }

    pub fn last_step(&self) -> usize {
        self.rounds.len() - 1
    }

    pub fn has_beats(&self, step: usize) -> bool {
        self.rounds.get(step) == Some(&true)
    }

    pub fn has_any_beats(&self) -> bool {
        self.rounds.contains(&true)
    }

    pub fn is_at_end(&self) -> bool {
        self.at == Position::whole(self.last_step())
    }

    pub fn apply(&mut self, command: Command) {
        match command {
            Command::Forward => self.pause_at(self.next_stop()),
            Command::Back => self.pause_at(self.previous_stop()),
            Command::ForwardOneBeat => self.pause_at(self.beat_after(self.at)),
            Command::BackOneBeat => self.pause_at(self.previous_beat()),
            Command::Seek(position) => self.pause_at(position),
            Command::PlayOrPause if self.is_at_end() => self.play_from(Position::default()),
            Command::PlayOrPause if self.is_playing => self.pause_at(self.at),
            // The clock may tick once more after a pause, or after another run has come.
            Command::Tick if !self.is_playing => {}
            Command::PlayOrPause | Command::Tick => self.play_from(self.next_whole_step()),
            Command::SetSpeed(speed) => self.speed = speed,
            Command::SetAdvance(advance) => self.advance = advance,
        }
    }

    pub(crate) fn pause(&mut self) {
        self.is_playing = false;
    }

    fn goes_by_phase(&self) -> bool {
        self.advance == Advance::Phase && !self.phase_ends.is_empty()
    }

    fn next_stop(&self) -> Position {
        let next = self.next_whole_step();
        let end = self.phase_ends.iter().find(|&&end| end >= next.step);
        end.filter(|_| self.goes_by_phase())
            .map_or(next, |&end| Position::whole(end))
    }

    fn previous_stop(&self) -> Position {
        if !self.goes_by_phase() {
            return self.previous_whole_step();
        }
        let end = self.phase_ends.iter().rfind(|&&end| end < self.at.step);
        Position::whole(end.copied().unwrap_or(0))
    }

    fn pause_at(&mut self, wanted: Position) {
        self.at = if self.has_beats(wanted.step) {
            wanted
        } else {
            Position::whole(wanted.step.min(self.last_step()))
        };
        self.is_playing = false;
    }

    fn play_from(&mut self, wanted: Position) {
        self.pause_at(wanted);
        self.is_playing = !self.is_at_end();
    }

    /// In the middle of a round, that is the end of the same step.
    fn next_whole_step(&self) -> Position {
        match self.at.beat {
            Beat::Keep => Position::whole(self.at.step + 1),
            Beat::Send | Beat::Compute => Position::whole(self.at.step),
        }
    }

    fn previous_whole_step(&self) -> Position {
        Position::whole(self.at.step.saturating_sub(1))
    }

    fn beat_after(&self, Position { step, beat }: Position) -> Position {
        let (step, beat) = match beat {
            Beat::Send => (step, Beat::Compute),
            Beat::Compute => (step, Beat::Keep),
            Beat::Keep if self.has_beats(step + 1) => (step + 1, Beat::Send),
            Beat::Keep => (step + 1, Beat::Keep),
        };
        Position { step, beat }
    }

    fn previous_beat(&self) -> Position {
        let step = self.at.step;
        let beat = match self.at.beat {
            Beat::Keep if self.has_beats(step) => Beat::Compute,
            Beat::Compute => Beat::Send,
            Beat::Keep | Beat::Send => return self.previous_whole_step(),
        };
        Position { step, beat }
    }

    /// The positions from `earlier` to `later`, each with the time that it takes to reach. None if
    /// they are the same or over a step apart, since a jump is not animated.
    pub fn motion(&self, earlier: Position, later: Position) -> Option<Vec<(Position, f64)>> {
        if later <= earlier || later > Position::whole(earlier.step + 1) {
            return None;
        }
        let passed = std::iter::successors(Some(earlier), |&at| {
            (at < later).then(|| self.beat_after(at))
        });
        Some(
            passed
                .map(|at| (at, self.motion_ms(at) / self.speed))
                .collect(),
        )
    }

    fn motion_ms(&self, to: Position) -> f64 {
        match to.beat {
            _ if !self.has_beats(to.step) => STEP_WITHOUT_BEATS_MS,
            Beat::Send => SEND_MS,
            Beat::Compute => COMPUTE_MS,
            Beat::Keep => KEEP_MS,
        }
    }

    /// How long the clock waits before its next tick.
    pub fn step_ms(&self) -> f64 {
        let motion_ms = if self.has_beats(self.at.step) {
            SEND_MS + COMPUTE_MS + KEEP_MS
        } else {
            STEP_WITHOUT_BEATS_MS
        };
        (motion_ms + READING_MS) / self.speed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The input, a round, and a local step.
    fn at_the_start() -> Playback {
        Playback::showing(vec![false, true, false], 0, 1.0)
    }

    fn after(playback: &mut Playback, command: Command) -> (usize, Beat) {
        playback.apply(command);
        (playback.at().step, playback.at().beat)
    }

    #[test]
    fn only_a_round_is_walked_beat_by_beat() {
        let playback = &mut at_the_start();

        let forward = [(); 5].map(|()| after(playback, Command::ForwardOneBeat));
        let back = [(); 5].map(|()| after(playback, Command::BackOneBeat));

        let [send, compute, keep] = [Beat::Send, Beat::Compute, Beat::Keep];
        assert_eq!(
            forward,
            [(1, send), (1, compute), (1, keep), (2, keep), (2, keep)]
        );
        assert_eq!(
            back,
            [(1, keep), (1, compute), (1, send), (0, keep), (0, keep)]
        );
    }

    #[test]
    fn a_step_forward_first_finishes_the_round() {
        let playback = &mut at_the_start();
        playback.apply(Command::ForwardOneBeat);

        assert_eq!(after(playback, Command::Forward), (1, Beat::Keep));
    }

    #[test]
    fn playing_stops_at_the_end_and_starts_again_from_the_input() {
        let playback = &mut at_the_start();
        playback.apply(Command::PlayOrPause);
        assert!(playback.is_playing());

        assert_eq!(after(playback, Command::Tick), (2, Beat::Keep));
        assert!(!playback.is_playing());

        assert_eq!(after(playback, Command::PlayOrPause), (0, Beat::Keep));
        assert!(playback.is_playing());
    }

    #[test]
    fn a_step_is_animated_through_its_beats_and_a_jump_is_not() {
        let playback = &mut at_the_start();
        playback.apply(Command::SetSpeed(2.0));
        let motion_to = |step| playback.motion(Position::whole(0), Position::whole(step));

        let durations: Vec<_> = motion_to(1)
            .unwrap()
            .iter()
            .skip(1)
            .map(|stop| stop.1)
            .collect();
        assert_eq!(durations, [225.0, 125.0, 150.0]);
        assert_eq!(motion_to(2), None);
    }
}
