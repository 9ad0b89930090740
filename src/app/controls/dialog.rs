//! A modal dialog.

use lockstep_present::text::page::shell as words;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::buttons::icon_button;
use crate::app::icons::Icon;
use crate::app::shell::use_shell;

#[derive(Properties, PartialEq)]
pub(crate) struct DialogProps {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// Open for as long as it is rendered.
#[component]
pub(crate) fn Dialog(props: &DialogProps) -> Html {
    let lang = use_shell().lang;
    let node = use_node_ref();

    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
        }
    });

    // The browser closes it, as it does on Escape, and so gives the focus back.
    let dialog = node.clone();
    let close = Callback::from(move |_| {
        if let Some(dialog) = dialog.cast::<HtmlDialogElement>() {
            dialog.close();
        }
    });

    html! {
        <dialog
            ref={node}
            class={props.class.clone()}
            aria-label={&props.title}
            onclose={props.on_close.reform(|_| ())}
        >
            <header>
                <h2>{ &props.title }</h2>
                { icon_button(Icon::CLOSE, words::CLOSE.of(lang), "quiet", close) }
            </header>
            { props.children.clone() }
        </dialog>
    }
}
