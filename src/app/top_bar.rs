//! The bar on every page: sections, language, theme, help, sharing and presenting.

use lockstep_present::saved::preferences::Preferences;
use lockstep_present::saved::route::Topic;
use lockstep_present::scene::token::Theme;
use lockstep_present::text::page::author::MY_LESSON;
use lockstep_present::text::page::coflows::{EXPLAIN, EXPLORE};
use lockstep_present::text::page::lessons::{COURSE, LESSONS};
use lockstep_present::text::page::measure::MEASURE;
use lockstep_present::text::page::sorting::{COMPARE, COST, STEP_THROUGH};
use lockstep_present::text::page::write::WRITE;
use lockstep_state::left_off::{ANY_SORT, tab_of};
use lockstep_state::lessons::additions::has_a_view;

use super::icons::logo;
use super::lessons::AddButton;
use super::prelude::*;
use super::share::Share;
use super::shell::Shell;

struct BarSection {
    name: Phrase,
    /// The section's own link goes to the first.
    pages: &'static [(Route, Phrase)],
}

const SECTIONS: &[BarSection] = &[
    BarSection {
        name: common::SORTING,
        pages: &[
            (ANY_SORT, STEP_THROUGH),
            (Route::Cost, COST),
            (Route::Compare, COMPARE),
            (Route::Write, WRITE),
            (Route::Measure, MEASURE),
        ],
    },
    BarSection {
        name: common::COFLOWS,
        pages: &[
            (Route::Coflows, EXPLORE),
            (Route::Steps(Topic::Scheduler), EXPLAIN),
        ],
    },
    BarSection {
        name: common::EXPERIMENTS,
        pages: &[(Route::Experiments, common::EXPERIMENTS)],
    },
    BarSection {
        name: LESSONS,
        pages: &[(Route::Lessons, COURSE), (Route::Author, MY_LESSON)],
    },
];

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
    let open = overlay.get();

    let menu_button = icon_button(
        Icon::MENU,
        common::MENU.of(lang),
        "quiet phone-only menu",
        toggle(Overlay::Menu),
    );
    let help_button = icon_button(
        Icon::HELP,
        common::KEYBOARD.of(lang),
        "quiet help",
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
                if has_a_view(route) { <AddButton /> }
                <button title={common::SHARE.of(lang)} onclick={toggle(Overlay::Share)}>
                    { icon(Icon::SHARE) }
                    <span>{ common::SHARE.of(lang) }</span>
                </button>
                if route.can_present() {
                    <button title={common::PRESENT.of(lang)} onclick={shell.on_present.reform(|_| true)}>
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
                <Dialog title={common::KEYBOARD.of(lang)} on_close={&close}>
                    { shortcuts(lang) }
                </Dialog>
            }
        </header>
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

fn navigation(route: &Route, on_follow: &Callback<Route>, lang: Lang) -> Html {
    let here = tab_of(route);
    let is_open = |section: &BarSection| section.pages.iter().any(|(page, _)| page == here);

    let tab = |route: &Route, name: Phrase, is_current: bool| {
        html! {
            <a
                href={Link::to(route.clone()).fragment()}
                aria-current={is_current.then_some("page")}
                onclick={on_plain_click(route.clone(), on_follow.clone())}
            >
                { name.of(lang) }
            </a>
        }
    };
    let section_tab = |section: &BarSection| {
        let (first_page, _) = &section.pages[0];
        tab(first_page, section.name, is_open(section))
    };
    let page_tab = |(page, name): &(Route, Phrase)| tab(page, *name, page == here);
    let with_pages = SECTIONS
        .iter()
        .find(|section| is_open(section) && section.pages.len() > 1);

    html! {
        <nav aria-label={common::SECTIONS.of(lang)}>
            { for SECTIONS.iter().map(section_tab) }
            if let Some(section) = with_pages {
                <div class="segmented">{ for section.pages.iter().map(page_tab) }</div>
            }
        </nav>
    }
}

/// Any other click opens the bare link elsewhere, as the browser does.
fn on_plain_click(tab: Route, on_follow: Callback<Route>) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
            event.prevent_default();
            on_follow.emit(tab.clone());
        }
    })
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

fn shortcuts(lang: Lang) -> Html {
    html! {
        <dl class="facts">
            for (keys, effect) in common::shortcuts(lang) {
                <dt><kbd>{ keys }</kbd></dt>
                <dd>{ effect }</dd>
            }
        </dl>
    }
}
