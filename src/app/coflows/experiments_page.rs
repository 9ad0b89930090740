//! `#/experiments`: methods against δ, N, K and M, over seeds, on the pool of workers.

use super::jobs::Job;
use super::lab::{Lab, use_runs};
use super::sidebar::{self, Form};
use super::workbench::{Workbench, status, use_workbench};
use super::{Notice, shelf};
use crate::app::browser::blob_of;
use crate::app::chart_card::ChartCard;
use crate::app::download::save;
use crate::app::prelude::*;
use crate::app::shell::use_address;
use crate::coflow::choice::Method;
use crate::coflow::export::write_runs;
use crate::coflow::samples::Sample;
use crate::coflow::sweep::Run;
use crate::job::explore::Work;
use crate::job::schedule::Settings;
use crate::saved::coflow_link::{CoflowLink, TraceChoice};
use crate::saved::experiment_link::{AXES, Design};
use crate::scene::schedule::experiment::{self, Column};
use crate::text::coflow::report::RECONSTRUCTION;
use crate::text::page::experiments as words;

fn open(link: &Link) -> (Workbench, Design) {
    let (mut link, mut design, mut start) = (link.clone(), Design::default(), CoflowLink::default());
    start.trace = TraceChoice::Sample(Sample::Datacenter);
    if link.parameters.is_empty() {
        link.parameters.extend(
            shelf::last_link()
                .into_iter()
                .flat_map(|last| last.parameters)
                .filter(|pair| ["file", "file-id", "trace", "format"].contains(&pair.0.as_str())),
        );
        link.parameters.extend(Settings::PAPER_WORKLOAD.map(|(name, value)| (name.into(), value.into())));
    }
    let ignored = design.take_from(&mut link);
    (Workbench::open(start, &link, ignored), design)
}

#[component]
pub(crate) fn ExperimentsPage(PageProps { link }: &PageProps) -> Html {
    let opened = use_memo((), |()| open(link));
    let (lang, bench) = (use_shell().lang, use_store(|| opened.0.clone()));
    let store = use_store(|| Lab { design: opened.1.clone(), ..Lab::default() });
    // The base setting is scheduled once first, which checks the trace before a study is spent on it.
    use_workbench(&bench);
    let (lab, accepted) = (store.get(), bench.read(|bench| bench.schedule().map(|_| bench.accepted.clone())));
    let base = accepted.as_ref().and_then(|inputs| inputs.job(Work::Schedule { narrate: false }));
    use_address(accepted.map(|inputs| {
        let (mut link, usual) = (inputs.state.link("experiments"), Design::default().pairs());
        link.parameters.extend(lab.design.pairs().into_iter().filter(|pair| !usual.contains(pair)));
        link
    }));
    let jobs = base.as_ref().map(|base| lab.jobs(base)).unwrap_or_default();
    let done = jobs.iter().filter(|job| lab.answer(job).is_some()).count();
    if done == jobs.len() && base.is_some() {
        store.prepare(|lab| lab.running.clear());
    }
    use_runs(&store, &bench, jobs.clone());

    let (design, form) = (&lab.design, Form::new(&bench, lang));
    let on_set = {
        let (store, bench) = (store.clone(), bench.clone());
        Callback::from(move |(name, text): (String, String)| {
            let mut refusal = None;
            store.update(|lab| refusal = lab.design.set(&name, &text).err());
            bench.update(|bench| bench.notice = refusal.map(|refusal| Notice::Refused(None, refusal)));
        })
    };
    let run = |axes: Vec<usize>| {
        let (store, bench) = (store.clone(), bench.clone());
        move |_| match store
            .read(|lab| lab.design.plan(axes[0], &bench.read(|bench| bench.inputs.state.settings.clone())).points())
        {
            Ok(_) => store.update(|lab| lab.running = axes.clone()),
            Err(refusal) => bench.update(|bench| bench.notice = Some(Notice::Refused(None, refusal))),
        }
    };
    let method_box = |&method: &Method| {
        let others = design.methods.clone();
        let listed = move |is_on: bool| {
            // The first stays first, since the others are normalised by it.
            let kept =
                others.iter().filter(|&&other| other != method || others.len() == 1).chain(is_on.then_some(&method));
            kept.map(|method| method.id()).collect::<Vec<_>>().join(",")
        };
        html! {
            <div title={method.words(lang)}>
                { checkbox(method.id(), design.methods.contains(&method), setter(&on_set, "methods").reform(listed)) }
            </div>
        }
    };
    let axes = AXES.iter().zip(words::AXES).map(|(axis, name)| (axis.0.to_owned(), name.of(lang).into())).collect();
    html! {
        <main class="coflows">
            <h1 class="unseen">{ common::EXPERIMENTS.of(lang) }</h1>
            { status(&bench, lang) }
            if done < jobs.len() {
                { progress(words::points_done(done, jobs.len(), lang), Some(done as f64 / jobs.len() as f64), store.on(|lab, _| lab.running.clear()), lang) }
            }
            <div
                class={classes!("bench", bench.read(Workbench::is_stale).then_some("stale"))}
            >
                <div class="sidebar">
                    { form.workload() }
                    { form.switch() }
                    <section class="methods">
                        <h2>{ words::METHODS.of(lang) }</h2>
                        { for Method::ALL.iter().map(method_box) }
                    </section>
                    { form.more() }
                </div>
                <div class="lab">
                    <div class="toolbar">
                        <button
                            class="primary"
                            onclick={run((0..AXES.len()).map(|nth| (design.shown + nth) % AXES.len()).collect())}
                        >
                            { words::RUN_ALL.of(lang) }
                        </button>
                        { segmented(words::VARY.of(lang), axes, &AXES[design.shown].0.to_owned(), &setter(&on_set, "vary")) }
                        <Field
                            class="wide"
                            label={words::VALUES.of(lang)}
                            prefix={words::VALUES.of(lang)}
                            value={design.texts(design.shown).join(", ")}
                            on_commit={setter(&on_set, format!("vary.{}", AXES[design.shown].0))}
                        />
                        <Field
                            class="short"
                            label={words::SEEDS.of(lang)}
                            prefix={words::SEEDS.of(lang)}
                            value={design.seeds.to_string()}
                            on_commit={setter(&on_set, "seeds")}
                        />
                        <button onclick={run(vec![design.shown])}>{ words::RUN_ONE.of(lang) }</button>
                    </div>
                    { results(&lab, base.as_ref(), lang) }
                </div>
            </div>
        </main>
    }
}

