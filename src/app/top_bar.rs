//! The bar on every page: sections, language, theme, help, sharing and presenting.

use lockstep_present::saved::preferences::Preferences;
use lockstep_present::scene::token::Theme;
use lockstep_present::text::page::teaching::PRACTICE;
use lockstep_state::lessons::additions::has_a_view;
use lockstep_state::shell::pages_own_link;

use super::browser::address;
use super::help::help;
use super::icons::logo;
use super::lessons::AddButton;
use super::prelude::*;
use super::sections::navigation;
use super::share::Share;
use super::shell::Shell;
use super::teaching::practice_link;

#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    /// The bar's own items, on a phone.
    Menu,
    Share,
    Help,
}

#[derive(Properties, PartialEq)]
pub(super) struct TopBarProps {
    pub route: Route,
    pub on_tab: Callback<Route>,
}

#[component]
pub(super) fn TopBar(TopBarProps { route, on_tab }: &TopBarProps) -> Html {
    let shell = use_shell();
    let lang = shell.lang;
    let overlay = use_store(|| None);
    use_bar_keys(&shell, &overlay);

    let toggle =
        |wanted| overlay.action(move |open| *open = (*open != Some(wanted)).then_some(wanted));
    let close = overlay.action(|open| *open = None);
    let on_leave_page = overlay.action(|open| *open = None);
    use_window_event("hashchange", move |_| on_leave_page.emit(()));
    let open = overlay.get();

    let menu_button = icon_button(
        Icon::MENU,
        common::MENU.of(lang),
        "quiet phone-only menu",
        toggle(Overlay::Menu),
    );
    let help_button = icon_button(
        Icon::HELP,
        common::HELP.of(lang),
        "quiet",
        toggle(Overlay::Help),
    );
    let on_leave = shell.on_present.reform(|_| false);
    let leave_button = icon_button(
        Icon::CLOSE,
        common::LEAVE_PRESENTER.of(lang),
        "quiet leave",
        on_leave,
    );
    let on_follow = {
        let close = close.clone();
        on_tab.reform(move |tab| {
            close.emit(());
            tab
        })
    };
    let home = Link::to(Route::Home).fragment();

    html! {
        <header class={classes!("top-bar", (open == Some(Overlay::Menu)).then_some("open"))}>
            <a class="brand" href={home} aria-label={common::HOME.of(lang)}>
                { logo() }
                <span>{ "Lockstep" }</span>
            </a>
            { menu_button }
            <div class="bar-items">
                { navigation(route, &on_follow, lang) }
                { language_buttons(&shell) }
                { theme_button(&shell) }
                { help_button }
                if matches!(route, Route::Steps(_)) {
                    <button class="phone-only" onclick={close.reform(|_| go_to_practice())}>{ PRACTICE.of(lang) }</button>
                }
                if has_a_view(route) { <AddButton /> }
                <button class="share" title={common::SHARE.of(lang)} onclick={toggle(Overlay::Share)}>
                    { icon(Icon::SHARE) }
                    <span>{ common::SHARE.of(lang) }</span>
                </button>
                if route.can_present() {
                    <button class="present" title={common::PRESENT.of(lang)} onclick={shell.on_present.reform(|_| true)}>
                        { icon(Icon::SCREEN) }
                        <span>{ common::PRESENT.of(lang) }</span>
                    </button>
                }
            </div>
            if shell.mode.is_presenting { { leave_button } }
            if open == Some(Overlay::Share) {
                <Dialog title={common::SHARE.of(lang)} on_close={&close}><Share /></Dialog>
            }
            if open == Some(Overlay::Help) {
                <Dialog class="help" title={common::HELP.of(lang)} on_close={&close}>
                    { help(route, &on_follow, lang) }
                </Dialog>
            }
        </header>
    }
}

/// On a phone, the page's own link to it is out of sight among its settings.
fn go_to_practice() {
    if let Some(link) = practice_link(&pages_own_link(&address::fragment())) {
        address::go_to(&link.fragment());
    }
}

#[hook]
fn use_bar_keys(shell: &Shell, overlay: &Store<Option<Overlay>>) {
    let shell = shell.clone();
    let overlay = overlay.clone();

    use_keys(move |event| {
        match event.key().as_str() {
            "?" => overlay.update(|open| *open = Some(Overlay::Help)),
            "Escape" if shell.mode.is_presenting => shell.on_present.emit(false),
            _ => return false,
        }
        true
    });
}

fn language_buttons(shell: &Shell) -> Html {
    let languages = Lang::ALL
        .iter()
        .map(|&lang| (lang, lang.id().to_uppercase()));
    let on_choose = shell.on_choose.reform(|lang| Preferences {
        lang: Some(lang),
        theme: None,
    });
    segmented(
        common::LANGUAGE.of(shell.lang),
        languages,
        Some(shell.lang),
        on_choose,
    )
}

fn theme_button(shell: &Shell) -> Html {
    let (other, picture, label) = match shell.theme {
        Theme::Light => (Theme::Dark, Icon::MOON, common::TO_DARK),
        Theme::Dark => (Theme::Light, Icon::SUN, common::TO_LIGHT),
    };
    let onclick = shell.on_choose.reform(move |_| Preferences {
        lang: None,
        theme: Some(other),
    });
    icon_button(picture, label.of(shell.lang), "quiet", onclick)
}
