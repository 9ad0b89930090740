//! The root component: it follows the address, and provides the shell to the page that it names.

use lockstep_present::saved::preferences::{PREFERENCES_KEY, Preferences};
use lockstep_present::scene::token::Theme;
use lockstep_state::shell::ShellState;

use super::browser::{self, address, local_storage};
use super::coflows::last_explored;
use super::prelude::*;
use super::routes::page_for;
use super::shell::Shell;
use super::top_bar::TopBar;

#[component]
pub(super) fn Root() -> Html {
    let store = use_store(|| {
        let mut state = ShellState::default();
        follow_address(&mut state);
        state
    });
    let on_address = store.action(follow_address);
    use_window_event("hashchange", move |_| on_address.emit(()));

    // Made once, since a new callback would be a new shell, and render every component.
    let on_choose = use_memo((), |()| store.on(choose));
    let on_present = use_memo((), |()| {
        store.on(|state, is_presenting| state.mode.is_presenting = is_presenting)
    });

    let on_tab = use_memo((), |()| {
        let store = store.clone();
        Callback::from(move |tab| store.update_quietly(|state| go_to_tab(state, &tab)))
    });

    let ShellState {
        link, visit, mode, ..
    } = store.get();
    let shell = Shell {
        lang: mode.chosen.lang.unwrap_or_else(browser::language),
        theme: mode.chosen.theme.unwrap_or_else(browser::theme),
        mode,
        on_choose: (*on_choose).clone(),
        on_present: (*on_present).clone(),
    };
    use_effect_with((shell.lang, shell.theme), |&(lang, theme)| {
        label_document(lang, theme)
    });

    let class = classes!(
        "app",
        mode.is_presenting.then_some("presenting"),
        mode.is_embedded.then_some("embedded"),
    );
    html! {
        <ContextProvider<Shell> context={shell}>
            <div {class}>
                <TopBar route={link.route.clone()} on_tab={&*on_tab} />
                { keyed(visit, page_for(link)) }
            </div>
        </ContextProvider<Shell>>
    }
}

fn stored_preferences() -> Preferences {
    Preferences::read(&local_storage::get(PREFERENCES_KEY).unwrap_or_default())
}

fn follow_address(state: &mut ShellState) {
    let address::Move { from, to } = address::arrive();
    state.leave(&from, &last_explored::get());
    state.arrive(&to, stored_preferences());
}

fn go_to_tab(state: &mut ShellState, tab: &Route) {
    if state.is_at(tab) {
        return;
    }
    let explored = last_explored::get();
    state.leave(&address::fragment(), &explored);

    let link = state.left_off.link_for(tab, &explored);
    address::go_to(&state.mode.address_of(link).fragment());
}

/// Only what the user chooses is stored, and not what a link brought.
fn choose(state: &mut ShellState, chosen: Preferences) {
    address::replace(state.choose(chosen, &address::fragment()));
    local_storage::set(PREFERENCES_KEY, &chosen.or(stored_preferences()).stored());
}

fn label_document(lang: Lang, theme: Theme) {
    if let Some(root) = browser::document().document_element() {
        let _ = root.set_attribute("lang", lang.id());
        let _ = root.set_attribute("data-theme", theme.id());
    }
}
