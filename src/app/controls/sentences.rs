//! Sentences with emphasis.

use lockstep_present::text::spans::{Marked, Span};
use yew::prelude::*;

/// Past these many characters, the narration is set one size smaller, and then another.
const LONG: usize = 128;
const LONGER: usize = 165;

pub(crate) fn marked(sentence: &Marked) -> Html {
    let styled = |span: Span| {
        let class = classes!(
            span.strong.then_some("strong"),
            span.active.then_some("act"),
            span.code.then_some("code"),
        );
        html! { <span {class}>{ span.text }</span> }
    };
    sentence.spans().into_iter().map(styled).collect()
}

/// The step's sentence. Its box has a fixed height, so that the figure under it never moves.
pub(crate) fn narration(sentence: &Marked) -> Html {
    let length = sentence.plain().chars().count();
    let class = classes!(
        "narration",
        (length > LONG).then_some("long"),
        (length > LONGER).then_some("longer"),
    );

    html! {
        <p {class} data-testid="narration" aria-live="polite" aria-atomic="true">
            { marked(sentence) }
        </p>
    }
}
