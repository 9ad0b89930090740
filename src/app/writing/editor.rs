//! The editor: a plain text area, whose own letters are transparent, over the same text in colour.

use std::collections::BTreeMap;
use std::ops::Range;

use lockstep_present::scene::sorting::code::LineMark;
use lockstep_present::text::page::write as words;
use lockstep_sorting::language::tidied;
use lockstep_sorting::mistake::{MOST_LINES, Mistake};
use lockstep_sorting::step::Line;
use lockstep_state::writing::typing::{Typed, place_of};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlTextAreaElement};

use super::highlighting::highlighted;
use crate::app::browser::{log_error, text_area};
use crate::app::prelude::*;

/// Kept in sight above and below a line that is scrolled to.
const MARGIN_PIXELS: f64 = 44.0;

#[derive(Properties, PartialEq)]
pub(crate) struct EditorProps {
    pub text: AttrValue,
    pub mistake: Option<Mistake>,
    /// With each new one, the mistake is told under its line, and the caret goes there.
    pub refusals: usize,
    pub marks: BTreeMap<Line, LineMark>,
    pub on_edit: Callback<String>,
}

#[component]
pub(crate) fn Editor(props: &EditorProps) -> Html {
    let lang = use_shell().lang;
    let scroller = use_node_ref();
    let area = use_node_ref();
    // Whoever only passes through with Tab changes nothing.
    let tab_indents = use_store(|| false);
    // A refusal covers the lines under it, and so gives way once the user turns to the text.
    let refusals_seen = use_store(|| 0);
    if props.refusals == 0 {
        refusals_seen.update_quietly(|seen| *seen = 0);
    }
    let refusals = props.refusals;
    let on_turn = refusals_seen.action(move |seen| *seen = refusals);

    use_marks_in_sight(&scroller, &props.marks, props.refusals);
    use_caret_at_mistake(&area, props);

    let oninput = {
        let (on_edit, tab_indents) = (props.on_edit.clone(), tab_indents.clone());
        move |event: InputEvent| {
            tab_indents.update_quietly(|indents| *indents = true);
            on_edit.emit(event.target_unchecked_into::<HtmlTextAreaElement>().value());
        }
    };

    let onkeydown = {
        let (tab_indents, on_turn) = (tab_indents.clone(), on_turn.clone());
        move |event: KeyboardEvent| match event.key().as_str() {
            "ArrowUp" | "ArrowDown" => on_turn.emit(()),
            "Escape" => tab_indents.update_quietly(|indents| *indents = false),
            _ => {
                let stays = indent(&event, tab_indents.get());
                tab_indents.update_quietly(|indents| *indents &= stays);
            }
        }
    };

    let told = props.mistake.as_ref().map(|mistake| mistake.words(lang));
    let is_refused = refusals > refusals_seen.get();
    let tidy = tidied(&props.text);
    let mut lines = tidy.splitn(MOST_LINES + 1, '\n');
    let rows = (0..)
        .zip(lines.by_ref().take(MOST_LINES))
        .map(|(number, text): (Line, _)| {
            let mistake = props
                .mistake
                .as_ref()
                .filter(|mistake| mistake.line == number);
            html! {
                <Row
                    text={text.to_owned()}
                    at_fault={mistake.map(|mistake| mistake.bytes.clone())}
                    refusal={mistake.and(told.clone()).filter(|_| is_refused)}
                    mark={props.marks.get(&number).cloned()}
                />
            }
        });
    let rows: Html = rows.collect();

    html! {
        <>
            <div class="code-editor" ref={scroller}>
                <div>
                    <div class="rows">
                        { rows }
                        if let Some(surplus) = lines.next() { <code aria-hidden="true">{ surplus }</code> }
                    </div>
                    <textarea
                        ref={area}
                        data-testid="program"
                        aria-label={words::PROGRAM.of(lang)}
                        aria-describedby="editor-note"
                        aria-invalid={told.is_some().to_string()}
                        spellcheck="false"
                        autocapitalize="off"
                        autocomplete="off"
                        autocorrect="off"
                        value={&props.text}
                        {oninput}
                        onpaste={paste_tidied}
                        {onkeydown}
                        onclick={tab_indents.action(|indents| *indents = true)}
                        onpointerdown={on_turn.reform(|_| ())}
                        onblur={tab_indents.action(|indents| *indents = false)}
                    />
                </div>
            </div>
            <p id="editor-note" class="editor-note">
                if let Some(told) = told.filter(|_| !is_refused) {
                    // Each edit starts its delay afresh, so that it waits for a pause in the typing.
                    { keyed(props.text.len(), html! { <span class="mistake">{ told }</span> }) }
                } else {
                    <span class="key-hint">{ words::EDITOR_HINT.of(lang) }</span>
                }
            </p>
        </>
    }
}

