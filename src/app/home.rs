//! The home page. Its pictures are real runs, drawn by the same figures as everywhere else.

use std::cell::Cell;

use lockstep_present::catalogue::gallery::{Example, Shelf};
use lockstep_present::catalogue::{Entry, FAMILIES, FIRST_CHOICE, Family};
use lockstep_present::saved::write_link;
use lockstep_present::scene::Scene;
use lockstep_present::scene::geometry::{Point, point};
use lockstep_present::scene::schedule::gantt;
use lockstep_present::scene::sorting::trails;
use lockstep_present::text::page::lessons::LESSONS;
use lockstep_present::text::page::{home as words, write};
use lockstep_sorting::algorithms::Algorithm;
use lockstep_state::home::Home;
use lockstep_state::jobs::Showcase;
use web_sys::{Element, File};

use super::browser::{address, is_local_file, waiting_file};
use super::figure::still;
use super::lessons::is_a_lesson;
use super::prelude::*;
use super::writing::excerpt;

const TRAILS_SIZE: Point = point(272.0, 200.0);

thread_local! {
    static SCROLLED: Cell<i32> = Cell::default();
}

/// So that Back from an algorithm finds its card. Both go on the element that scrolls.
#[hook]
fn use_kept_scroll() -> (NodeRef, Callback<Event>) {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(page) = node.cast::<Element>() {
            page.set_scroll_top(SCROLLED.get());
        }
    });
    let note = |event: Event| SCROLLED.set(event.target_unchecked_into::<Element>().scroll_top());
    (node, note.into())
}

#[derive(Properties, PartialEq)]
pub(super) struct HomeProps {
    /// The path that led here by naming no page.
    #[prop_or_default]
    pub unknown_path: Option<String>,
}

