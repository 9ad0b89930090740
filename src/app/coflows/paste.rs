//! Cells from a spreadsheet, pasted as a trace.

use lockstep_present::text::page::import as words;
use lockstep_state::coflows::{FileContent, Slot, Upload};
use web_sys::HtmlTextAreaElement;

use super::uploads::Bench;
use crate::app::prelude::*;
use crate::worker::BrowserFile;

pub(super) fn on_paste(store: &Store<Bench>, lang: Lang) -> Callback<String> {
    store.on(move |bench, text: String| {
        let name = words::PASTED.of(lang).into();
        let upload = Upload {
            slot: Slot::Trace,
            files: vec![(name, BrowserFile::from_bytes(text.as_bytes()))],
            is_pasted: true,
        };
        let number = bench.begin_upload();
        bench.finish_upload(number, upload);
    })
}

#[derive(Properties, PartialEq)]
pub(super) struct PasteButtonProps {
    pub store: Store<Bench>,
}

/// Opens a box to paste in. Its text is still there the next time, to be mended.
#[component]
pub(super) fn PasteButton(PasteButtonProps { store }: &PasteButtonProps) -> Html {
    let lang = use_shell().lang;
    let is_open = use_store(|| false);
    let text = use_store(String::new);

    let oninput = text.on(|text, event: InputEvent| {
        *text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
    });
    let on_continue = {
        let text = text.clone();
        let on_paste = on_paste(store, lang);
        is_open.action(move |is_open| {
            *is_open = false;
            on_paste.emit(text.get());
        })
    };
    let is_blank = text.read(|text| text.trim().is_empty());
    let title = words::PASTE_TITLE.of(lang);

    html! {
        <>
            <button {title} onclick={is_open.action(|is_open| *is_open = true)}>
                { words::PASTE.of(lang) }
            </button>
            if is_open.get() {
                <Dialog {title} on_close={is_open.action(|is_open| *is_open = false)}>
                    <p>{ words::PASTE_HINT.of(lang) }</p>
                    <textarea
                        aria-label={words::PASTED.of(lang)}
                        rows="10"
                        wrap="off"
                        spellcheck="false"
                        autofocus=true
                        value={text.get()}
                        {oninput}
                    />
                    <footer>
                        <button class="primary" disabled={is_blank} onclick={on_continue}>
                            { words::CONTINUE.of(lang) }
                        </button>
                    </footer>
                </Dialog>
            }
        </>
    }
}
