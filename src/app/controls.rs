//! The controls that every page is built from.

use web_sys::{File, HtmlDialogElement, HtmlInputElement, HtmlSelectElement};

use super::prelude::*;
use crate::text::spans::Marked;

pub(crate) fn icon_button(picture: Icon, label: &str, class: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! {
        <button class={classes!("square", class)} title={&label} aria-label={&label} {onclick}>
            { icon(picture) }
        </button>
    }
}

/// Takes a setting's name and its new value as text.
pub(crate) type OnSet = Callback<(String, String)>;

pub(crate) fn setter(on_set: &OnSet, name: impl Into<String>) -> Callback<String> {
    let name = name.into();
    on_set.reform(move |text| (name.clone(), text))
}

pub(crate) fn labelled(label: &str, control: Html) -> Html {
    html! { <label class="field"><span>{ label }</span>{ control }</label> }
}

/// A row of buttons of which one is pressed.
pub(crate) fn segmented<T: Clone + PartialEq + 'static>(
    label: &str,
    choices: Vec<(T, String)>,
    chosen: &T,
    on_choose: &Callback<T>,
) -> Html {
    let button = |(value, name): (T, String)| {
        let is_chosen = (value == *chosen).to_string();
        html! { <button aria-pressed={is_chosen} onclick={on_choose.reform(move |_| value.clone())}>{ name }</button> }
    };
    html! {
        <div class="segmented" role="group" aria-label={label.to_owned()}>{ for choices.into_iter().map(button) }</div>
    }
}

pub(crate) fn marked(sentence: &Marked) -> Html {
    let span = |span: crate::text::spans::Span| {
        let class =
            classes!(span.strong.then_some("strong"), span.active.then_some("act"), span.code.then_some("code"));
        html! { <span {class}>{ span.text }</span> }
    };
    sentence.spans().into_iter().map(span).collect()
}

/// The step's sentence. A long one is set smaller, so that the figure under it never moves.
pub(crate) fn narration(sentence: &Marked) -> Html {
    let length = sentence.plain().chars().count();
    let class = classes!("narration", (length > 128).then_some("long"), (length > 165).then_some("longer"));
    html! { <p {class} data-testid="narration" aria-live="polite" aria-atomic="true">{ marked(sentence) }</p> }
}

pub(crate) fn alert(message: Option<String>, on_close: Callback<MouseEvent>, lang: Lang) -> Html {
    html! {
        if let Some(message) = message {
            <div class="alert" role="alert">
                { icon(Icon::WARNING) }
                <p>{ message }</p>
                { icon_button(Icon::CLOSE, common::CLOSE.of(lang), "quiet", on_close) }
            </div>
        }
    }
}

/// Stands in for a run that failed to load.
pub(crate) fn try_again(onclick: Callback<MouseEvent>, lang: Lang) -> Html {
    html! { <button class="try-again" {onclick}>{ common::TRY_AGAIN.of(lang) }</button> }
}

/// `share` is None where it is not known how far the work is.
pub(crate) fn progress(what: String, share: Option<f64>, on_cancel: Callback<MouseEvent>, lang: Lang) -> Html {
    html! {
        <div class="progress" data-testid="progress">
            <span role="status">{ &what }</span>
            <progress aria-label={what} value={share.map(|share| share.to_string())} />
            <button class="small" onclick={on_cancel}>{ common::CANCEL.of(lang) }</button>
        </div>
    }
}

fn on_chosen(on_file: &Callback<File>) -> Callback<Event> {
    let on_file = on_file.clone();
    Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| on_file.emit(file));
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    })
}

pub(crate) fn file_button(text: &str, on_file: &Callback<File>) -> Html {
    html! { <label class="button">{ text }<input type="file" class="unseen" onchange={on_chosen(on_file)} /></label> }
}

/// Takes a file dropped anywhere on the page.
#[hook]
pub(crate) fn use_dropped_file(on_file: Callback<File>) {
    use_window_event("dragover", Event::prevent_default);
    use_window_event("drop", move |event| {
        let dropped = wasm_bindgen::JsCast::unchecked_ref::<DragEvent>(event).data_transfer();
        if let Some(file) = dropped.and_then(|dropped| dropped.files()?.get(0)) {
            event.prevent_default();
            on_file.emit(file);
        }
    });
}

pub(crate) fn checkbox(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />
            { label }
        </label>
    }
}

/// A choice as (value, name); one with an empty name starts a group, and its value is the group's title.
pub(crate) type MenuItem = (String, String);

#[derive(Properties, PartialEq)]
pub(crate) struct MenuProps {
    pub label: AttrValue,
    pub items: Vec<MenuItem>,
    pub value: AttrValue,
    pub on_choose: Callback<String>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub(crate) fn Menu(props: &MenuProps) -> Html {
    let (node, redraw) = (use_node_ref(), use_force_update());
    let (select, value) = (node.clone(), props.value.clone());
    // The browser's own selection outlives a render, so a refused choice has to be put back.
    use_effect(move || select.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(&value)));
    let on_choose = props.on_choose.clone();
    let onchange = move |event: Event| {
        on_choose.emit(event.target_unchecked_into::<HtmlSelectElement>().value());
        redraw.force_update();
    };
    let option = |(value, name): &MenuItem| html! { <option value={value.clone()}>{ name }</option> };
    let group = |items: &[MenuItem]| match items {
        [(title, name), rest @ ..] if name.is_empty() => {
            html! { <optgroup label={title.clone()}>{ for rest.iter().map(option) }</optgroup> }
        }
        _ => items.iter().map(option).collect(),
    };
    html! {
        <select ref={node} aria-label={&props.label} title={&props.label} disabled={props.disabled} {onchange}>
            { for props.items.chunk_by(|_, next| !next.1.is_empty()).map(group) }
        </select>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Called on Enter or on leaving the field.
    pub on_commit: Callback<String>,
    #[prop_or_default]
    pub prefix: Option<AttrValue>,
    #[prop_or_default]
    pub unit: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
}

/// What was typed stays in the field until `value` changes, so a refusal loses nothing.
#[component]
pub(crate) fn Field(props: &FieldProps) -> Html {
    let node = use_node_ref();
    let input = node.clone();
    use_effect_with(props.value.clone(), move |value| {
        input.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(value))
    });
    let onchange = props.on_commit.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    // Enter also hands the keyboard back to the figure, for a clicker.
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" {
            let _ = event.target_unchecked_into::<HtmlInputElement>().blur();
        }
    };
    html! {
        <span class={classes!("input", props.class.clone())} title={&props.label}>
            if let Some(prefix) = &props.prefix { <small>{ prefix }</small> }
            <input
                ref={node}
                type="text"
                aria-label={&props.label}
                placeholder={props.placeholder.clone()}
                spellcheck="false"
                autocomplete="off"
                {onchange}
                {onkeydown}
            />
            if let Some(unit) = &props.unit { <small>{ unit }</small> }
        </span>
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Open for as long as it is rendered.
#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let (node, lang) = (use_node_ref(), use_shell().lang);
    use_effect_with(node.clone(), |node| drop(node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal())));
    let dialog = node.clone();
    let close = Callback::from(move |_| dialog.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close));
    html! {
        <dialog ref={node} aria-label={&props.title} onclose={props.on_close.reform(|_| ())}>
            <header>
                <h2>{ &props.title }</h2>
                { icon_button(Icon::CLOSE, common::CLOSE.of(lang), "quiet", close) }
            </header>
            { props.children.clone() }
        </dialog>
    }
}
