//! The buttons and the number keys that choose the views on stage.

use lockstep_present::catalogue::{Entry, Staging, View};
use lockstep_present::text::page::sorting as words;

use crate::app::prelude::*;

/// By the key's place, since Shift changes its character.
#[hook]
pub(super) fn use_view_keys(entry: Entry, staging: Staging, on_stage: Callback<Option<Staging>>) {
    use_keys(move |event| {
        let digit = event
            .code()
            .strip_prefix("Digit")
            .and_then(|digit| digit.parse().ok());
        let Some(view) = entry
            .views()
            .into_iter()
            .find(|view| Some(view.key()) == digit)
        else {
            return false;
        };
        on_stage.emit(Some(match event.shift_key() {
            true => staging.toggled(view),
            false => Staging::of(view),
        }));
        true
    });
}

/// A view's name shows it alone, and the sign after that puts it beside the other or takes it away.
pub(super) fn view_picker(
    entry: Entry,
    staging: Staging,
    on_stage: &Callback<Option<Staging>>,
    lang: Lang,
) -> Html {
    let buttons = |view: View| {
        let name = entry.name_of(view).of(lang);
        let is_shown = staging.has(view);
        let is_alone = staging == Staging::of(view);
        let sign = if is_shown { Icon::MINUS } else { Icon::PLUS };
        let beside = words::show_beside(name, lang);

        html! {
            <span>
                <button
                    aria-pressed={is_shown.to_string()}
                    title={format!("{name} ({})", view.key())}
                    onclick={on_stage.reform(move |_| Some(Staging::of(view)))}
                >
                    { name }
                </button>
                <button
                    title={beside.clone()}
                    aria-label={beside}
                    disabled={is_alone}
                    onclick={on_stage.reform(move |_| Some(staging.toggled(view)))}
                >
                    { icon(sign) }
                </button>
            </span>
        }
    };

    html! {
        <div class="view-picker" role="group" aria-label={words::ON_STAGE.of(lang)}>
            { for entry.views().into_iter().map(buttons) }
            { icon_button(Icon::CLOSE, words::USUAL_VIEWS.of(lang), "quiet usual", on_stage.reform(|_| None)) }
        </div>
    }
}
