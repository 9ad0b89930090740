//! What the help dialog says: what each page is for, and the keys.

use super::prelude::*;
use super::sections::SECTIONS;

pub(super) fn help(here: &Route, on_follow: &Callback<Route>, lang: Lang) -> Html {
    html! {
        <div class="help-columns">
            <div>
                for section in SECTIONS {
                    <h3>{ section.name.of(lang) }</h3>
                    <dl class="facts">
                        for page in section.pages {
                            <dt>{ page.tab(here, on_follow, lang) }</dt>
                            <dd>{ page.purpose.of(lang) }</dd>
                        }
                    </dl>
                }
            </div>
            <div>
                <h3>{ common::KEYBOARD.of(lang) }</h3>
                <dl class="facts">
                    for (keys, effect) in common::shortcuts(lang) {
                        <dt><kbd>{ keys }</kbd></dt>
                        <dd>{ effect }</dd>
                    }
                </dl>
            </div>
        </div>
    }
}
