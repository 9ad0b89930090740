//! The controls that the cost and comparison pages share: their algorithms, and pairs worth trying.

use lockstep_present::saved::lineup_link::{FEWEST_SIDES, Lineup, LineupEdit};
use lockstep_present::saved::write_link;
use lockstep_present::text::page::studies as words;
use lockstep_present::text::page::write::EDIT;
use lockstep_sorting::algorithms::Algorithm;

use super::settings::{SortForm, algorithm_menu};
use crate::app::prelude::*;

/// Two algorithms that make a point, as parts of a link.
struct Suggestion {
    name: Phrase,
    lineup: &'static str,
    on_compare_page: &'static str,
    on_cost_page: &'static str,
}

const SUGGESTIONS: [Suggestion; 3] = [
    Suggestion {
        name: words::MESH_STORY,
        lineup: "a=bitonic-hypercube&b=bitonic-mesh",
        on_compare_page: "",
        on_cost_page: "preset=random&n=1048576&links=shared&against=p",
    },
    Suggestion {
        name: words::SKEW_STORY,
        lineup: "a=bucket-parallel&b=sample&preset=skewed",
        on_compare_page: "n=48&p=4",
        on_cost_page: "against=p",
    },
    Suggestion {
        name: words::PIVOT_STORY,
        lineup: "a=quicksort-hypercube&a.pivot=smallest&b=quicksort-hypercube",
        on_compare_page: "",
        on_cost_page: "preset=random&against=p",
    },
];

/// For the settings that all sides have in common.
pub(super) fn shared_form<'a>(
    lineup: &'a Lineup,
    on_edit: &Callback<LineupEdit>,
    lang: Lang,
) -> SortForm<'a> {
    SortForm {
        request: &lineup.0[0],
        on_set: on_edit.reform(|(setting, text)| LineupEdit::All { setting, text }),
        lang,
    }
}

pub(super) fn algorithm_menus(lineup: &Lineup, on_edit: &Callback<LineupEdit>, lang: Lang) -> Html {
    let menus = |(side, name): (usize, Phrase)| {
        let request = &lineup.0[side];
        let on_choose = on_edit.reform(move |algorithm: Algorithm| LineupEdit::Sorter {
            side,
            sorter: algorithm.into(),
        });
        let on_set = on_edit.reform(move |(setting, text)| LineupEdit::Option {
            side,
            setting,
            text,
        });
        let on_remove = on_edit.reform(move |_| LineupEdit::Remove { side });
        let menu = algorithm_menu(name, &request.sorter, on_choose, lang);
        let form = SortForm {
            request,
            on_set,
            lang,
        };
        let to_editor = request
            .sorter
            .source()
            .map(|source| write_link::to_text(source.text(), &Parameters::default()));
        html! {
            <div class="row">
                { labelled(name.of(lang), menu) }
                { form.option_menus(false) }
                if let Some(link) = to_editor { { link_button(&link, EDIT, lang) } }
                if lineup.0.len() > FEWEST_SIDES {
                    { icon_button(Icon::CLOSE, &words::remove(name, lang), "quiet", on_remove) }
                }
            </div>
        }
    };
    [words::FIRST, words::SECOND, words::THIRD, words::FOURTH]
        .into_iter()
        .take(lineup.0.len())
        .enumerate()
        .map(menus)
        .collect()
}

/// `route` is that of one of the two pages.
pub(super) fn suggestions(route: Route, lang: Lang) -> Html {
    let button = |suggestion: Suggestion| {
        let rest = match route {
            Route::Cost => suggestion.on_cost_page,
            _ => suggestion.on_compare_page,
        };
        let parameters = Parameters::parse(&format!("{}&{rest}", suggestion.lineup));
        let href = Link::new(route.clone(), parameters).fragment();
        html! { <a class="button small" {href}>{ suggestion.name.of(lang) }</a> }
    };

    html! {
        <div class="row stories">
            <span>{ words::TRY.of(lang) }</span>
            { for SUGGESTIONS.map(button) }
        </div>
    }
}
