//! Refusals as a page tells them: with the labels of its controls, where the command line has the
//! names of flags.

use lockstep_coflow::choice::{BoundRule, Fabric, Method, Order};
use lockstep_coflow::refusal::{Cause, Limit, Refusal};
use lockstep_coflow::settings::Setting;
use lockstep_common::Named;
use lockstep_sorting::refusal::Refusal as SortRefusal;
use lockstep_sorting::settings::Setting as SortSetting;

use super::{coflows, experiments, explain, import};
use crate::text::choices::or_list;
use crate::text::coflow::settings::label;
use crate::text::coflow::{WHAT_A_MATRIX_IS, WHAT_IS_READ, quoted, remedy, with_remedy};
use crate::text::{Lang, Phrase, Worded, sorting};

const METHODS_FOR_PACKETS: [Method; 3] = [Method::Paper, Method::WsptOrder, Method::LoadOnly];

/// The name under which one core's rate is read, with the core counted from 0.
pub fn rate_name(core: usize) -> String {
    format!("{}.{core}", Setting::Rates.id())
}

pub fn beside_sort_controls(refusal: &SortRefusal, lang: Lang) -> String {
    let mut refusal = refusal.clone();
    if let SortRefusal::BadValue(bad) = &mut refusal
        && let Some(setting) = SortSetting::from_id(&bad.name)
    {
        bad.name = quoted(sorting::settings::label(setting).of(lang), lang);
    }
    let choose_any = say!(lang, "choose “Input: any”", "elige «Entrada: cualquiera»");
    let set_any = lang.pick("set input=any", "indica input=any");
    refusal.words(lang).replace(set_any, &choose_any)
}

pub fn beside_controls(refusal: &Refusal, lang: Lang) -> String {
    let mut refusal = refusal.clone();
    let mut advice = remedy(&refusal.cause, lang);

    match &mut refusal.cause {
        Cause::BadSetting { name, .. } => {
            *name = quoted(&label_for(name, lang), lang);
        }
        Cause::PastLimit(Limit::LpCoflows, _) => {
            advice = to_do_without_lp(Setting::Order, Order::Bssi, lang);
        }
        Cause::PastLimit(Limit::BoundCoflows, _) => {
            advice = to_do_without_lp(Setting::Bound, BoundRule::Quick, lang);
        }
        Cause::PacketsTakeNoDispatch => {
            refusal.text.clear();
            advice = to_suit_packets(lang);
        }
        Cause::UnknownFormat => advice = or_name_the_columns(WHAT_IS_READ, lang),
        Cause::NotSquare { .. } => advice = or_name_the_columns(WHAT_A_MATRIX_IS, lang),
        Cause::MissingColumn(..) | Cause::NoRowOfWidth(_) => {
            advice = import::NAME_THE_COLUMNS.of(lang).into();
        }
        _ => {}
    }
    with_remedy(&refusal, &advice, lang)
}

/// Of the control whose value is read under `name`.
fn label_for(name: &str, lang: Lang) -> String {
    let phrase = match name.split_once('.').unwrap_or((name, "")) {
        ("rates", core) if !core.is_empty() => {
            return coflows::core_name(core.parse().unwrap_or_default(), lang);
        }
        ("vary" | "cores", _) => experiments::VALUES,
        ("seeds", _) => experiments::SEEDS,
        ("methods", _) => experiments::METHODS,
        ("size", _) => coflows::DEMAND,
        ("weight", _) => coflows::WEIGHT,
        // The setting of this name is a menu, and so only the editor's field can be refused.
        ("release", _) => explain::RELEASE,
        _ => match Setting::from_id(name) {
            Some(setting) => label(setting),
            None => return name.into(),
        },
    };
    phrase.of(lang).into()
}

fn or_name_the_columns(first: Phrase, lang: Lang) -> String {
    format!("{} {}", first.of(lang), import::NAME_THE_COLUMNS.of(lang))
}

fn to_do_without_lp(setting: Setting, choice: impl Worded, lang: Lang) -> String {
    let menu = quoted(label(setting).of(lang), lang);
    let choice = quoted(&choice.words(lang), lang);
    say!(
        lang,
        "Under {menu}, choose {choice}, which needs no LP.",
        "En {menu}, elige {choice}, que no lo necesita."
    )
}

fn to_suit_packets(lang: Lang) -> String {
    let methods = METHODS_FOR_PACKETS.map(|method| quoted(&method.words(lang), lang));
    let methods = or_list(methods.into(), lang);
    let menu = quoted(label(Setting::Fabric).of(lang), lang);
    let optical = quoted(&Fabric::Ocs.words(lang), lang);
    say!(
        lang,
        "Choose {methods}, or else {optical} under {menu}.",
        "Elige {methods}, o bien {optical} en {menu}."
    )
}

#[cfg(test)]
mod tests {
    use lockstep_coflow::refusal::Field;
    use lockstep_coflow::settings::Settings;
    use lockstep_common::setting::Kind;

    use super::*;

    #[test]
    fn every_field_is_named_by_its_label() {
        let is_typed = |setting: &&Setting| matches!(setting.kind(), Kind::Number | Kind::Numbers);
        for &setting in Setting::ALL.iter().filter(is_typed) {
            let refusal = Settings::default().set(setting, "soon").unwrap_err();
            for &lang in Lang::ALL {
                let message = beside_controls(&refusal, lang);
                assert!(message.contains(label(setting).of(lang)), "{message}");
            }
        }
    }

    #[test]
    fn no_remedy_names_a_flag() {
        let causes = [
            Cause::PastLimit(Limit::LpCoflows, 1),
            Cause::PastLimit(Limit::BoundCoflows, 1),
            Cause::PacketsTakeNoDispatch,
            Cause::UnknownFormat,
            Cause::NotSquare { columns: 4 },
            Cause::MissingColumn(Field::Size, Vec::new()),
        ];
        for cause in causes {
            let message = beside_controls(&cause.into(), Lang::En);
            let flags = ["--", "bssi", "eps ", "wspt-order"];
            assert!(
                !flags.iter().any(|flag| message.contains(flag)),
                "{message}"
            );
        }
    }

    #[test]
    fn the_methods_offered_for_packets_are_those_that_run_on_them() {
        let runs = |&method: &Method| {
            let settings = Settings {
                fabric: Fabric::Eps,
                ..Settings::default().for_method(method)
            };
            settings.stages().is_ok()
        };
        let able: Vec<_> = Method::ALL.iter().copied().filter(runs).collect();
        assert_eq!(able, METHODS_FOR_PACKETS);
    }
}
