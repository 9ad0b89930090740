//! The root: the language, the theme, presenter mode, and which page the link names.

use super::browser::{self, document, matches_media};
use super::prelude::*;
use super::routes::Routes;
use super::top_bar::TopBar;
use super::{address, handover};
use crate::saved::preferences::{Preferences, STORAGE_KEY};
use crate::scene::sorting::Density;
use crate::scene::token::Theme;

#[derive(Clone, PartialEq)]
pub(crate) struct Shell {
    pub lang: Lang,
    pub theme: Theme,
    pub is_presenting: bool,
    is_embedded: bool,
    /// As opposed to what only follows the browser, which a link should not carry.
    pub chosen: Preferences,
    pub on_choose: Callback<Preferences>,
    pub on_present: Callback<bool>,
}

impl Shell {
    pub(crate) fn density(&self) -> Density {
        if self.is_presenting { Density::Presenter } else { Density::Desk }
    }
}

#[hook]
pub(crate) fn use_shell() -> Shell {
    use_context().expect("every component is inside the shell")
}

/// Makes `link` the page's address, whenever there is one.
#[hook]
pub(crate) fn use_address(link: Option<Link>) {
    let shell = use_shell();
    let link = link.map(|link| link.with("lang", shell.chosen.lang.map(Lang::code)));
    let fragment = link.map(|link| {
        link.with("present", shell.is_presenting.then_some(1)).with("embed", shell.is_embedded.then_some(1)).fragment()
    });
    use_effect_with(fragment, |fragment| fragment.iter().cloned().for_each(address::replace));
}

/// A page reads its link once, when it opens; a new link opens the page afresh.
#[derive(Properties, PartialEq)]
pub(crate) struct PageProps {
    pub link: Link,
}

#[derive(Clone, Default)]
struct State {
    link: Link,
    visit: usize,
    preferences: Preferences,
    is_presenting: bool,
    is_embedded: bool,
}

impl State {
    fn follow_address(&mut self) {
        let mut link = Link::parse(&address::arrive());
        self.preferences = Preferences::take_from(&mut link).or(self.preferences).or(stored_preferences());
        self.is_presenting = link.take("present").is_some_and(|value| value == "1") && can_present(&link);
        self.is_embedded = link.take("embed").is_some_and(|value| value == "1");
        (self.link, self.visit) = (link, self.visit + 1);
    }
}

fn stored_preferences() -> Preferences {
    Preferences::read(&browser::stored(STORAGE_KEY).unwrap_or_default())
}

pub(crate) fn section(link: &Link) -> &str {
    link.path.split('/').next().unwrap_or_default()
}

pub(crate) fn can_present(link: &Link) -> bool {
    ["sort", "compare", "explain", "practice"].contains(&section(link)) || link.path.starts_with("lessons/")
}

#[derive(Properties)]
pub(crate) struct AppProps {
    pub routes: Routes,
}

/// The root is given its properties once.
impl PartialEq for AppProps {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

#[component]
pub(crate) fn App(AppProps { routes }: &AppProps) -> Html {
    let store = use_store(|| {
        let mut state = State { preferences: handover::take_preferences(), ..State::default() };
        state.follow_address();
        state
    });
    let on_address = store.on(|state, ()| state.follow_address());
    use_window_event("hashchange", move |_| on_address.emit(()));
    let callbacks = use_memo((), |()| {
        let on_choose = store.on(|state, chosen: Preferences| {
            state.preferences = chosen.or(state.preferences);
            browser::store(STORAGE_KEY, &chosen.or(stored_preferences()).stored());
        });
        (on_choose, store.on(|state, is_presenting| state.is_presenting = is_presenting))
    });
    let State { link, visit, preferences, is_presenting, is_embedded } = store.get();
    let lang = preferences.lang.unwrap_or_else(browser::language);
    let theme = preferences.theme.unwrap_or(if matches_media("(prefers-color-scheme: dark)") {
        Theme::Dark
    } else {
        Theme::Light
    });
    use_effect_with((lang, theme), |(lang, theme)| {
        for (name, value) in [("lang", lang.code()), ("data-theme", theme.id())] {
            let _ = document().document_element().map(|root| root.set_attribute(name, value));
        }
    });
    let (on_choose, on_present) = (*callbacks).clone();
    let shell = Shell { lang, theme, is_presenting, is_embedded, chosen: preferences, on_choose, on_present };
    let page = routes(&link, visit);
    html! {
        <ContextProvider<Shell> context={shell}>
            <div class={classes!("app", is_presenting.then_some("presenting"), is_embedded.then_some("embedded"))}>
                <TopBar {link} />
                <>{ for [page] }</>
            </div>
        </ContextProvider<Shell>>
    }
}
