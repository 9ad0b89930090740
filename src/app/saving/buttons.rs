//! The buttons beside a figure that save it.

use lockstep_present::text::page::export as words;

use super::dialog::SaveDialog;
use super::saveable::{Saveable, Style};
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct SaveButtonsProps {
    pub figure: Saveable,
}

#[component]
pub(crate) fn SaveButtons(SaveButtonsProps { figure }: &SaveButtonsProps) -> Html {
    let lang = use_shell().lang;
    let is_open = use_store(|| false);

    let button = |text: &str, label: Phrase, save: fn(&Saveable, Style)| {
        let figure = figure.clone();
        let label = label.of(lang);
        let onclick = move |_| save(&figure, Style::USUAL);
        html! { <button class="quiet small" title={label} aria-label={label} {onclick}>{ text }</button> }
    };
    let on_more = is_open.action(|is_open| *is_open = true);

    html! {
        <span class="saves">
            { button("SVG", common::SAVE_SVG, Saveable::save_as_svg) }
            { button("PNG", common::SAVE_PNG, Saveable::save_as_png) }
            { icon_button(Icon::DOWNLOAD, words::MORE_WAYS.of(lang), "quiet small", on_more) }
            if is_open.get() {
                <SaveDialog figure={figure.clone()} on_close={is_open.action(|is_open| *is_open = false)} />
            }
        </span>
    }
}
