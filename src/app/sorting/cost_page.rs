//! `#/cost`: time, speed-up, efficiency and cost from counting runs, beside the textbook's curves.

use super::{Notice, pair_bar, settings};
use crate::app::chart_card::ChartCard;
use crate::app::pool::{self, Update};
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::catalogue::cost_study::{self, Against, USUAL_KEYS, USUAL_PROCESSORS, has_free_p, series_name};
use crate::catalogue::known;
use crate::job::task::{Answer, Task};
use crate::saved::pair_link::Pair;
use crate::sorting::machine::cost::Totals;
use crate::sorting::presets::Preset;
use crate::sorting::request::{SortRequest, choose};
use crate::text::page::studies as words;

#[derive(Clone)]
struct Study {
    pair: Pair,
    against: Against,
    /// Every run answered since the last change, with None for one that was refused.
    counted: Vec<(SortRequest, Option<Totals>)>,
    is_cancelled: bool,
    notice: Option<Notice>,
}

impl Study {
    fn open(link: &Link) -> Study {
        let mut link = link.clone();
        if link.parameters.is_empty() {
            link = link.with("b", Some("sample"));
        }
        let against = link.take("against").map_or(Ok(1), |text| choose("against", &text, &["n", "p"]));
        let (mut pair, mut ignored) = Pair::read(&link);
        for request in &mut pair.0 {
            request.keys = None;
            request.preset = if request.preset == Preset::Example { Preset::Random } else { request.preset };
        }
        ignored.extend(against.clone().err());
        let against = if against == Ok(0) { Against::Keys } else { Against::Processors };
        Study { pair, against, counted: Vec::new(), is_cancelled: false, notice: Notice::of_link(ignored) }
    }

    fn plans(&self) -> [Vec<SortRequest>; 2] {
        self.pair.0.each_ref().map(|request| cost_study::plan(request, self.against))
    }

    fn answer(&self, request: &SortRequest) -> Option<Option<Totals>> {
        self.counted.iter().find(|(counted, _)| counted == request).map(|(_, totals)| *totals)
    }

    fn receive(&mut self, request: &SortRequest, update: Update) {
        let totals = match update {
            Update::Done(Answer::Counted(totals)) => totals.map_err(Notice::Refused),
            Update::Failed(why) => Err(Notice::Failed(why)),
            _ => return,
        };
        self.counted.push((request.clone(), totals.as_ref().ok().copied()));
        self.notice = totals.err().or(self.notice.take());
    }
}

#[component]
pub(crate) fn CostPage(PageProps { link }: &PageProps) -> Html {
    let (lang, store) = (use_shell().lang, use_store(|| Study::open(link)));
    let (study, receiver) = (store.get(), store.clone());
    let (plans, shared, against) = (study.plans(), &study.pair.0[0], study.against);
    use_address(Some(study.pair.link("cost").with("against", Some(if against == Against::Keys { "n" } else { "p" }))));
    use_effect_with((plans.clone(), study.is_cancelled), move |(plans, is_cancelled)| {
        let mut wanted: Vec<_> = plans
            .concat()
            .into_iter()
            .filter(|run| !is_cancelled && receiver.read(|study| study.answer(run)).is_none())
            .collect();
        wanted.sort_by_key(|request| (request.n, request.p));
        let submit = |request: SortRequest| {
            let receiver = receiver.clone();
            pool::submit(&Task::Count(request.clone()), &[], move |update| {
                receiver.update(|study| study.receive(&request, update))
            })
        };
        let tickets: Vec<_> = wanted.into_iter().map(submit).collect();
        move || drop(tickets)
    });
    let on_set = store.on(|study, (name, text): (String, String)| {
        (study.notice, study.is_cancelled) = (study.pair.set(&name, &text).err().map(Notice::Refused), false);
        let planned = study.plans().concat();
        study.counted.retain(|(request, totals)| totals.is_some() && planned.contains(request));
    });

    let counted = plans
        .each_ref()
        .map(|plan| plan.iter().filter_map(|run| Some((run.clone(), study.answer(run)??))).collect::<Vec<_>>());
    let (total, done) =
        (plans.iter().flatten().count(), plans.iter().flatten().filter(|run| study.answer(run).is_some()).count());
    let (n, p) = (shared.n.unwrap_or(USUAL_KEYS), shared.p.unwrap_or(USUAL_PROCESSORS));
    let powers = |least: u32, most: u32, chosen: usize| {
        let mut values: Vec<usize> = (least..=most).map(|power| 1 << power).chain([chosen]).collect();
        values.sort_unstable();
        values.dedup();
        values
    };
    let n_label = if against == Against::Keys { words::UP_TO_N.of(lang) } else { "n =" };
    let sizes: Vec<_> = powers(4, 20, n)
        .into_iter()
        .map(|n| (n.to_string(), format!("{n_label} {}", number::count(n as u64, lang))))
        .collect();
    let axes = [(Against::Keys, words::AGAINST_N), (Against::Processors, words::AGAINST_P)]
        .map(|(axis, name)| (axis, name.of(lang).into()));
    let caveats = study.pair.0.iter().flat_map(|request| {
        let (name, limit) = (series_name(request, lang), known(&request.algorithm).program.counting.keys);
        [
            (n > limit).then(|| words::counting_limit(&name, limit, lang)),
            (!has_free_p(request)).then(|| words::p_follows_n(&name, lang)),
        ]
    });
    let charts = cost_study::charts(&counted, against, lang).into_iter().zip([
        "time",
        "speed-up",
        "efficiency",
        "cost",
        "hops",
        "load",
    ]);
    html! {
        <main class="study">
            <h1 class="unseen">{ super::words::COST.of(lang) }</h1>
            <div class="toolbar">{ pair_bar::algorithm_menus(&study.pair, &on_set, lang) }</div>
            <div class="toolbar">
                { segmented(words::AGAINST.of(lang), axes.into(), &against, &store.on(|study, against| study.against = against)) }
                <Menu
                    label={super::words::KEY_COUNT.of(lang)}
                    items={sizes}
                    value={n.to_string()}
                    on_choose={setter(&on_set, "n")}
                />
                if against == Against::Keys { { settings::processor_menu(&powers(0, 8, p), p, &on_set, lang) } }
                { settings::preset_menu(shared, &Preset::ALL[1..], &on_set, lang) }
                { settings::seed_field(shared, &on_set, lang) }
                { settings::cost_fields(shared.costs, &on_set) }
            </div>
            { alert(study.notice.as_ref().map(|notice| notice.words(lang)), store.on(|study, _| study.notice = None), lang) }
            if done < total && !study.is_cancelled {
                { progress(words::runs_done(done, total, lang), Some(done as f64 / total as f64), store.on(|study, _| study.is_cancelled = true), lang) }
            }
            <div
                class="study-notes"
            >
                { pair_bar::stories("cost", lang) }
                if done < total && study.is_cancelled {
                    <button class="small" onclick={store.on(|study, _| study.is_cancelled = false)}>
                        { words::CARRY_ON.of(lang) }
                    </button>
                }
                <p
                    class="hint"
                >
                    { words::MEASURED_HINT.of(lang) }
                    { for caveats.flatten().map(|caveat| format!(" {caveat}")) }
                </p>
            </div>
            <div class="charts" data-done={(done == total).to_string()}>
                for (chart, name) in charts { <ChartCard {chart} {name} /> }
            </div>
        </main>
    }
}
