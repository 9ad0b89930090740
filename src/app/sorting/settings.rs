//! The controls for the table of sorting settings, shared by the sorting pages.

use std::ops::RangeInclusive;

use lockstep_common::setting::Kind;
use lockstep_present::catalogue::{Entry, FAMILIES};
use lockstep_present::text::choices::menu_of;
use lockstep_present::text::page::sorting as words;
use lockstep_present::text::sorting::settings::{label, menu};
use lockstep_sorting::algorithms::Algorithm;
use lockstep_sorting::options::ArrayPivot;
use lockstep_sorting::presets::Preset;
use lockstep_sorting::request::SortRequest;
use lockstep_sorting::settings::Setting;
use lockstep_sorting::sorter::Sorter;
use web_sys::HtmlInputElement;

use crate::app::prelude::*;

pub(super) fn algorithm_menu(
    name: Phrase,
    chosen: &Sorter,
    on_choose: Callback<Algorithm>,
    lang: Lang,
) -> Html {
    let item =
        |sorter: &Sorter| MenuItem::new(sorter.id(), Entry::of_sorter(sorter).script.title(lang));

    let mut items = Vec::from_iter(chosen.source().map(|_| item(chosen)));
    for family in FAMILIES {
        items.extend(family.algorithms.iter().map(|&algorithm| MenuItem {
            group: Some(family.name.of(lang)),
            ..item(&algorithm.into())
        }));
    }

    let on_choose = by_id(on_choose);
    html! { <Menu label={name.of(lang)} {items} value={chosen.id()} {on_choose} /> }
}

/// Makes controls that show a request's settings.
pub(super) struct SortForm<'a> {
    pub request: &'a SortRequest,
    /// Takes a setting, and its new value as it was typed or chosen.
    pub on_set: Callback<(Setting, String)>,
    pub lang: Lang,
}

