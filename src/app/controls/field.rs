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

/// Whether the page is showing why it refused something.
#[derive(Clone, PartialEq)]
struct Refusing(bool);

/// Tells the fields of `page` whether it is.
pub(crate) fn with_refusal(is_refusing: bool, page: Html) -> Html {
    html! {
        <ContextProvider<Refusing> context={Refusing(is_refusing)}>{ page }</ContextProvider<Refusing>>
    }
}

/// Text that is refused stays, marked as such, for as long as the page says why. So it can be
/// mended, and is never taken for the value in use.
#[component]
pub(crate) fn Field(props: &FieldProps) -> Html {
    let node = use_node_ref();
    let is_refusing = use_context() == Some(Refusing(true));
    // The value that stood when the user last committed some text.
    let typed_over = use_state(|| None::<AttrValue>);
    let is_refused = is_refusing && typed_over.as_ref() == Some(&props.value);

    let input = node.clone();
    let forget = typed_over.setter();
    let shown = (props.value.clone(), is_refused, typed_over.is_some());
    use_effect_with(shown, move |(value, is_refused, was_typed_over)| {
        if let Some(input) = input.cast::<HtmlInputElement>().filter(|_| !is_refused) {
            input.set_value(value);
            if *was_typed_over {
                forget.set(None);
            }
        }
    });

    let value = props.value.clone();
    let typed = move |event: Event| {
        typed_over.set(Some(value.clone()));
        event.target_unchecked_into::<HtmlInputElement>().value()
    };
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
                aria-invalid={is_refused.then_some("true")}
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
