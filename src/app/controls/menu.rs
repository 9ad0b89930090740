//! A drop-down menu.

use lockstep_common::Named;
use lockstep_present::text::choices::MenuItem;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct MenuProps {
    pub label: AttrValue,
    pub items: Vec<MenuItem>,
    pub value: AttrValue,
    pub on_choose: Callback<String>,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub(crate) fn Menu(props: &MenuProps) -> Html {
    let node = use_node_ref();
    let redraw = use_force_update();

    // The browser's own selection outlives a render, so a refused choice has to be put back.
    let select = node.clone();
    let value = props.value.clone();
    use_effect(move || {
        if let Some(select) = select.cast::<HtmlSelectElement>() {
            select.set_value(&value);
        }
    });

    let on_choose = props.on_choose.clone();
    let onchange = move |event: Event| {
        on_choose.emit(event.target_unchecked_into::<HtmlSelectElement>().value());
        redraw.force_update();
    };

    html! {
        <select
            ref={node}
            aria-label={&props.label}
            title={&props.label}
            disabled={props.disabled}
            {onchange}
        >
            { for props.items.chunk_by(|a, b| a.group == b.group).map(group) }
        </select>
    }
}

fn group(items: &[MenuItem]) -> Html {
    let options = items.iter().map(|item| {
        html! { <option value={item.value.clone()}>{ &item.name }</option> }
    });

    match items.first().and_then(|item| item.group) {
        Some(label) => html! { <optgroup {label}>{ for options }</optgroup> },
        None => options.collect(),
    }
}

/// For a menu whose values are the ids of an enum. Any other value is ignored.
pub(crate) fn by_id<T: Named>(on_choose: Callback<T>) -> Callback<String> {
    Callback::from(move |id: String| {
        if let Some(chosen) = T::from_id(&id) {
            on_choose.emit(chosen);
        }
    })
}

/// For a menu whose values are numbers.
pub(crate) fn by_number<T: std::str::FromStr + 'static>(
    on_choose: Callback<T>,
) -> Callback<String> {
    Callback::from(move |text: String| {
        if let Ok(chosen) = text.parse() {
            on_choose.emit(chosen);
        }
    })
}
