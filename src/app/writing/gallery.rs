//! The programs to start from: the user's drafts, and the gallery's shelves.

use lockstep_present::catalogue::gallery::{Example, Shelf};
use lockstep_present::saved::drafts::title_of;
use lockstep_present::saved::write_link;
use lockstep_present::text::page::write as words;

use super::files::stored_drafts;
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(super) struct GalleryProps {
    pub on_close: Callback<()>,
}

#[component]
pub(super) fn Gallery(GalleryProps { on_close }: &GalleryProps) -> Html {
    let lang = use_shell().lang;
    // The link may be the address already, and then no new page opens.
    let item = |link: Link, name: Html| {
        html! { <li><a class="button" href={link.fragment()} onclick={on_close.reform(|_| ())}>{ name }</a></li> }
    };

    let stored = stored_drafts();
    let draft = |text: &String| {
        let size = words::draft_size(text.lines().count(), lang);
        let name = html! { <><span title={text.clone()}>{ title_of(text) }</span><small>{ size }</small></> };
        item(write_link::to_text(text, &Parameters::default()), name)
    };
    let drafts: Vec<_> = stored.texts.iter().map(draft).collect();

    let example = |example: &Example| {
        let name = html! {
            <>
                { example.title().of(lang) }
                if stored.solved.contains(example.id) {
                    <small class="ok">{ icon(Icon::TICK) }{ words::SOLVED.of(lang) }</small>
                }
            </>
        };
        item(write_link::to_example(example), name)
    };
    let examples_on = |own: &Shelf| shelf(own.words(), own.examples().map(example).collect(), lang);

    html! {
        <Dialog title={words::GALLERY.of(lang)} class="programs" {on_close}>
            if !drafts.is_empty() { { shelf((words::DRAFTS, words::DRAFTS_HINT), drafts, lang) } }
            { for Shelf::ALL.iter().map(examples_on) }
        </Dialog>
    }
}

fn shelf((name, hint): (Phrase, Phrase), items: Vec<Html>, lang: Lang) -> Html {
    html! {
        <section>
            <h3>{ name.of(lang) }{ " " }<small>{ hint.of(lang) }</small></h3>
            <ul>{ for items }</ul>
        </section>
    }
}
