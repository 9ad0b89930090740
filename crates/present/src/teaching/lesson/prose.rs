//! A slide's text as a tree. It has no way to hold markup or an address to load.

use super::formula::Formula;

/// In one language.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    pub title: Vec<Node>,
    pub body: Vec<Node>,
    /// For the speaker.
    pub notes: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Text(String),
    Code(String),
    Formula(Formula),
    LineBreak,
    Group(Kind, Vec<Node>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Paragraph,
    Subheading,
    Quotation,
    Listing,
    /// With its first number, if it has numbers.
    List(Option<u64>),
    Item,
    Table,
    Row,
    Cell {
        is_heading: bool,
        alignment: &'static str,
    },
    Emphasis,
    Strong,
    Struck,
    /// To a page of the app, the web or an e-mail address.
    Link(String),
}

/// With formulas as their TeX.
pub fn plain(nodes: &[Node]) -> String {
    let text_of = |node: &Node| match node {
        Node::Text(text) | Node::Code(text) => text.clone(),
        Node::Formula(formula) => formula.tex.clone(),
        Node::LineBreak => " ".into(),
        Node::Group(_, children) => plain(children),
    };
    nodes.iter().map(text_of).collect()
}
