//! The controls for a sorting request, shared by the three sorting pages. Each reports (name, text).

use super::words;
use crate::app::prelude::*;
use crate::catalogue::{self, FAMILIES};
use crate::sorting::machine::cost::Costs;
use crate::sorting::presets::Preset;
use crate::sorting::request::SortRequest;
use crate::text::sorting::names::{option_name, option_value_name, preset_name};

pub(super) fn algorithm_menu(label: Phrase, request: &SortRequest, on_choose: Callback<String>, lang: Lang) -> Html {
    let items = FAMILIES.iter().flat_map(|family| {
        let entries = family.entries.iter().map(move |entry| (entry.program.id.to_owned(), entry.script.title(lang)));
        [(family.name.of(lang).to_owned(), String::new())].into_iter().chain(entries)
    });
    html! {
        <Menu label={label.of(lang)} items={items.collect::<Vec<_>>()} value={request.algorithm.clone()} {on_choose} />
    }
}

/// `prefix` goes before each option's name.
pub(super) fn option_menus(request: &SortRequest, prefix: &str, on_set: &OnSet, lang: Lang) -> Html {
    let menu = |option: &crate::sorting::program::Choice| {
        let mut values = option.values.to_vec();
        values.sort_by_key(|value| value.parse::<u32>().ok());
        let label = option_name(option.name, lang);
        let item =
            |value: &str| (value.to_owned(), format!("{label}: {}", option_value_name(value, lang).to_lowercase()));
        let (items, value): (Vec<_>, _) =
            (values.into_iter().map(item).collect(), request.options.get(option.name).to_owned());
        html! {
            <Menu
                key={option.name}
                {label}
                {items}
                {value}
                on_choose={setter(on_set, format!("{prefix}{}", option.name))}
            />
        }
    };
    html! { <>{ for catalogue::known(&request.algorithm).program.options.iter().map(menu) }</> }
}

pub(super) fn processor_menu(possible: &[usize], chosen: usize, on_set: &OnSet, lang: Lang) -> Html {
    let items: Vec<_> = possible.iter().map(|p| (p.to_string(), format!("p = {p}"))).collect();
    html! {
        <Menu
            label={words::PROCESSOR_COUNT.of(lang)}
            disabled={items.len() == 1}
            {items}
            value={chosen.to_string()}
            on_choose={setter(on_set, "p")}
        />
    }
}

pub(super) fn preset_menu(request: &SortRequest, presets: &[Preset], on_set: &OnSet, lang: Lang) -> Html {
    let own = request.keys.is_some().then(|| (String::new(), words::OWN_KEYS.of(lang).to_owned()));
    let items = own
        .into_iter()
        .chain(presets.iter().map(|&preset| (preset.id().to_owned(), preset_name(preset).of(lang).to_owned())));
    let value = if request.keys.is_some() { "" } else { request.preset.id() };
    html! {
        <Menu
            label={words::PRESET.of(lang)}
            items={items.collect::<Vec<_>>()}
            {value}
            on_choose={setter(on_set, "preset")}
        />
    }
}

pub(super) fn key_fields(request: &SortRequest, keys: &[i32], on_set: &OnSet, lang: Lang) -> Html {
    let text = keys.iter().map(i32::to_string).collect::<Vec<_>>().join(" ");
    html! {
        <>
            <Field
                class="keys"
                label={words::KEYS.of(lang)}
                prefix={words::KEYS.of(lang)}
                value={text}
                on_commit={setter(on_set, "keys")}
            />
            <Field
                class="short"
                label={words::KEY_COUNT.of(lang)}
                prefix="n ="
                value={keys.len().to_string()}
                on_commit={setter(on_set, "n")}
            />
            { preset_menu(request, &Preset::ALL, on_set, lang) }
        </>
    }
}

pub(super) fn seed_field(request: &SortRequest, on_set: &OnSet, lang: Lang) -> Html {
    let label = common::SEED.of(lang);
    html! {
        <Field
            class="short"
            {label}
            prefix={label}
            value={request.seed.to_string()}
            on_commit={setter(on_set, "seed")}
        />
    }
}

pub(super) fn cost_fields(costs: Costs, on_set: &OnSet) -> Html {
    let field = |(name, value): (&'static str, f64)| {
        html! {
            <Field class="short" label={name} prefix={name} value={value.to_string()} on_commit={setter(on_set, name)} />
        }
    };
    Costs::NAMES.into_iter().zip(costs.values()).map(field).collect()
}
