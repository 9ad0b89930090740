//! The words for each row of the table of coflow settings: its control's, and its flag's.

use lockstep_coflow::bounds::MOST_COFLOWS_FOR_AUTO_LP;
use lockstep_coflow::choice::{
    Assign, BoundRule, Dispatch, Fabric, Format, LpSolver, Method, Order, Release, Weights,
};
use lockstep_coflow::reading::{Grouping, SizeUnit, TimeUnit};
use lockstep_coflow::settings::Setting;
use lockstep_common::Named;

use crate::text::choices::{MenuItem, menu_of, or_list};
use crate::text::{Lang, Phrase};

pub fn label(setting: Setting) -> Phrase {
    match setting {
        Setting::Method => Phrase("Method", "Método"),
        Setting::Order => Phrase("Order", "Orden"),
        Setting::Assign => Phrase("Core", "Núcleo"),
        Setting::Dispatch => Phrase("Circuits", "Circuitos"),
        Setting::Fabric => Phrase("Kind", "Tipo"),
        Setting::LpSolver => Phrase("LP solver", "Método del PL"),
        Setting::Gap => Phrase("LP gap", "Holgura del PL"),
        Setting::Bound => Phrase("Lower bound", "Cota inferior"),
        Setting::Effort => Phrase("Search effort", "Esfuerzo"),
        Setting::Delta => Phrase("Delay, δ", "Retardo, δ"),
        Setting::Format => Phrase("Format", "Formato"),
        Setting::Columns => Phrase("Columns", "Columnas"),
        Setting::Group => Phrase("A coflow is", "Un coflujo es"),
        Setting::SizeUnit => Phrase("Sizes in", "Tamaños en"),
        Setting::TimeUnit => Phrase("Times in", "Tiempos en"),
        Setting::Ports => Phrase("Ports", "Puertos"),
        Setting::Coflows => Phrase("Coflows", "Coflujos"),
        Setting::Jitter => Phrase("Size noise", "Ruido"),
        Setting::Weights => Phrase("Weights", "Pesos"),
        Setting::Release => Phrase("Releases", "Llegadas"),
        Setting::ReleaseScale => Phrase("Release scale", "Escala de llegadas"),
        Setting::DropLocal => Phrase(
            "Drop flows within a rack",
            "Quitar flujos dentro de un rack",
        ),
        Setting::Fold => Phrase("Fold onto ports", "Plegar a puertos"),
        Setting::Load => Phrase("Load", "Carga"),
        Setting::Rates => Phrase("Rates", "Velocidades"),
        Setting::Seed => Phrase("Seed", "Semilla"),
    }
}

pub fn unit(setting: Setting) -> Option<&'static str> {
    match setting {
        Setting::Rates => Some("MB/ms"),
        Setting::Delta => Some("ms"),
        _ => None,
    }
}

/// The values that its menu offers. Empty unless it is a choice.
pub fn menu(setting: Setting, lang: Lang) -> Vec<MenuItem> {
    match setting {
        Setting::Method => menu_of(Method::ALL, lang),
        Setting::Order => menu_of(Order::ALL, lang),
        Setting::Assign => menu_of(Assign::ALL, lang),
        Setting::Dispatch => menu_of(Dispatch::ALL, lang),
        Setting::Fabric => menu_of(Fabric::ALL, lang),
        Setting::LpSolver => menu_of(LpSolver::ALL, lang),
        Setting::Bound => menu_of(BoundRule::ALL, lang),
        Setting::Format => menu_of(Format::ALL, lang),
        Setting::Group => menu_of(Grouping::ALL, lang),
        Setting::SizeUnit => menu_of(SizeUnit::ALL, lang),
        Setting::TimeUnit => menu_of(TimeUnit::ALL, lang),
        Setting::Weights => menu_of(Weights::ALL, lang),
        Setting::Release => menu_of(Release::ALL, lang),
        _ => Vec::new(),
    }
}

/// What stands for its value in the command line's help.
pub fn placeholder(setting: Setting) -> &'static str {
    match setting {
        Setting::Method | Setting::LpSolver | Setting::Format => "NAME",
        Setting::Order | Setting::Assign | Setting::Dispatch => "RULE",
        Setting::Weights | Setting::Release | Setting::Bound | Setting::Group => "RULE",
        Setting::SizeUnit | Setting::TimeUnit => "UNIT",
        Setting::Fabric => "KIND",
        Setting::Gap | Setting::Jitter | Setting::Load => "SHARE",
        Setting::Effort | Setting::ReleaseScale => "FACTOR",
        Setting::Rates | Setting::Columns => "LIST",
        Setting::Delta => "MS",
        Setting::Ports | Setting::Fold => "N",
        Setting::Coflows => "M",
        Setting::Seed => "S",
        Setting::DropLocal => "",
    }
}

