//! Wrappers that place other controls, in the page and in Yew's tree.

use yew::prelude::*;

pub(crate) fn labelled(label: &str, control: Html) -> Html {
    html! { <label class="field"><span>{ label }</span>{ control }</label> }
}

/// Gives `child` fresh state whenever `key` changes. Yew heeds a key only in a list.
pub(crate) fn keyed(key: usize, child: Html) -> Html {
    let only_item = html! { <key={key}>{ child }</> };
    html! { <>{ for [only_item] }</> }
}

/// Holds its place when it is absent. Yew matches siblings by place, so they keep their state.
pub(crate) fn optional(child: Option<Html>) -> Html {
    html! { <>{ child }</> }
}

/// An entry for a `<dl class="counters">`.
pub(crate) fn statistic(name: &str, value: &str, note: &str) -> Html {
    html! {
        <div>
            <dt>{ name }</dt>
            <dd><strong>{ value }</strong>{ " " }<small>{ note }</small></dd>
        </div>
    }
}