#[component]
pub(super) fn HomePage(HomeProps { unknown_path }: &HomeProps) -> Html {
    let lang = use_shell().lang;
    let store = use_store(|| Home::open(unknown_path.clone()));
    let home = store.get();

    use_address(Some(Link::to(Route::Home)));
    use_dropped_files(open_elsewhere.into());
    let receiver = store.clone();
    use_jobs(home.due(), move |_, update| {
        receiver.update(|home| home.receive(update))
    });
    let pictures = use_memo((home.showcase().cloned(), lang), |(showcase, lang)| {
        Pictures::of(showcase.as_deref(), *lang)
    });

    let (node, onscroll) = use_kept_scroll();

    let sorting = Door {
        title: common::SORTING,
        pitch: words::SORTING_PITCH,
        action: words::START_SORTING,
        route: Route::sort(FIRST_CHOICE),
    };
    let coflows = Door {
        title: common::COFLOWS,
        pitch: words::COFLOWS_PITCH,
        action: words::START_COFLOWS,
        route: Route::Coflows,
    };
    let lessons = Door {
        title: LESSONS,
        pitch: words::LESSONS_PITCH,
        action: words::START_LESSONS,
        route: Route::Lessons,
    };

    html! {
        <main class="home" ref={node} {onscroll}>
            { alert(home.notice(), store.action(Home::dismiss_notice), lang) }
            <h1>{ words::HEADLINE.of(lang) }</h1>
            <p class="tagline">{ words::TAGLINE.of(lang) }</p>
            <div class="doors">
                { sorting.view(pictures.trails.clone(), lang) }
                { coflows.view(pictures.schedule.clone(), lang) }
                <section class="drop">
                    { icon(Icon::FILE) }
                    <h2>{ words::DROP.of(lang) }</h2>
                    <p class="hint">{ words::DROP_HINT.of(lang) }</p>
                    { file_button(words::CHOOSE_FILE.of(lang), true, open_elsewhere.into()) }
                </section>
            </div>
            <div class="doors">
                { writing_door(lang) }
                { lessons.view(Html::default(), lang) }
            </div>
            <h2>{ words::GALLERY.of(lang) }<small>{ words::GALLERY_HINT.of(lang) }</small></h2>
            <div class="gallery">
                { for FAMILIES.iter().map(|family| family_cards(family, &pictures, lang)) }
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

/// A lesson goes to the lessons, and anything else to the explorer.
fn open_elsewhere(files: Vec<File>) {
    let page = if files.iter().any(is_a_lesson) {
        Route::Lessons
    } else {
        Route::Coflows
    };
    waiting_file::put(files);
    address::go_to(&Link::to(page).fragment());
}

struct Pictures {
    trails: Html,
    schedule: Html,
    thumbnails: Vec<(Algorithm, Html)>,
}

impl Pictures {
    fn of(showcase: Option<&Showcase>, lang: Lang) -> Self {
        let Some(showcase) = showcase else {
            // Blanks of the same size, so that nothing moves when the pictures come.
            return Self {
                trails: still(&Scene::new(TRAILS_SIZE)),
                schedule: still(&Scene::new(gantt::THUMBNAIL_SIZE)),
                thumbnails: Vec::new(),
            };
        };

        let thumbnails = showcase
            .examples
            .iter()
            .map(|(algorithm, run)| (*algorithm, still(&Entry::of(*algorithm).thumbnail(run))));
        Self {
            trails: still(&trails::draw(&showcase.trails, TRAILS_SIZE)),
            schedule: still(&gantt::thumbnail(&showcase.schedule, lang)),
            thumbnails: thumbnails.collect(),
        }
    }

    fn thumbnail(&self, algorithm: Algorithm) -> Option<Html> {
        let (_, picture) = self.thumbnails.iter().find(|(own, _)| *own == algorithm)?;
        Some(picture.clone())
    }
}

/// The way into one part of Lockstep.
struct Door {
    title: Phrase,
    pitch: Phrase,
    action: Phrase,
    route: Route,
}

impl Door {
    fn view(self, picture: Html, lang: Lang) -> Html {
        html! {
            <section class="door">
                <div>
                    <h2>{ self.title.of(lang) }</h2>
                    <p>{ self.pitch.of(lang) }</p>
                    <a class="button primary" href={Link::to(self.route).fragment()}>
                        { self.action.of(lang) }
                        { icon(Icon::ARROW) }
                    </a>
                </div>
                { picture }
            </section>
        }
    }
}

fn writing_door(lang: Lang) -> Html {
    let first_bug = Shelf::Bugs.examples().next().map(write_link::to_example);
    let shown = Example::named(FIRST_CHOICE.id()).map(|example| excerpt(&example.text(lang)));

    html! {
        <section class="door writing-door">
            <div>
                <h2>{ write::HOME_TITLE.of(lang) }</h2>
                <p>{ write::PITCH.of(lang) }</p>
                <div class="row">
                    <a class="button primary" href={Link::to(Route::Write).fragment()}>
                        { write::START.of(lang) }
                        { icon(Icon::ARROW) }
                    </a>
                    if let Some(link) = first_bug {
                        <a class="button" href={link.fragment()}>{ write::FIND_A_BUG.of(lang) }</a>
                    }
                    { link_button(&Link::to(Route::Measure), write::MEASURE_ON_CORES, lang) }
                </div>
            </div>
            { shown }
        </section>
    }
}

fn family_cards(family: &Family, pictures: &Pictures, lang: Lang) -> Html {
    let card = |&algorithm: &Algorithm| {
        let entry = Entry::of(algorithm);
        html! {
            <a class="card" href={Link::to(Route::sort(algorithm)).fragment()}>
                <span class="thumbnail">{ pictures.thumbnail(algorithm) }</span>
                <strong>{ entry.script.name.of(lang) }</strong>
                <small>{ entry.script.variant.of(lang) }</small>
                <span>{ entry.script.brief_time.of(lang) }</span>
            </a>
        }
    };

    html! {
        <section style={format!("--cards:{}", family.algorithms.len())}>
            <h3>{ family.name.of(lang) }</h3>
            <div>{ for family.algorithms.iter().map(card) }</div>
        </section>
    }
}
