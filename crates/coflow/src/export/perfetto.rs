//! Chrome trace JSON, which Perfetto opens: a process for each core and a thread for each port.

use std::fmt::Arguments;
use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};

use crate::circuits::Circuits;
use crate::network::Network;
use crate::trace::Trace;

const NANOSECONDS_PER_MS: f64 = 1e6;
const NANOSECONDS_PER_MICROSECOND: f64 = 1000.0;
const ALPHABET: usize = 26;

/// `names` are the words for a core, an ingress port and an egress port.
pub fn write_perfetto(
    out: impl Write,
    trace: &Trace,
    network: &Network,
    circuits: &Circuits,
    names: [&str; 3],
) -> io::Result<()> {
    let [core_word, ingress_word, egress_word] = names;
    let ingress_names = trace
        .ingress
        .iter()
        .map(|label| format!("{ingress_word} {label}"));
    let egress_names = trace
        .egress
        .iter()
        .map(|label| format!("{egress_word} {label}"));
    let port_names: Vec<String> = ingress_names.chain(egress_names).collect();

    let mut events = Events {
        out: BufWriter::new(out),
        trace,
        network,
    };
    write!(events.out, r#"{{"displayTimeUnit":"ms","traceEvents":["#)?;
    events.name_tracks(core_word, &port_names)?;
    events.write_circuits(circuits, &port_names)?;
    writeln!(events.out, "\n]}}")?;
    events.out.flush()
}

struct Events<'a, W: Write> {
    out: BufWriter<W>,
    trace: &'a Trace,
    network: &'a Network,
}

/// Perfetto treats id 0 specially and takes a thread's id to be unique across processes.
#[derive(Clone, Copy)]
struct Track {
    pid: usize,
    tid: usize,
}

fn process_id(core: usize) -> usize {
    core + 1
}

impl<W: Write> Events<'_, W> {
    /// `port` counts the ingress ports first.
    fn track(&self, core: usize, port: usize) -> Track {
        let first_thread = self.network.cores() + 1;
        Track {
            pid: process_id(core),
            tid: first_thread + core * self.trace.ports() + port,
        }
    }

    fn name_tracks(&mut self, core_word: &str, port_names: &[String]) -> io::Result<()> {
        for (core, rate) in self.network.rates.iter().enumerate() {
            let pid = process_id(core);
            let args = json!({"name": format!("{core_word} {pid} ({rate} MB/ms)")});
            let event = json!({"ph": "M", "name": "process_name", "pid": pid, "args": args});
            let separator = if core == 0 { "" } else { "," };
            write!(self.out, "{separator}\n{event}")?;

            for (port, name) in port_names.iter().enumerate() {
                let tid = self.track(core, port).tid;
                let args = json!({"name": name});
                let event =
                    json!({"ph": "M", "name": "thread_name", "pid": pid, "tid": tid, "args": args});
                write!(self.out, ",\n{event}")?;
            }
        }
        Ok(())
    }

    /// Each circuit is a reconfiguration and a transfer on the tracks of both its ports.
    fn write_circuits(&mut self, circuits: &Circuits, port_names: &[String]) -> io::Result<()> {
        let quoted_ports: Vec<String> = port_names.iter().map(|name| quoted(name)).collect();
        let coflows = self.trace.coflows.iter().enumerate();
        let quoted_coflows: Vec<String> = coflows
            .map(|(index, coflow)| quoted(&format!("{} ({})", coflow.label, letters(index))))
            .collect();

        for circuit in 0..circuits.len() {
            let core = usize::from(circuits.core[circuit]);
            let ingress = usize::from(circuits.ingress[circuit]);
            let egress = self.trace.ingress.len() + usize::from(circuits.egress[circuit]);
            let name = &quoted_coflows[circuits.coflow[circuit] as usize];
            let size = circuits.size[circuit];

            let start = nanoseconds(circuits.start[circuit]);
            let end = nanoseconds(circuits.end[circuit]);
            let ready = nanoseconds(circuits.start[circuit] + self.network.delta).min(end);

            for (port, peer) in [(ingress, egress), (egress, ingress)] {
                let track = self.track(core, port);
                if ready > start {
                    self.write_slice(track, start, ready, format_args!(r#""name":"δ""#))?;
                }

                let peer = &quoted_ports[peer];
                let fields = format_args!(r#""name":{name},"args":{{"peer":{peer},"MB":{size}}}"#);
                self.write_slice(track, ready, end, fields)?;
            }
        }
        Ok(())
    }

    /// Its times are in nanoseconds, and the format's in microseconds.
    fn write_slice(
        &mut self,
        track: Track,
        from: f64,
        to: f64,
        fields: Arguments,
    ) -> io::Result<()> {
        let Track { pid, tid } = track;
        let [from, duration] = [from, to - from].map(|time| time / NANOSECONDS_PER_MICROSECOND);
        writeln!(self.out, ",")?;
        write!(
            self.out,
            r#"{{"ph":"X","pid":{pid},"tid":{tid},"ts":{from},"dur":{duration},{fields}}}"#
        )
    }
}

/// They are Perfetto's own unit. Rounding each instant, and never a duration, keeps circuits that touch from overlapping.
fn nanoseconds(time: f64) -> f64 {
    (time * NANOSECONDS_PER_MS).round()
}

/// As a JSON string.
fn quoted(text: &str) -> String {
    Value::from(text).to_string()
}

/// a, b, … z, aa, ab: Perfetto colours by name but ignores digits, so numbered coflows would all
/// look alike.
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % ALPHABET) as u8);
    if index < ALPHABET {
        last.into()
    } else {
        format!("{}{last}", letters(index / ALPHABET - 1))
    }
}
