//! A program as a tree.

use super::token::Token;

/// A line, with the lines that are indented under it.
pub(crate) struct Node<'a> {
    /// The line's first token, which stands for it in a mistake.
    pub first: Token<'a>,
    pub clause: Clause<'a>,
    pub body: Vec<Node<'a>>,
}

/// What one line says.
pub(crate) enum Clause<'a> {
    Header(Declaration<'a>),
    /// Parted by semicolons.
    Statements(Vec<Statement<'a>>),
    If(Expression<'a>),
    ElseIf(Expression<'a>),
    Else,
    For(Counting<'a>),
    ForEach(Vec<Counting<'a>>),
    While(Expression<'a>),
    Repeat,
    Until(Expression<'a>),
    Procedure(Token<'a>, Vec<Token<'a>>),
}

impl Clause<'_> {
    pub(super) fn opens_block(&self) -> bool {
        !matches!(
            self,
            Clause::Header(_) | Clause::Statements(_) | Clause::Until(_)
        )
    }
}

pub(crate) enum Declaration<'a> {
    /// The words after `machine`, `order`, `deal` or `goal`.
    Choice(Vec<Token<'a>>),
    /// Each array with its length.
    Shared(Vec<(Token<'a>, Expression<'a>)>),
    Show(Vec<Token<'a>>),
    Needs(Expression<'a>),
    /// What is measured, and how much of it is allowed.
    Budget(Token<'a>, Expression<'a>),
}

pub(crate) struct Counting<'a> {
    pub variable: Token<'a>,
    pub first: Expression<'a>,
    pub last: Expression<'a>,
    pub falls: bool,
}

pub(crate) enum Statement<'a> {
    Assign(Place<'a>, Expression<'a>),
    Append(Place<'a>, Expression<'a>),
    Call(Token<'a>, Vec<Expression<'a>>),
    Return(Token<'a>, Option<Expression<'a>>),
}

/// A variable, or an item somewhere inside one.
pub(crate) struct Place<'a> {
    pub name: Token<'a>,
    pub indices: Vec<Expression<'a>>,
}

pub(crate) enum Expression<'a> {
    Number(Token<'a>),
    Truth(bool),
    Name(Token<'a>),
    List(Vec<Expression<'a>>),
    Index(Box<Expression<'a>>, Box<Expression<'a>>),
    Call(Token<'a>, Vec<Expression<'a>>),
    Negative(Box<Expression<'a>>),
    Not(Box<Expression<'a>>),
    /// The token is the operator.
    Binary(Box<Expression<'a>>, Token<'a>, Box<Expression<'a>>),
}
