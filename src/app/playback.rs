//! Where we are in a run. Keys, buttons, the scrubber and the clock all produce the same commands.

use gloo_timers::callback::Timeout;

use super::browser::closest;
use super::prelude::*;
use crate::sorting::run::Beat;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub step: usize,
    pub beat: Beat,
}

impl Position {
    pub(crate) fn whole(step: usize) -> Position {
        Position { step, beat: Beat::Keep }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Command {
    Forward,
    Back,
    ForwardOneBeat,
    BackOneBeat,
    Seek(Position),
    PlayOrPause,
    /// The clock's own step, which does not pause.
    Tick,
    SetSpeed(f64),
}

#[derive(Clone, PartialEq)]
pub(crate) struct Playback {
    pub at: Position,
    pub is_playing: bool,
    pub speed: f64,
    /// For each step, whether it is a round with three beats.
    rounds: Shared<Vec<bool>>,
}

/// How long each beat's motion lasts at normal speed, and how long a step is left to be read.
const BEAT_MS: [f64; 3] = [450.0, 250.0, 300.0];
const READING_MS: f64 = 900.0;

impl Default for Playback {
    fn default() -> Self {
        Playback { at: Position::default(), is_playing: false, speed: 1.0, rounds: Shared::new(vec![false]) }
    }
}

impl Playback {
    /// For a figure that follows another playback.
    pub(crate) fn showing(rounds: Vec<bool>, step: usize, speed: f64) -> Playback {
        let mut playback = Playback { speed, ..Playback::default() };
        playback.load(rounds, Position::whole(step));
        playback
    }

    /// Moves to another run, paused as near to `at` as it allows.
    pub(crate) fn load(&mut self, rounds: Vec<bool>, at: Position) {
        self.rounds = Shared::new(rounds);
        self.apply(Command::Seek(at));
    }

    pub(crate) fn last_step(&self) -> usize {
        self.rounds.len() - 1
    }

    pub(crate) fn has_beats(&self, step: usize) -> bool {
        self.rounds.get(step) == Some(&true)
    }

    pub(crate) fn has_any_beats(&self) -> bool {
        self.rounds.contains(&true)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.at == Position::whole(self.last_step())
    }

    pub(crate) fn apply(&mut self, command: Command) {
        let Position { step, beat } = self.at;
        let next_whole = Position::whole(step + usize::from(beat == Beat::Keep));
        let (wanted, keeps_playing) = match command {
            Command::Forward => (next_whole, false),
            Command::Back => (Position::whole(step.saturating_sub(1)), false),
            Command::ForwardOneBeat => (self.after(self.at), false),
            Command::BackOneBeat if beat == Beat::Send || !self.has_beats(step) => {
                (Position::whole(step.saturating_sub(1)), false)
            }
            Command::BackOneBeat => (Position { step, beat: Beat::ALL[beat as usize - 1] }, false),
            Command::Seek(position) => (position, false),
            Command::PlayOrPause if self.is_at_end() => (Position::default(), true),
            Command::PlayOrPause if self.is_playing => (self.at, false),
            Command::PlayOrPause | Command::Tick => (next_whole, true),
            Command::SetSpeed(speed) => return self.speed = speed,
        };
        self.at = if self.has_beats(wanted.step) { wanted } else { Position::whole(wanted.step.min(self.last_step())) };
        self.is_playing = keeps_playing && !self.is_at_end();
    }

    fn after(&self, Position { step, beat }: Position) -> Position {
        match beat {
            Beat::Keep if self.has_beats(step + 1) => Position { step: step + 1, beat: Beat::Send },
            Beat::Keep => Position::whole(step + 1),
            _ => Position { step, beat: Beat::ALL[beat as usize + 1] },
        }
    }

    /// The positions from `earlier` to `later`, each with the time it takes to reach; None if they are over a step apart.
    pub(crate) fn motion(&self, earlier: Position, later: Position) -> Option<Vec<(Position, f64)>> {
        let passed = std::iter::successors(Some(earlier), |&at| (at < later).then(|| self.after(at)));
        let duration =
            |at: Position| if self.has_beats(at.step) { BEAT_MS[at.beat as usize] } else { BEAT_MS[0] } / self.speed;
        (earlier < later && later <= Position::whole(earlier.step + 1))
            .then(|| passed.map(|at| (at, duration(at))).collect())
    }

    fn step_ms(&self) -> f64 {
        (READING_MS + if self.has_beats(self.at.step) { BEAT_MS.iter().sum() } else { BEAT_MS[0] }) / self.speed
    }
}

/// Runs the clock while playing, and turns the keyboard and a clicker into commands.
#[hook]
pub(crate) fn use_playback(playback: &Playback, on_command: &Callback<Command>) {
    let tick = on_command.clone();
    use_effect_with(playback.clone(), move |playback| {
        let timer =
            playback.is_playing.then(|| Timeout::new(playback.step_ms() as u32, move || tick.emit(Command::Tick)));
        move || drop(timer)
    });
    let (on_command, last) = (on_command.clone(), playback.last_step());
    use_keys(move |event| {
        let command = match (event.key().as_str(), event.shift_key()) {
            ("ArrowRight" | "PageDown", false) => Command::Forward,
            ("ArrowRight" | "PageDown", true) => Command::ForwardOneBeat,
            ("ArrowLeft" | "PageUp", false) => Command::Back,
            ("ArrowLeft" | "PageUp", true) => Command::BackOneBeat,
            ("Home", _) => Command::Seek(Position::default()),
            ("End", _) => Command::Seek(Position::whole(last)),
            // Space still presses a control that was reached by keyboard.
            (" ", _) if closest(event, "button:focus-visible, select, summary, [type=file]").is_none() => {
                Command::PlayOrPause
            }
            _ => return false,
        };
        on_command.emit(command);
        true
    });
}
