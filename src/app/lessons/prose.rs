//! A slide's text in the page. Every word of the lesson's goes in as a text node.

use lockstep_present::teaching::lesson::{Kind, Node};

use crate::app::prelude::*;

pub(super) fn prose(nodes: &[Node]) -> Html {
    nodes.iter().map(node).collect()
}

fn node(node: &Node) -> Html {
    match node {
        Node::Text(text) => text.into(),
        Node::Code(code) => html! { <code>{ code }</code> },
        Node::Formula(formula) => Html::from_html_unchecked(formula.mathml().to_owned().into()),
        Node::LineBreak => html! { <br /> },
        Node::Group(kind, children) => group(kind, prose(children)),
    }
}

fn group(kind: &Kind, inside: Html) -> Html {
    match kind {
        Kind::Paragraph => html! { <p>{ inside }</p> },
        Kind::Subheading => html! { <h2>{ inside }</h2> },
        Kind::Quotation => html! { <blockquote>{ inside }</blockquote> },
        Kind::Listing => html! { <pre><code>{ inside }</code></pre> },
        Kind::List(None) => html! { <ul>{ inside }</ul> },
        Kind::List(Some(first)) => html! { <ol start={first.to_string()}>{ inside }</ol> },
        Kind::Item => html! { <li>{ inside }</li> },
        Kind::Table => html! { <table><tbody>{ inside }</tbody></table> },
        Kind::Row => html! { <tr>{ inside }</tr> },
        Kind::Cell {
            is_heading: true,
            alignment,
        } => html! { <th scope="col" class={*alignment}>{ inside }</th> },
        Kind::Cell { alignment, .. } => html! { <td class={*alignment}>{ inside }</td> },
        Kind::Emphasis => html! { <em>{ inside }</em> },
        Kind::Strong => html! { <strong>{ inside }</strong> },
        Kind::Struck => html! { <s>{ inside }</s> },
        Kind::Link(address) if address.starts_with('#') => {
            html! { <a href={address.clone()}>{ inside }</a> }
        }
        Kind::Link(address) => {
            html! { <a href={address.clone()} target="_blank" rel="noopener noreferrer">{ inside }</a> }
        }
    }
}