fn results(lab: &Lab, base: Option<&Job>, lang: Lang) -> Html {
    let (design, axis) = (&lab.design, lab.design.shown);
    let points = base.map(|base| lab.points(axis, base)).unwrap_or_default();
    let answered: Vec<_> = points
        .iter()
        .filter_map(|(point, job)| Some((point.index, point.position[0] as usize, lab.answer(job)?)))
        .collect();
    let column = |(place, &x): (usize, &f64)| Column {
        x,
        runs: answered.iter().filter(|point| point.1 == place).flat_map(|point| point.2.iter()).collect(),
    };
    let columns: Vec<_> =
        design.values[axis].iter().enumerate().map(column).map(|column| column.at_real_count(AXES[axis].0)).collect();
    let has_fewer = columns.iter().zip(&design.values[axis]).any(|(column, &asked)| column.x < asked);
    let usual = points.iter().find(|(_, job)| base.is_some_and(|base| base.settings == job.settings));
    let detailed = usual.map_or(columns.len() / 2, |(point, _)| point.position[0] as usize);
    let charts = experiment::charts(&design.methods, &columns, detailed, words::AXES[axis].of(lang), lang);
    let refusals: Vec<_> =
        columns.iter().flat_map(|column| &column.runs).filter_map(|run| run.result.as_ref().err()).collect();
    let table = answered.clone();
    let save_table = move |_| {
        let runs: Vec<_> = table
            .iter()
            .flat_map(|(point, _, runs)| runs.iter().map(|run| Run { point: *point, ..run.clone() }))
            .collect();
        let mut file = Vec::new();
        if write_runs(&mut file, &runs, &|refusal| refusal.words(lang)).is_ok() {
            drop(
                blob_of(&[String::from_utf8_lossy(&file).as_ref().into()], "text/csv")
                    .and_then(|file| save(&format!("{}.csv", AXES[axis].0), &file)),
            );
        }
    };
    html! {
        <>
            <div class="study-notes">
                <p class="hint">{ words::INTRODUCTION.of(lang) }{ " " }{ RECONSTRUCTION.of(lang) }</p>
                if !answered.is_empty() {
                    <button class="small" onclick={save_table}>
                        { icon(Icon::DOWNLOAD) }
                        { words::SAVE_TABLE.of(lang) }
                    </button>
                }
                if has_fewer {
                    <p class="note">{ icon(Icon::WARNING) }{ words::FEWER_THAN_ASKED.of(lang) }</p>
                }
                if let Some(first) = refusals.first() {
                    <p class="note">
                        { icon(Icon::WARNING) }
                        { words::runs_refused(refusals.len(), &first.words(lang), lang) }
                    </p>
                }
            </div>
            if answered.is_empty() {
                <div class="empty"><p>{ words::NOT_RUN.of(lang) }</p>{ sidebar::where_to_get_the_trace(lang) }</div>
            } else {
                <div class="charts" data-done={(answered.len() == points.len()).to_string()}>
                    for (chart, name) in charts.into_iter().zip(["normalised", "p95", "p99", "ratio-to-lp", "distribution", "prefix-bound"]) { <ChartCard {chart} {name} /> }
                </div>
            }
        </>
    }
}