/// Returns false if the next Tab is to leave the editor.
fn indent(event: &KeyboardEvent, tab_indents: bool) -> bool {
    let area: HtmlTextAreaElement = event.target_unchecked_into();
    let text = area.value();
    let typed = Typed::new(&text, text_area::selection(&area));
    let is_plain =
        !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing());

    let replacement = match event.key().as_str() {
        "Enter" => Some(typed.enter()),
        "Backspace" => typed.backspace(),
        "Tab" if tab_indents && event.shift_key() => typed.shift_tab(),
        "Tab" if tab_indents => typed.tab(),
        _ => None,
    };
    if let Some(replacement) = replacement.filter(|_| is_plain) {
        event.prevent_default();
        log_error(text_area::replace(&area, &replacement));
        return true;
    }

    // One Shift+Tab too many would send what is typed next elsewhere.
    let is_one_too_many =
        tab_indents && event.key() == "Tab" && event.shift_key() && typed.is_in_the_indentation();
    if is_one_too_many {
        event.prevent_default();
    }
    !is_one_too_many
}

/// Text from a slide has spaces that are no spaces.
fn paste_tidied(event: Event) {
    let pasted = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
    let pasted = pasted.and_then(|pasted| pasted.get_data("text/plain").ok());
    let plain = pasted.unwrap_or_default().replace("\r\n", "\n");
    if tidied(&plain) != plain {
        event.prevent_default();
        log_error(text_area::insert(&tidied(&plain)));
    }
}

#[hook]
fn use_caret_at_mistake(area: &NodeRef, props: &EditorProps) {
    let has_opened = use_mut_ref(|| false);
    let place = props
        .mistake
        .as_ref()
        .map(|mistake| place_of(mistake, &props.text));
    let area = area.clone();

    use_effect_with(props.refusals, move |&refusals| {
        let was_asked = has_opened.replace(true) && refusals > 0;
        if let Some((area, place)) = area
            .cast::<HtmlTextAreaElement>()
            .zip(place)
            .filter(|_| was_asked)
        {
            log_error(text_area::select(&area, &(place..place)).and_then(|()| area.focus()));
        }
    });
}

#[hook]
fn use_marks_in_sight(scroller: &NodeRef, marks: &BTreeMap<Line, LineMark>, refusals: usize) {
    let scroller = scroller.clone();
    use_effect_with((marks.clone(), refusals), move |_| {
        let Some(scroller) = scroller.cast::<Element>() else {
            return;
        };
        let Ok(Some(marked)) = scroller.query_selector("[role=alert], .running, .at-fault") else {
            return;
        };

        let (frame, line) = (
            scroller.get_bounding_client_rect(),
            marked.get_bounding_client_rect(),
        );
        let above = (line.top() - MARGIN_PIXELS - frame.top()).min(0.0);
        let below = (line.bottom() + MARGIN_PIXELS - frame.bottom()).max(0.0);
        scroller.scroll_by_with_x_and_y(0.0, above + below);
    });
}

#[derive(Properties, PartialEq)]
struct RowProps {
    text: String,
    at_fault: Option<Range<usize>>,
    refusal: Option<String>,
    mark: Option<LineMark>,
}

#[component]
fn Row(props: &RowProps) -> Html {
    let state = props.mark.as_ref().map(|mark| <&str>::from(mark.state));
    let who = props
        .mark
        .as_ref()
        .map(|mark| &mark.who)
        .filter(|who| !who.is_empty());

    html! {
        <div class={classes!("line", state, props.at_fault.as_ref().map(|_| "mistaken"))}>
            <code aria-hidden="true">
                { highlighted(&props.text, props.at_fault.clone()) }
            </code>
            if let Some(who) = who { <small aria-hidden="true">{ who }</small> }
            if let Some(refusal) = &props.refusal { <p role="alert">{ refusal }</p> }
        </div>
    }
}
