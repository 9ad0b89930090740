//! A line of text to edit.

use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub(crate) struct FieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    /// Called on Enter, or on leaving the field.
    #[prop_or_default]
    pub on_commit: Callback<String>,
    #[prop_or_default]
    pub prefix: Option<AttrValue>,
    #[prop_or_default]
    pub unit: Option<AttrValue>,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub class: Classes,
}

/// What was typed stays in the field until `value` changes, so a refusal loses nothing.
#[component]
pub(crate) fn Field(props: &FieldProps) -> Html {
    let node = use_node_ref();

    let input = node.clone();
    use_effect_with(props.value.clone(), move |value| {
        if let Some(input) = input.cast::<HtmlInputElement>() {
            input.set_value(value);
        }
    });

    let typed = |event: Event| event.target_unchecked_into::<HtmlInputElement>().value();
    // Enter also hands the keyboard back to the figure, for a clicker.
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Enter" {
            let _ = event.target_unchecked_into::<HtmlInputElement>().blur();
        }
    };

    html! {
        <span class={classes!("input", props.class.clone())} title={&props.label}>
            if let Some(prefix) = &props.prefix { <small>{ prefix }</small> }
            <input
                ref={node}
                type="text"
                aria-label={&props.label}
                placeholder={props.placeholder.clone()}
                spellcheck="false"
                autocomplete="off"
                onchange={props.on_commit.reform(typed)}
                {onkeydown}
            />
            if let Some(unit) = &props.unit { <small>{ unit }</small> }
        </span>
    }
}
