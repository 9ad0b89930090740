//! Figures saved by the command line, read back by programs other than ours.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use tiny_skia::Pixmap;

fn run(program: &str, arguments: &str, input: &[u8]) -> Output {
    let mut child = Command::new(program)
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap_or_else(|error| panic!("{program}: {error}"));
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

fn output_of(program: &str, arguments: &str, input: &[u8]) -> Vec<u8> {
    let output = run(program, arguments, input);
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{arguments}: {complaint}");
    output.stdout
}

const LOCKSTEP: &str = env!("CARGO_BIN_EXE_lockstep");

fn saved(arguments: &str) -> Vec<u8> {
    output_of(LOCKSTEP, arguments, b"")
}

fn saved_text(arguments: &str) -> String {
    String::from_utf8(saved(arguments)).unwrap()
}

fn drawn_by_librsvg(svg: &[u8], zoom: u8) -> Pixmap {
    let png = output_of("rsvg-convert", &format!("--zoom={zoom}"), svg);
    Pixmap::decode_png(&png).unwrap()
}

/// The share of the pixels that are clearly not grey.
fn coloured_share(picture: &Pixmap) -> f64 {
    let is_coloured = |rgba: &&[u8]| rgba[0].abs_diff(rgba[2]).max(rgba[0].abs_diff(rgba[1])) > 30;
    let coloured = picture.data().chunks(4).filter(is_coloured).count();
    coloured as f64 / picture.pixels().len() as f64
}

/// The share of the pixels that clearly differ.
fn differing_share(first: &Pixmap, second: &Pixmap) -> f64 {
    assert_eq!(first.width(), second.width());
    let pairs = first.data().chunks(4).zip(second.data().chunks(4));
    let differing =
        pairs.filter(|(a, b)| (0..3).any(|channel| a[channel].abs_diff(b[channel]) > 60));
    differing.count() as f64 / first.pixels().len() as f64
}

const MAGENTA: [u8; 4] = [255, 0, 255, 255];

fn blots_over_the_letters(svg: &str) -> Pixmap {
    let thickened = svg.replace("<text ", r#"<text stroke="magenta" stroke-width="12" "#);
    drawn_by_librsvg(thickened.as_bytes(), 3)
}

fn blotted(picture: &Pixmap, blots: &Pixmap) -> Pixmap {
    let mut picture = picture.clone();
    for (pixel, blot) in picture.data_mut().chunks_mut(4).zip(blots.data().chunks(4)) {
        if blot == MAGENTA {
            pixel.copy_from_slice(blot);
        }
    }
    picture
}

#[test]
fn librsvg_draws_each_view_as_our_own_png_has_it() {
    let figures = [
        "bitonic-hypercube --figure machine",
        "bitonic-hypercube --figure network,bars",
        "bitonic-merge --figure idea",
        "shearsort --preset zero-one --figure idea",
        "sample --figure idea",
        "odd-even --figure space-time",
        "quicksort-pram --figure machine,code",
    ];
    for figure in figures {
        let sort = format!("sort {figure} --step 2 --no-caption");
        let ours = Pixmap::decode_png(&saved(&format!("{sort} --png -"))).unwrap();
        let svg = saved_text(&format!("{sort} --svg -"));
        let theirs = drawn_by_librsvg(svg.as_bytes(), 3);

        // Its letters are in whatever font the system has, so the room around them is left out.
        let blots = blots_over_the_letters(&svg);
        let differing = differing_share(&blotted(&ours, &blots), &blotted(&theirs, &blots));
        assert!(differing < 0.01, "{figure}: {differing}");
        assert!(differing_share(&theirs, &blots) > 0.0, "{figure}");
        assert!(coloured_share(&theirs) > 0.001, "{figure}");
    }
}

#[test]
fn a_gantt_chart_drawn_as_pixels_is_not_blank_outside_a_browser() {
    let trace = saved("generate --coflows 300 --ports 40");
    let svg = output_of(LOCKSTEP, "schedule - --bound quick --svg -", &trace);
    let svg = String::from_utf8(svg).unwrap();
    // Inkscape reads an image from this attribute only.
    assert!(svg.contains("xlink:href=\"data:image/png"));

    let without_pixels = svg.replace("<image", "<g");
    let [whole, bare] = [svg, without_pixels].map(|svg| drawn_by_librsvg(svg.as_bytes(), 1));
    assert!(differing_share(&whole, &bare) > 0.02);
}

#[test]
fn librsvg_keeps_the_gap_between_a_cores_name_and_its_rate() {
    let svg = saved_text("schedule sample:classroom --svg -");
    let run_together = svg.replace(">\u{a0} ", ">");
    let [apart, joined] = [svg, run_together].map(|svg| drawn_by_librsvg(svg.as_bytes(), 1));
    assert!(differing_share(&apart, &joined) > 0.0);
}

#[test]
fn grey_leaves_no_colour_and_no_caption_leaves_no_sentence() {
    let in_colour = saved_text("sort odd-even --step 2 --svg -");
    let bare = saved_text("sort odd-even --step 2 --svg - --grey --no-caption");
    assert!(in_colour.contains("Step 2 of 8") && !bare.contains("Step 2 of 8"));
    assert!(coloured_share(&drawn_by_librsvg(in_colour.as_bytes(), 1)) > 0.01);
    assert_eq!(coloured_share(&drawn_by_librsvg(bare.as_bytes(), 1)), 0.0);
}

#[test]
fn a_gif_has_a_frame_for_each_step_and_loops() {
    let file = saved("sort odd-even --steps 1-4 --gif -");
    let mut decoder = gif::DecodeOptions::new().read_info(&file[..]).unwrap();
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames.push(frame.buffer.to_vec());
    }

    frames.dedup();
    assert_eq!(frames.len(), 4);
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
}

#[test]
fn tikz_has_an_overlay_for_each_step_of_a_range_and_none_for_one_step() {
    let overlays = saved_text("sort bitonic-merge --steps 1-3 --tikz -");
    assert_eq!(overlays.matches("\\only<").count(), 3);
    assert_eq!(overlays.matches("\\begin{tikzpicture}").count(), 1);
    assert_eq!(overlays.matches('{').count(), overlays.matches('}').count());

    assert!(!saved_text("sort bitonic-merge --step 1 --tikz -").contains("\\only<"));
}

#[test]
fn a_view_that_the_algorithm_lacks_is_refused_with_those_that_it_has() {
    let refused = run(LOCKSTEP, "sort bubble --figure space-time --svg -", b"");
    let message = String::from_utf8(refused.stderr).unwrap();

    assert_eq!((refused.status.code(), refused.stdout.len()), (Some(2), 0));
    assert!(
        message.contains("space-time") && message.contains("machine"),
        "{message}"
    );
}
