//! The home page. Its pictures are real runs, drawn by the same figures as everywhere else.

use super::browser::is_local_file;
use super::figure::still;
use super::handover::send_to_explorer;
use super::prelude::*;
use super::shell::use_address;
use crate::catalogue::{self, Entry, FAMILIES};
use crate::coflow::explore::Timeline;
use crate::coflow::samples::Sample;
use crate::coflow::scheduler;
use crate::scene::geometry::point;
use crate::scene::schedule::gantt;
use crate::scene::sorting::trails;
use crate::sorting::request::SortRequest;
use crate::text::page::home as words;

#[component]
pub(crate) fn HomePage(PageProps { link }: &PageProps) -> Html {
    let lang = use_shell().lang;
    let unknown_page = use_store(|| Some(link.path.clone()).filter(|path| !path.is_empty()));
    use_address(Some(Link::default()));
    let pictures =
        use_memo((), |()| catalogue::entries().map(|entry| entry.thumbnail().as_ref().map(still)).collect::<Vec<_>>());
    let schedule = use_memo(lang, |&lang| small_schedule(lang));
    // A file that was on its way to the explorer when the user came back is no longer wanted.
    use_effect_with((), |()| drop(super::handover::take_file()));
    use_dropped_file(send_to_explorer.into());
    let mut pictures = pictures.iter().cloned();
    let mut card = |Entry { program, script, .. }: &Entry| {
        html! {
            <a class="card" href={format!("#/sort/{}", program.id)}>
                <span class="thumbnail">{ pictures.next().flatten() }</span>
                <strong>{ script.name.of(lang) }</strong>
                <small>{ script.variant.of(lang) }</small>
                <span>{ script.brief_time.of(lang) }</span>
            </a>
        }
    };
    html! {
        <main class="home">
            { alert(unknown_page.get().map(|path| common::no_such_page(&path, lang)), unknown_page.on(|path, _| *path = None), lang) }
            <h1>{ words::HEADLINE.of(lang) }</h1>
            <p class="tagline">{ words::TAGLINE.of(lang) }</p>
            <div class="doors">
                { door([common::SORTING, words::SORTING_PITCH, words::START_SORTING], "#/sort/bitonic-hypercube", key_trails(), lang) }
                { door([common::COFLOWS, words::COFLOWS_PITCH, words::START_COFLOWS], "#/coflows", (*schedule).clone(), lang) }
                <section class="drop">
                    { icon(Icon::FILE) }
                    <h2>{ words::DROP.of(lang) }</h2>
                    <p class="hint">{ words::DROP_HINT.of(lang) }</p>
                    { file_button(words::CHOOSE_FILE.of(lang), &send_to_explorer.into()) }
                </section>
            </div>
            <h2>{ words::GALLERY.of(lang) }<small>{ words::GALLERY_HINT.of(lang) }</small></h2>
            <div class="gallery">
                for family in FAMILIES {
                    <section style={format!("--cards:{}", family.entries.len())}>
                        <h3>{ family.name.of(lang) }</h3>
                        <div>{ for family.entries.iter().map(&mut card) }</div>
                    </section>
                }
            </div>
            if !is_local_file() {
                <p class="row one-file">
                    <a class="button" href="lockstep.html" download="lockstep.html">
                        { icon(Icon::DOWNLOAD) }
                        { words::ONE_FILE.of(lang) }
                    </a>
                    <small>{ words::ONE_FILE_HINT.of(lang) }</small>
                </p>
            }
        </main>
    }
}

fn door([title, pitch, action]: [Phrase; 3], href: &'static str, picture: Option<Html>, lang: Lang) -> Html {
    html! {
        <section class="door">
            <div>
                <h2>{ title.of(lang) }</h2>
                <p>{ pitch.of(lang) }</p>
                <a class="button primary" {href}>{ action.of(lang) }{ icon(Icon::ARROW) }</a>
            </div>
            { picture }
        </section>
    }
}

fn key_trails() -> Option<Html> {
    let program = &catalogue::known(catalogue::FIRST_CHOICE).program;
    let request = SortRequest { keys: Some(vec![33, 21, 13, 54, 82, 9, 40, 72]), ..SortRequest::new(program) };
    Some(still(&trails::draw(&request.record(program).ok()?, point(272.0, 200.0))))
}

fn small_schedule(lang: Lang) -> Option<Html> {
    let (trace, network) = (Sample::Classroom.trace().ok()?, crate::job::schedule::Settings::default().network());
    let circuits = scheduler::in_file_order(&trace, &network).ok()?;
    Some(still(&gantt::thumbnail(&Timeline::new(trace, network, circuits, None), lang)))
}
