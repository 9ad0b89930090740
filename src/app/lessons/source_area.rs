//! A lesson's text: a plain text area, over an unseen copy that numbers and marks its lines.

use std::ops::Range;

use lockstep_present::text::page::author as words;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlTextAreaElement};

use crate::app::browser::{log_error, text_area};
use crate::app::prelude::*;

/// Kept in sight above a line that is scrolled to.
const MARGIN_PIXELS: i32 = 40;
/// Any further lines are in the text, but have no numbers.
const MOST_NUMBERED: usize = 5000;

#[derive(Properties, PartialEq)]
pub(super) struct SourceAreaProps {
    pub area: NodeRef,
    pub text: AttrValue,
    /// The lines of the slide that is shown.
    pub current: Range<usize>,
    pub mistaken: Vec<usize>,
    pub on_edit: Callback<String>,
    /// With its line, once any edit has been read.
    pub on_caret: Callback<usize>,
}

#[component]
pub(super) fn SourceArea(props: &SourceAreaProps) -> Html {
    let lang = use_shell().lang;
    let scroller = use_node_ref();

    let (area, on_caret) = (props.area.clone(), props.on_caret.clone());
    let follow_caret = Callback::from(move |()| {
        let has_focus = |area: &HtmlTextAreaElement| area.matches(":focus").unwrap_or(false);
        if let Some(area) = area.cast().filter(has_focus) {
            on_caret.emit(caret_line(&area));
        }
    });
    let after_edit = follow_caret.clone();
    use_effect_with(props.text.clone(), move |_| after_edit.emit(()));

    let (shown, area) = (scroller.clone(), props.area.clone());
    use_effect_with(props.current.start, move |_| {
        let is_typing = area
            .cast::<Element>()
            .is_some_and(|area| area.matches(":focus").unwrap_or(false));
        if !is_typing {
            scroll_to_current(&shown);
        }
    });

    let mut lines = props.text.splitn(MOST_NUMBERED + 1, '\n');
    let row = |(line, text): (usize, &str)| {
        let class = classes!(
            "line",
            props.current.contains(&line).then_some("current"),
            props.mistaken.contains(&line).then_some("at-fault"),
        );
        html! { <div {class}><code>{ text }</code></div> }
    };
    let rows: Html = lines
        .by_ref()
        .take(MOST_NUMBERED)
        .enumerate()
        .map(row)
        .collect();
    let typed = |event: InputEvent| event.target_unchecked_into::<HtmlTextAreaElement>().value();

    html! {
        <div class="code-editor" ref={scroller}>
            <div>
                <div class="rows" aria-hidden="true">
                    { rows }
                    if let Some(surplus) = lines.next() { <code>{ surplus }</code> }
                </div>
                <textarea
                    ref={&props.area}
                    data-testid="lesson-source"
                    aria-label={words::LESSON_TEXT.of(lang)}
                    spellcheck="false"
                    autocapitalize="off"
                    value={&props.text}
                    oninput={props.on_edit.reform(typed)}
                    onkeyup={follow_caret.reform(|_| ())}
                    onclick={follow_caret.reform(|_| ())}
                    onfocus={follow_caret.reform(|_| ())}
                />
            </div>
        </div>
    }
}

fn scroll_to_current(scroller: &NodeRef) {
    let Some(scroller) = scroller.cast::<Element>() else {
        return;
    };
    if let Ok(Some(first)) = scroller.query_selector(".current") {
        let top = first.unchecked_ref::<HtmlElement>().offset_top();
        scroller.set_scroll_top(top - MARGIN_PIXELS);
    }
}

pub(super) fn caret_line(area: &HtmlTextAreaElement) -> usize {
    let text = area.value();
    let before = text.encode_utf16().take(text_area::selection(area).end);
    before.filter(|&unit| unit == u16::from(b'\n')).count()
}

/// The caret goes to its end.
pub(super) fn go_to_line(area: &NodeRef, line: usize) {
    let Some(area) = area.cast::<HtmlTextAreaElement>() else {
        return;
    };
    let text = area.value();
    let lengths = text
        .split('\n')
        .take(line + 1)
        .map(|line| line.encode_utf16().count() + 1);
    let end = lengths.sum::<usize>() - 1;
    log_error(text_area::select(&area, &(end..end)).and_then(|()| area.focus()));
}
