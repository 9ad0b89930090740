//! Charts at the sizes of a printed page.

use lockstep_common::Named;

use super::*;
use crate::scene::print::PrintSize;
use crate::scene::schedule::look::Wishes;
use crate::scene::schedule::{Encoding, View, charts, poster};
use crate::scene::token::Palette;

#[test]
fn on_paper_a_chart_keeps_its_width_and_no_type_is_under_eight_points() {
    let dense = sample(Sample::Cluster, &[]);
    let encoding = Encoding::of(&dense, Wishes::default());
    let panel = || poster::Panel {
        title: "A method with a long name (lp → prefix → greedy)".into(),
        explored: &dense,
        view: View::whole(&dense.timeline, &encoding, Lang::Es),
    };
    let chart = charts::prefix(&[(panel().title, 0, dense.report().unwrap())], Lang::Es);
    let figures: [&dyn Fn(Point) -> Scene; 3] = [
        &|size| poster::draw_within(size, false, &[panel()], None, None),
        &|size| poster::draw_within(size, false, &[panel(), panel()], None, Some("cluster")),
        &|size| chart.draw(size),
    ];

    for (&size, points) in PrintSize::ALL.iter().zip([240.0, 504.0, 384.0]) {
        for figure in figures {
            let printed = size.lay_out(figure);
            let scale = points / printed.scene.size.x;
            assert!(
                printed
                    .svg("", Palette::Colour)
                    .contains(&format!(r#"width="{points}pt""#))
            );
            for (words, text, _) in texts(&printed.scene) {
                assert!(text.size * scale >= 8.0, "{size:?}: {words}");
            }

            let files = printed.tikz("figure", Palette::Colour);
            let picture = String::from_utf8_lossy(&files[0].bytes);
            assert_eq!(picture.matches("includegraphics").count(), files.len() - 1);
            assert!(files[1..].iter().all(|image| picture.contains(&image.name)));
        }
    }
}
