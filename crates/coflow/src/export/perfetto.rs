//! Chrome trace JSON, which Perfetto opens: a process for each core and a thread for each port.

use std::io::{self, BufWriter, Write};

use serde_json::{Value, json};

use crate::circuits::Circuits;
use crate::network::Network;
use crate::trace::Trace;

/// `names` are the words for a core, an ingress port and an egress port.
pub fn write_perfetto(
    out: impl Write,
    trace: &Trace,
    network: &Network,
    circuits: &Circuits,
    names: [&str; 3],
) -> io::Result<()> {
    let (mut out, [core_name, ingress_name, egress_name]) = (BufWriter::new(out), names);
    // Perfetto treats id 0 specially and takes a thread's id to be unique across processes.
    let thread = |core: usize, port: usize| network.cores() + 1 + core * trace.ports() + port;
    let ports = trace
        .ingress
        .iter()
        .map(|label| format!("{ingress_name} {label}"))
        .chain(
            trace
                .egress
                .iter()
                .map(|label| format!("{egress_name} {label}")),
        );
    let ports: Vec<String> = ports.collect();
    write!(out, r#"{{"displayTimeUnit":"ms","traceEvents":["#)?;
    for (core, rate) in network.rates.iter().enumerate() {
        let (pid, separator) = (core + 1, if core == 0 { "" } else { "," });
        let name = format!("{core_name} {pid} ({rate} MB/ms)");
        write!(
            out,
            "{separator}\n{}",
            json!({"ph": "M", "name": "process_name", "pid": pid, "args": {"name": name}})
        )?;
        for (port, name) in ports.iter().enumerate() {
            let tid = thread(core, port);
            write!(
                out,
                ",\n{}",
                json!({"ph": "M", "name": "thread_name", "pid": pid, "tid": tid, "args": {"name": name}})
            )?;
        }
    }
    let quoted = |text: &str| Value::from(text).to_string();
    let names = trace
        .coflows
        .iter()
        .enumerate()
        .map(|(index, coflow)| quoted(&format!("{} ({})", coflow.label, letters(index))));
    let (names, ports): (Vec<String>, Vec<String>) = (
        names.collect(),
        ports.iter().map(|port| quoted(port)).collect(),
    );
    // Rounding each instant, and never a duration, keeps circuits that touch from overlapping.
    let microseconds = |time: f64| (time * 1000.0).round();
    for circuit in 0..circuits.len() {
        let (core, name, size) = (
            usize::from(circuits.core[circuit]),
            &names[circuits.coflow[circuit] as usize],
            circuits.size[circuit],
        );
        let (start, end) = (
            microseconds(circuits.start[circuit]),
            microseconds(circuits.end[circuit]),
        );
        let sending = microseconds(circuits.start[circuit] + network.delta).min(end);
        let (ingress, egress) = (
            usize::from(circuits.ingress[circuit]),
            trace.ingress.len() + usize::from(circuits.egress[circuit]),
        );
        for (port, peer) in [(ingress, &ports[egress]), (egress, &ports[ingress])] {
            let (pid, tid) = (core + 1, thread(core, port));
            let mut slice = |from: f64, to: f64, rest: std::fmt::Arguments| {
                write!(
                    out,
                    ",\n{{\"ph\":\"X\",\"pid\":{pid},\"tid\":{tid},\"ts\":{from},\"dur\":{},{rest}}}",
                    to - from
                )
            };
            if sending > start {
                slice(start, sending, format_args!(r#""name":"δ""#))?;
            }
            slice(
                sending,
                end,
                format_args!(r#""name":{name},"args":{{"peer":{peer},"MB":{size}}}"#),
            )?;
        }
    }
    writeln!(out, "\n]}}")?;
    out.flush()
}

/// a, b, … z, aa, ab: Perfetto colours by name but ignores digits, so numbered coflows would all look alike.
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 {
        last.into()
    } else {
        format!("{}{last}", letters(index / 26 - 1))
    }
}
