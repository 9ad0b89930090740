//! The bar on every page: sections, language, theme, help, sharing and presenting.

use super::icons::logo;
use super::prelude::*;
use super::share::Share;
use super::shell::{can_present, section};
use crate::saved::preferences::Preferences;
use crate::scene::token::Theme;
use crate::text::page::coflows::{EXPLAIN, EXPLORE};
use crate::text::page::sorting::{COMPARE, COST, STEP_THROUGH};
use crate::text::page::teaching::LESSONS;

/// Each section's name and its pages.
const SECTIONS: &[(Phrase, &[(&str, Phrase)])] = &[
    (common::SORTING, &[("sort", STEP_THROUGH), ("cost", COST), ("compare", COMPARE)]),
    (common::COFLOWS, &[("coflows", EXPLORE), ("explain", EXPLAIN)]),
    (common::EXPERIMENTS, &[("experiments", common::EXPERIMENTS)]),
    (LESSONS, &[("lessons", LESSONS)]),
];

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Menu,
    Share,
    Help,
}

#[component]
pub(crate) fn TopBar(PageProps { link }: &PageProps) -> Html {
    let (shell, open) = (use_shell(), use_store(|| Open::Nothing));
    let (lang, here) = (shell.lang, section(link));
    let toggle = |wanted| open.on(move |open, _| *open = if *open == wanted { Open::Nothing } else { wanted });
    let close = open.on(|open, ()| *open = Open::Nothing);
    let (on_help, on_present, is_presenting) =
        (open.on(|open, ()| *open = Open::Help), shell.on_present.clone(), shell.is_presenting);
    use_keys(move |event| {
        match event.key().as_str() {
            "?" => on_help.emit(()),
            "Escape" if is_presenting => on_present.emit(false),
            _ => return false,
        }
        true
    });
    let tab = |path: &str, name: Phrase, is_current: bool| {
        html! {
            <a href={format!("#/{path}")} aria-current={is_current.then_some("page")} onclick={close.reform(|_| ())}>
                { name.of(lang) }
            </a>
        }
    };
    let holds_this_page = |pages: &[(&str, Phrase)]| pages.iter().any(|page| page.0 == here);
    let pages = SECTIONS.iter().map(|section| section.1).find(|pages| pages.len() > 1 && holds_this_page(pages));
    let languages = Lang::ALL.map(|lang| (lang, lang.code().to_uppercase())).to_vec();
    let on_language = shell.on_choose.reform(|lang| Preferences { lang: Some(lang), theme: None });
    let (other_theme, theme_icon, theme_label) = match shell.theme {
        Theme::Light => (Theme::Dark, Icon::MOON, common::TO_DARK),
        Theme::Dark => (Theme::Light, Icon::SUN, common::TO_LIGHT),
    };
    let on_theme = shell.on_choose.reform(move |_| Preferences { lang: None, theme: Some(other_theme) });
    html! {
        <header class={classes!("top-bar", (open.get() == Open::Menu).then_some("open"))}>
            <a class="brand" href="#/" aria-label={common::HOME.of(lang)}>{ logo() }<span>{ "Lockstep" }</span></a>
            { icon_button(Icon::MENU, common::MENU.of(lang), "quiet phone-only menu", toggle(Open::Menu)) }
            <div class="bar-items">
                <nav aria-label={common::SECTIONS.of(lang)}>
                    { for SECTIONS.iter().map(|(name, pages)| tab(pages[0].0, *name, holds_this_page(pages))) }
                    if let Some(pages) = pages {
                        <div class="segmented">
                            { for pages.iter().map(|&(path, name)| tab(path, name, path == here)) }
                        </div>
                    }
                </nav>
                { segmented(common::LANGUAGE.of(lang), languages, &lang, &on_language) }
                { icon_button(theme_icon, theme_label.of(lang), "quiet", on_theme) }
                { icon_button(Icon::HELP, common::KEYBOARD.of(lang), "quiet help", toggle(Open::Help)) }
                <button onclick={toggle(Open::Share)}>
                    { icon(Icon::SHARE) }
                    <span>{ common::SHARE.of(lang) }</span>
                </button>
                if can_present(link) {
                    <button onclick={shell.on_present.reform(|_| true)}>
                        { icon(Icon::SCREEN) }
                        <span>{ common::PRESENT.of(lang) }</span>
                    </button>
                }
            </div>
            if is_presenting {
                { icon_button(Icon::CLOSE, common::LEAVE_PRESENTER.of(lang), "quiet leave", shell.on_present.reform(|_| false)) }
            }
            if open.get() == Open::Share {
                <Dialog title={common::SHARE.of(lang)} on_close={&close}>
                    <Share can_embed={["sort", "explain"].contains(&here)} />
                </Dialog>
            }
            if open.get() == Open::Help {
                <Dialog title={common::KEYBOARD.of(lang)} on_close={&close}>
                    <dl class="facts">
                        for (keys, effect) in common::shortcuts(lang) {
                            <dt><kbd>{ keys }</kbd></dt>
                            <dd>{ effect }</dd>
                        }
                    </dl>
                </Dialog>
            }
        </header>
    }
}
