//! A page's figures: all at once, or one at a time for a lecture hall.

use lockstep_present::text::page::studies::CHART;

use crate::app::prelude::*;
use crate::app::transport::clicker_direction;

pub(super) struct Card {
    /// What a lesson calls it.
    pub id: String,
    pub name: String,
    pub html: Html,
}

pub(super) struct Deck {
    /// None unless the page is being presented.
    pub buttons: Option<Html>,
    pub cards: Vec<Html>,
}

/// A clicker turns to the next card. Past the last, `presented` is the last.
#[hook]
pub(super) fn use_deck(cards: Vec<Card>, presented: usize, on_present: Callback<usize>) -> Deck {
    let shell = use_shell();
    let is_presenting = shell.mode.is_presenting && !cards.is_empty();
    let last = cards.len().saturating_sub(1);
    let presented = presented.min(last);

    let on_click = on_present.reform(move |by| presented.saturating_add_signed(by).min(last));
    use_keys(move |event| {
        let click = clicker_direction(event).filter(|_| is_presenting);
        click.inspect(|&by| on_click.emit(by)).is_some()
    });

    let names = cards.iter().map(|card| card.name.clone()).enumerate();
    let buttons =
        is_presenting.then(|| segmented(CHART.of(shell.lang), names, Some(presented), on_present));
    let is_shown = |&(place, _): &(usize, Card)| place == presented || !is_presenting;
    let shown = cards.into_iter().enumerate().filter(is_shown);
    Deck {
        buttons,
        cards: shown.map(|(_, card)| card.html).collect(),
    }
}

/// In the order of their `ids`.
pub(super) fn cards_named(cards: &[Card], ids: &[String]) -> Html {
    let named = |id: &String| cards.iter().find(|card| card.id == *id);
    ids.iter()
        .filter_map(named)
        .map(|card| card.html.clone())
        .collect()
}
