//! The whole language, beside the editor.

use lockstep_present::text::page::write as words;
use lockstep_present::text::sorting::programs::reference::{Section, sections};
use lockstep_present::text::spans::Marked;

use super::highlighting::highlighted;
use crate::app::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct ReferenceProps {
    pub is_for_a_network: bool,
}

#[component]
pub(crate) fn Reference(props: &ReferenceProps) -> Html {
    let lang = use_shell().lang;
    html! {
        <aside class="reference" tabindex="0" aria-label={words::REFERENCE.of(lang)} data-testid="reference">
            { for sections(props.is_for_a_network).into_iter().map(|part| section(part, lang)) }
        </aside>
    }
}

fn section(section: &Section, lang: Lang) -> Html {
    let told = |phrase: Phrase| marked(&Marked(phrase.of(lang).into()));
    html! {
        <section>
            <h2>{ section.title.of(lang) }</h2>
            <p>{ told(section.introduction) }</p>
            <dl>
                for row in section.rows {
                    <dt>for line in row.code.lines() { <code>{ highlighted(line, None) }</code> }</dt>
                    <dd>{ told(row.meaning) }</dd>
                }
            </dl>
        </section>
    }
}
