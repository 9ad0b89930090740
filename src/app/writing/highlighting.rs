//! A program's text, in colour.

use std::ops::Range;

use lockstep_sorting::language::{Class, classes_in};
use yew::prelude::*;

fn class_name(class: Class) -> Option<&'static str> {
    match class {
        Class::Keyword => Some("keyword"),
        Class::Call => Some("call"),
        Class::Number => Some("number"),
        Class::Comment => Some("comment"),
        Class::Name | Class::Sign | Class::Stray => None,
    }
}

/// The bytes `at_fault` are underlined, or if there are none, their place is marked.
pub(super) fn highlighted(line: &str, at_fault: Option<Range<usize>>) -> Html {
    let classes = classes_in(line);
    let coloured = |part: Range<usize>| {
        let mut pieces = Vec::new();
        let mut done = part.start;
        for (bytes, class) in classes
            .iter()
            .filter(|(bytes, _)| part.contains(&bytes.start))
        {
            let end = bytes.end.min(part.end);
            pieces.push(Html::from(&line[done..bytes.start]));
            pieces.push(
                html! { <span class={class_name(*class)}>{ &line[bytes.start..end] }</span> },
            );
            done = end;
        }
        pieces.push(Html::from(&line[done..part.end]));
        Html::from_iter(pieces)
    };

    match at_fault.filter(|bytes| line.get(bytes.clone()).is_some()) {
        None => coloured(0..line.len()),
        Some(bytes) => html! {
            <>
                { coloured(0..bytes.start) }
                <u class={bytes.is_empty().then_some("gap")}>{ coloured(bytes.clone()) }</u>
                { coloured(bytes.end..line.len()) }
            </>
        },
    }
}

/// Its code alone, as a picture.
pub(crate) fn excerpt(text: &str) -> Html {
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    html! {
        <pre class="excerpt" aria-hidden="true">
            for line in text.lines().filter(is_code) { <div>{ highlighted(line, None) }</div> }
        </pre>
    }
}
