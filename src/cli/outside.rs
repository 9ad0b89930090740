//! `--external`: runs a researcher's own command on an instance.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use lockstep_coflow::choice::Method;
use lockstep_coflow::limits::Limits;
use lockstep_coflow::read::circuits_file;
use lockstep_coflow::refusal::{OwnFault, Refusal};
use lockstep_common::Named;

const LOOKS_PER_SECOND: u32 = 100;

#[derive(Debug)]
pub(super) struct Outside {
    pub name: String,
    /// As it was typed.
    pub command: String,
    /// The program and its arguments.
    words: Vec<String>,
    seconds: u32,
}

impl Outside {
    /// Each is as in `mine=python3 mine.py`.
    pub(super) fn read_all(texts: &[String], seconds: u32) -> Result<Vec<Self>, Refusal> {
        let mut all: Vec<Self> = Vec::new();
        for text in texts {
            let is_new = |own: &Self| all.iter().all(|earlier| earlier.name != own.name);
            let own = Self::read(text, seconds).filter(is_new);
            all.push(own.ok_or_else(|| OwnFault::BadCommand.quoting(text))?);
        }
        Ok(all)
    }

    fn read(text: &str, seconds: u32) -> Option<Self> {
        let (name, command) = text.split_once('=')?;
        let is_plain = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
        let is_a_name = name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain);
        let words = shlex::split(command).filter(|words| !words.is_empty())?;
        (is_a_name && Method::from_id(name).is_none()).then(|| Self {
            name: name.into(),
            command: command.into(),
            words,
            seconds,
        })
    }

    /// What it prints.
    pub(super) fn ask(&self, instance: &[u8]) -> Result<Vec<u8>, Refusal> {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let not_started =
            |error| OwnFault::NotStarted.quoting(&format!("{}: {error}", self.words[0]));
        let mut child = command.spawn().map_err(not_started)?;
        let reader = talk_to(&mut child, instance.to_vec());

        for _ in 0..self.seconds * LOOKS_PER_SECOND {
            match child.try_wait() {
                Ok(Some(status)) if !status.success() => {
                    return Err(OwnFault::Crashed.quoting(&status.to_string()));
                }
                Ok(Some(_)) if reader.is_finished() => {
                    return Ok(reader.join().unwrap_or_default());
                }
                _ => thread::sleep(Duration::from_secs(1) / LOOKS_PER_SECOND),
            }
        }
        let _ = child.kill().and_then(|()| child.wait());
        Err(OwnFault::TimedOut.quoting(&format!("{} s", self.seconds)))
    }
}

/// The threads are not scoped, since a process that the command leaves behind can hold its pipes for ever.
#[expect(
    clippy::disallowed_methods,
    reason = "the command line is never built for a browser"
)]
fn talk_to(child: &mut Child, instance: Vec<u8>) -> JoinHandle<Vec<u8>> {
    let mut input = child.stdin.take().expect("it is piped");
    let output = child.stdout.take().expect("it is piped");
    // A command need not read all of it.
    thread::spawn(move || input.write_all(&instance));
    thread::spawn(move || {
        let mut printed = Vec::new();
        let most = circuits_file::most_bytes(Limits::COMMAND_LINE);
        let _ = output.take(most as u64).read_to_end(&mut printed);
        printed
    })
}