pub fn help(setting: Setting, lang: Lang) -> String {
    let choices = or_list(setting.kind().choices(), lang);
    match setting {
        Setting::Method | Setting::LpSolver | Setting::Release => choices,
        Setting::Order => say!(
            lang,
            "Replace stage 1: {choices}",
            "Sustituye la etapa 1: {choices}"
        ),
        Setting::Assign => say!(
            lang,
            "Replace stage 2: {choices}",
            "Sustituye la etapa 2: {choices}"
        ),
        Setting::Dispatch => say!(
            lang,
            "Replace stage 3: {choices}",
            "Sustituye la etapa 3: {choices}"
        ),
        Setting::Fabric => say!(
            lang,
            "ocs (optical circuit switches) or eps (packet switches)",
            "ocs (conmutadores ópticos de circuitos) o eps (conmutadores de paquetes)"
        ),
        Setting::Gap => say!(
            lang,
            "How close saddle must bring the LP's two bounds",
            "Cuánto debe acercar saddle las dos cotas del PL"
        ),
        Setting::Bound => say!(
            lang,
            "The lower bound: full, quick (with no LP), or auto, which is quick past {MOST_COFLOWS_FOR_AUTO_LP} coflows",
            "La cota inferior: full, quick (sin PL) o auto, que es quick con más de {MOST_COFLOWS_FOR_AUTO_LP} coflujos"
        ),
        Setting::Effort => say!(
            lang,
            "Scale the search of earliest-finish; 0 is none",
            "Escala la búsqueda de earliest-finish; 0 la suprime"
        ),
        Setting::Rates => say!(
            lang,
            "Each core's rate in MB/ms",
            "La velocidad de cada núcleo, en MB/ms"
        ),
        Setting::Delta => say!(
            lang,
            "The reconfiguration delay",
            "El retardo de reconfiguración"
        ),
        Setting::Format => say!(
            lang,
            "{choices}, if not what the content shows",
            "{choices}, si no es lo que indica el contenido"
        ),
        Setting::Columns => say!(
            lang,
            "Name a table's columns by place, such as _,src,dst,size,release; also coflow and weight; _ skips one",
            "Nombra las columnas de una tabla por su posición, como _,src,dst,size,release; también coflow y weight; _ omite una"
        ),
        Setting::Group => say!(
            lang,
            "Which flows of a list are a coflow: start (those that start together), all, flow (each) or dst",
            "Qué flujos de una lista son un coflujo: start (los que empiezan a la vez), all, flow (cada uno) o dst"
        ),
        Setting::SizeUnit => say!(
            lang,
            "The unit of the file's sizes: {choices}",
            "La unidad de los tamaños del archivo: {choices}"
        ),
        Setting::TimeUnit => say!(
            lang,
            "The unit of the file's times: {choices}",
            "La unidad de los tiempos del archivo: {choices}"
        ),
        Setting::Ports => say!(
            lang,
            "Keep the flows among N random racks",
            "Conserva los flujos entre N racks al azar"
        ),
        Setting::Coflows => say!(lang, "Keep M random coflows", "Conserva M coflujos al azar"),
        Setting::Jitter => say!(
            lang,
            "Scale each size by up to this share either way, such as 0.05",
            "Altera cada tamaño hasta en esta proporción, como 0.05"
        ),
        Setting::Weights => say!(
            lang,
            "{choices} (whole, 1 to 10)",
            "{choices} (enteros de 1 a 10)"
        ),
        Setting::ReleaseScale => say!(
            lang,
            "Multiply every release time",
            "Multiplica todos los instantes de llegada"
        ),
        Setting::DropLocal => say!(
            lang,
            "Drop flows from a rack to itself",
            "Quita los flujos de un rack a sí mismo"
        ),
        Setting::Fold => say!(
            lang,
            "Map all the racks onto N ports, so that no coflow is lost",
            "Reparte todos los racks entre N puertos, sin perder ningún coflujo"
        ),
        Setting::Load => say!(
            lang,
            "Scale the releases until the busiest port's work is this share of their span, such as 0.9",
            "Escala las llegadas hasta que el trabajo del puerto más cargado sea esta fracción de su intervalo, como 0.9"
        ),
        Setting::Seed => say!(
            lang,
            "The seed of all sampling and search",
            "La semilla de todo lo aleatorio"
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_menu_offers_exactly_what_its_setting_takes() {
        for &setting in Setting::ALL {
            let offered = menu(setting, Lang::En).into_iter().map(|item| item.value);
            assert_eq!(
                offered.collect::<Vec<_>>(),
                setting.kind().choices(),
                "{setting:?}"
            );
        }
    }
}
