//! The controls that the cost and comparison pages share: two algorithms, and examples worth trying.

use super::settings;
use crate::app::prelude::*;
use crate::saved::pair_link::{Pair, SIDES};
use crate::text::page::studies as words;

/// Each with its two algorithms, and what it adds on the comparison page and on the cost page.
const STORIES: [(Phrase, &str, [&str; 2]); 3] = [
    (words::MESH_STORY, "a=bitonic-hypercube&b=bitonic-mesh", ["", "&preset=random&n=1024&against=p"]),
    (words::SKEW_STORY, "a=bucket-parallel&b=sample&preset=skewed", ["&n=48&p=4", "&against=p"]),
    (
        words::PIVOT_STORY,
        "a=quicksort-hypercube&a.pivot=smallest&b=quicksort-hypercube",
        ["", "&preset=random&against=p"],
    ),
];

pub(super) fn algorithm_menus(pair: &Pair, on_set: &OnSet, lang: Lang) -> Html {
    let side = |((side, request), label): ((&str, _), Phrase)| {
        html! {
            <div class="row">
                { labelled(label.of(lang), settings::algorithm_menu(label, request, setter(on_set, side), lang)) }
                { settings::option_menus(request, &format!("{side}."), on_set, lang) }
            </div>
        }
    };
    SIDES.into_iter().zip(&pair.0).zip([words::FIRST, words::SECOND]).map(side).collect()
}

pub(super) fn stories(path: &str, lang: Lang) -> Html {
    let story = |(name, pair, more): (Phrase, &str, [&str; 2])| {
        html! {
            <a class="button small" href={format!("#/{path}?{pair}{}", more[usize::from(path == "cost")])}>
                { name.of(lang) }
            </a>
        }
    };
    html! { <div class="row stories"><span>{ words::TRY.of(lang) }</span>{ for STORIES.map(story) }</div> }
}
