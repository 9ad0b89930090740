//! Notices, and work in progress.

use lockstep_present::text::page::shell as words;
use lockstep_present::text::{Lang, Worded};
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::buttons::icon_button;
use crate::app::icons::{Icon, icon};

pub(crate) fn alert(
    notice: Option<&impl Worded>,
    on_close: Callback<MouseEvent>,
    lang: Lang,
) -> Html {
    html! {
        if let Some(notice) = notice {
            <div class="alert" role="alert">
                { icon(Icon::WARNING) }
                <p>{ notice.words(lang) }</p>
                { icon_button(Icon::CLOSE, words::CLOSE.of(lang), "quiet", on_close) }
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
pub(crate) struct ResponseProps {
    pub children: Html,
}

/// What answers a button. It scrolls into view as it appears, since on a phone it may be below the fold.
#[component]
pub(crate) fn Response(ResponseProps { children }: &ResponseProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        if let Some(element) = node.cast::<Element>() {
            element.scroll_into_view_with_scroll_into_view_options(&options);
        }
    });
    html! { <div class="response" ref={node}>{ children.clone() }</div> }
}

/// A remark that stands beside a result, and cannot be closed.
pub(crate) fn warning(text: &str) -> Html {
    html! { <p class="note">{ icon(Icon::WARNING) }{ text }</p> }
}

/// Stands in for a run that failed to load.
pub(crate) fn try_again(onclick: Callback<MouseEvent>, lang: Lang) -> Html {
    html! { <button class="try-again" {onclick}>{ words::TRY_AGAIN.of(lang) }</button> }
}

/// `share` is None where it is not known how far the work is.
pub(crate) fn progress(
    what: &str,
    share: Option<f64>,
    on_cancel: Callback<MouseEvent>,
    lang: Lang,
) -> Html {
    html! {
        <div class="progress" data-testid="progress">
            <span role="status">{ what }</span>
            <progress aria-label={what.to_owned()} value={share.map(|share| share.to_string())} />
            <button class="small" onclick={on_cancel}>{ words::CANCEL.of(lang) }</button>
        </div>
    }
}

/// For `done` jobs of `total`, which `describe` puts into words.
pub(crate) fn counted_progress(
    describe: fn(usize, usize, Lang) -> String,
    done: usize,
    total: usize,
    on_cancel: Callback<MouseEvent>,
    lang: Lang,
) -> Html {
    let share = done as f64 / total as f64;
    progress(&describe(done, total, lang), Some(share), on_cancel, lang)
}
