//! What a person is told about a trace or a schedule that is at fault.

use lockstep_coflow::job::source::Source;
use lockstep_coflow::job::verify::{VerifyRequest, verify};
use lockstep_coflow::limits::Limits;
use lockstep_coflow::refusal::Refusal;
use lockstep_coflow::settings::Settings;
use lockstep_common::{Named, Random};
use lockstep_present::text::{Lang, Worded};

const TABLE: &str = "coflow,src,dst,size,release\na,1,1,100,0\na,1,2,40,0\nb,2,2,60,5\n";

fn refusal_of(bytes: &[u8]) -> Option<Refusal> {
    Source::File(bytes.to_vec())
        .load(&Default::default(), &mut |_| {})
        .err()
}

#[test]
fn a_refusal_gives_the_line_the_text_the_cause_and_the_remedy() {
    let refusal = refusal_of(TABLE.replace("60", "lots").as_bytes()).unwrap();

    assert_eq!(
        refusal.words(Lang::En),
        "line 4, “lots”: the size is not a number. Write a plain number, such as 12.5."
    );
    assert_eq!(
        refusal.words(Lang::Es),
        "línea 4, «lots»: el tamaño no es un número. Escribe solo un número, como 12,5."
    );
}

#[test]
fn whatever_damage_is_refused_is_refused_in_whole_sentences() {
    let traces = [
        "",
        TABLE,
        "3 2\n7 0 2 1 2 1 3:20\n9 30 1 2 1 1:2.5\n",
        "7\t0\t2\t1\t1,2#3:20\n9 30 1 1 2#1:2.5\n",
        "3 2\n7 0 2 9 9 1 3 10 2 3 10\n9 30 1 1 1 2 1 2.5\n",
        "0\n1\n\n7 1 0 99 1\n71 10 2 1 3\n\n1\n1 1\n",
    ];
    let debris = b"0123456789e.,;:#\"| \n\t(-\0\x1b\xf1\xff";
    let mut random = Random::new(1, 0);
    let mut refused = 0;

    for trace in traces.iter().cycle().take(3000) {
        let mut bytes = trace.as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let start = random.below(bytes.len() + 1);
            let end = bytes.len().min(start + random.below(4));
            let patch: Vec<_> = (0..random.below(6))
                .map(|_| debris[random.below(debris.len())])
                .collect();
            bytes.splice(start..end, patch);
        }

        if let Some(refusal) = refusal_of(&bytes) {
            refused += 1;
            for &lang in Lang::ALL {
                assert!(refusal.words(lang).ends_with('.'), "{refusal:?}");
            }
        }
    }
    assert!(refused > 1000, "{refused}");
}

#[test]
fn a_violation_names_its_port_time_and_circuits() {
    let circuits = "coflow,src,dst,core,start,end,size\n\
                    a,1,1,1,0,12,100\na,1,2,1,13,19,40\nb,2,2,1,6,14,60\n";
    let request = VerifyRequest {
        solved: None,
        settings: Settings {
            rates: vec![10.0, 20.0],
            delta: 2.0,
            ..Settings::default()
        },
        limits: Limits::BROWSER,
        allow_cuts: false,
    };
    let verdict = verify(
        &Source::File(TABLE.into()),
        circuits.as_bytes(),
        request,
        &mut |_| {},
    );

    assert_eq!(
        verdict.unwrap().violations[0].words(Lang::En),
        "lines 4 and 3: egress port 2 of core 1 is in two circuits at 13 ms, \
         when flow 1 → 2 of coflow a starts."
    );
}
