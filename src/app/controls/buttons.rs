//! Things to press.

use lockstep_present::saved::link::Link;
use lockstep_present::text::{Lang, Phrase};
use web_sys::{File, HtmlInputElement};
use yew::prelude::*;

use crate::app::browser::files_in;
use crate::app::icons::{Icon, icon};

pub(crate) fn icon_button(
    picture: Icon,
    label: &str,
    class: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    let label = AttrValue::from(label.to_owned());
    html! {
        <button class={classes!("square", class)} title={&label} aria-label={&label} {onclick}>
            { icon(picture) }
        </button>
    }
}

pub(crate) fn link_button(link: &Link, name: Phrase, lang: Lang) -> Html {
    html! { <a class="button" href={link.fragment()}>{ name.of(lang) }</a> }
}

/// A row of buttons of which one is pressed. Each choice is a value and its name.
pub(crate) fn segmented<T: Copy + PartialEq + 'static>(
    label: &str,
    choices: impl IntoIterator<Item = (T, impl Into<String>)>,
    chosen: Option<T>,
    on_choose: Callback<T>,
) -> Html {
    let buttons = choices.into_iter().map(|(value, name)| {
        let is_chosen = Some(value) == chosen;
        let onclick = on_choose.reform(move |_| value);
        html! { <button aria-pressed={is_chosen.to_string()} {onclick}>{ name.into() }</button> }
    });

    html! {
        <div class="segmented" role="group" aria-label={label.to_owned()}>{ for buttons }</div>
    }
}

pub(crate) fn checkbox(label: &str, checked: bool, on_change: Callback<bool>) -> Html {
    html! {
        <label class="check">
            <input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />
            { label }
        </label>
    }
}

pub(crate) fn file_button(text: &str, multiple: bool, on_files: Callback<Vec<File>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = files_in(input.files()) {
            on_files.emit(files);
        }
        // Otherwise choosing the same file again, after mending it, would do nothing.
        input.set_value("");
    };

    html! {
        <label class="button">{ text }<input type="file" class="unseen" {multiple} {onchange} /></label>
    }
}