impl SortForm<'_> {
    fn label(&self, setting: Setting) -> &'static str {
        label(setting).of(self.lang)
    }

    fn setter(&self, setting: Setting) -> Callback<String> {
        self.on_set.reform(move |text| (setting, text))
    }

    pub(super) fn menu(
        &self,
        setting: Setting,
        items: Vec<MenuItem>,
        value: impl ToString,
    ) -> Html {
        html! {
            <Menu
                label={self.label(setting)}
                disabled={items.len() == 1}
                {items}
                value={value.to_string()}
                on_choose={self.setter(setting)}
            />
        }
    }

    fn field(&self, setting: Setting, prefix: &'static str, value: String) -> Html {
        html! {
            <Field
                class={if setting == Setting::Keys { "keys" } else { "short" }}
                label={self.label(setting)}
                {prefix}
                {value}
                on_commit={self.setter(setting)}
            />
        }
    }

    /// With its label before its value.
    pub(super) fn short_field(&self, setting: Setting) -> Html {
        self.field(
            setting,
            self.label(setting),
            self.request.settings.text(setting),
        )
    }

    pub(super) fn cost_fields(&self) -> Html {
        let control = |cost: Setting| match cost.kind() {
            Kind::Choice(_) => self.self_labelled_menu(cost, menu(cost, self.lang)),
            _ => self.short_field(cost),
        };
        Setting::COSTS.into_iter().map(control).collect()
    }

    /// The toolbar has no room for labels, so each item carries its own.
    fn self_labelled_menu(&self, setting: Setting, mut items: Vec<MenuItem>) -> Html {
        for item in &mut items {
            item.name = format!("{}: {}", self.label(setting), item.name.to_lowercase());
        }
        self.menu(setting, items, self.request.settings.text(setting))
    }

    /// Pivots can be chosen only on a page that `takes_clicks`.
    pub(super) fn option_menus(&self, takes_clicks: bool) -> Html {
        let option_menu = |&option: &Setting| {
            let mut items = menu(option, self.lang);
            items.retain(|item| takes_clicks || item.value != ArrayPivot::Chosen.id());
            html! { <key={option.id()}>{ self.self_labelled_menu(option, items) }</> }
        };
        html! { <>{ for self.request.program().options.iter().map(option_menu) }</> }
    }

    /// None unless the user has asked to choose the pivots.
    pub(super) fn pivot_hint(&self) -> Option<Html> {
        let rule = self.request.program().pivot_rule()?;
        let hint = match rule {
            Setting::CubePivot => words::CLICK_A_LEADERS_PIVOT,
            _ => words::CLICK_A_PIVOT,
        };
        let is_chosen = self.request.settings.text(rule) == ArrayPivot::Chosen.id();
        is_chosen.then(|| html! { <span class="act">{ hint.of(self.lang) }</span> })
    }

    /// A switch, and while that is on, a slider with a stop for each of the `keys`' values.
    pub(super) fn threshold_slider(&self, keys: &[i32]) -> Html {
        let mut values = keys.to_vec();
        values.sort_unstable();
        values.dedup();

        let threshold = self.request.settings.threshold;
        let switched = match threshold {
            Some(_) => String::new(),
            None => values[values.len() / 2].to_string(),
        };
        let on_switch = self
            .setter(Setting::Threshold)
            .reform(move |_| switched.clone());
        let title = words::ZEROS_AND_ONES.of(self.lang);

        let slider = threshold.map(|threshold| {
            let stop = values.partition_point(|&value| value < threshold);
            let max = (values.len() - 1).to_string();
            let oninput = self
                .setter(Setting::Threshold)
                .reform(move |event: InputEvent| {
                    let stop = event
                        .target_unchecked_into::<HtmlInputElement>()
                        .value_as_number();
                    values[(stop as usize).min(values.len() - 1)].to_string()
                });
            let rule = format!("≥ {threshold} → 1");
            html! {
                <>
                    <input
                        type="range"
                        aria-label={self.label(Setting::Threshold)}
                        aria-valuetext={rule.clone()}
                        {max}
                        value={stop.to_string()}
                        {oninput}
                    />
                    <code>{ rule }</code>
                </>
            }
        });

        html! {
            <span class="threshold">
                <button {title} aria-label={title} aria-pressed={threshold.is_some().to_string()} onclick={on_switch}>
                    { "0-1" }
                </button>
                { optional(slider) }
            </span>
        }
    }

    pub(super) fn processor_menu(&self, possible: &[usize], chosen: usize) -> Html {
        let items = possible
            .iter()
            .map(|p| MenuItem::new(p, format!("p = {p}")));
        self.menu(Setting::P, items.collect(), chosen)
    }

    pub(super) fn preset_menu(&self, presets: &[Preset]) -> Html {
        let settings = &self.request.settings;
        let mut items = menu_of(presets, self.lang);
        if settings.keys.is_none() {
            return self.menu(Setting::Preset, items, settings.preset.id());
        }

        items.insert(0, MenuItem::new("", words::OWN_KEYS.of(self.lang)));
        self.menu(Setting::Preset, items, "")
    }

    /// `keys` are those in use, whether they were typed or come from the preset.
    pub(super) fn key_fields(&self, keys: &[i32]) -> Html {
        let texts: Vec<_> = keys.iter().map(i32::to_string).collect();
        html! {
            <>
                { self.field(Setting::Keys, self.label(Setting::Keys), texts.join(" ")) }
                { self.field(Setting::N, "n =", keys.len().to_string()) }
                { self.preset_menu(Preset::ALL) }
            </>
        }
    }
}

/// For a menu. `chosen` may have come from a link, and be no power of two.
pub(super) fn powers_of_two_and(chosen: usize, range: RangeInclusive<usize>) -> Vec<usize> {
    let exponents = range.start().ilog2()..=range.end().ilog2();
    let mut values: Vec<_> = exponents.map(|exponent| 1 << exponent).collect();
    values.push(chosen);
    values.sort_unstable();
    values.dedup();
    values
}
