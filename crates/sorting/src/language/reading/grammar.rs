//! The grammar of one line. No two alternatives read the same expression, bar one retry of a whole
//! line, so the time is linear.

use super::syntax::{Clause, Counting, Declaration, Expression, Place, Statement};
use super::token::{Class, Token};

/// What a failed parse says that it wanted, besides keywords and signs.
pub(super) const A_VALUE: &str = "a value";
pub(super) const A_NAME: &str = "a name";

pub(super) const COMPARISONS: &[&str] = &["=", "<>", "<", "<=", ">", ">="];

/// A clause, and any statements that follow its `then`, `else` or `do` on the same line.
pub(super) type Parsed<'a> = (Clause<'a>, Vec<Statement<'a>>);

fn joined<'a>(first: Expression<'a>, rest: Vec<(Token<'a>, Expression<'a>)>) -> Expression<'a> {
    rest.into_iter().fold(first, |left, (operator, right)| {
        Expression::Binary(left.into(), operator, right.into())
    })
}

pub(super) use parser::line;

peg::parser! {
    grammar parser<'a>() for [Token<'a>] {
        pub(crate) rule line() -> Parsed<'a>
            = &header_word() declaration:declaration() { (Clause::Header(declaration), Vec::new()) }
            / !header_word() opener:opener() inline:statements()? { (opener, inline.unwrap_or_default()) }
            / until() test:expression() { (Clause::Until(test), Vec::new()) }
            / !header_word() statements:statements() { (Clause::Statements(statements), Vec::new()) }

        rule header_word()
            = topic("needs") !one_of(&[":=", "["])
            / [token if token.topic().is_some()] !one_of(&[":=", "[", "(", "="])

        rule declaration() -> Declaration<'a>
            = topic("shared") arrays:(array() ++ maybe(",")) { Declaration::Shared(arrays) }
            / topic("show") names:(name() ++ maybe(",")) { Declaration::Show(names) }
            / topic("needs") test:expression() { Declaration::Needs(test) }
            / topic("budget") measure:name() one_of(&["<="])? most:expression() { Declaration::Budget(measure, most) }
            / (topic("machine") / topic("order") / topic("deal") / topic("goal")) words:quiet!{ [token]* } { Declaration::Choice(words) }

        rule array() -> (Token<'a>, Expression<'a>)
            = name:name() must("[") length:expression() must("]") { (name, length) }

        rule opener() -> Clause<'a>
            = maybe("if") test:expression() must("then") { Clause::If(test) }
            / otherwise() maybe(",")? maybe("if") test:expression() must("then") { Clause::ElseIf(test) }
            / otherwise() { Clause::Else }
            / maybe("for") maybe("each") ranges:(counting("in") ++ maybe(",")) must("do") { Clause::ForEach(ranges) }
            / maybe("for") range:counting(":=") must("do") { Clause::For(range) }
            / maybe("while") test:expression() must("do") { Clause::While(test) }
            / maybe("repeat") { Clause::Repeat }
            / maybe("procedure") name:name() must("(") parameters:(name() ** maybe(",")) must(")") { Clause::Procedure(name, parameters) }

        rule otherwise() = maybe("else") / word("si") word("no")

        rule until() = maybe("until") / word("hasta") word("que")?

        rule counting(sign: &'static str) -> Counting<'a>
            = variable:name() must(sign) first:expression() falls:direction() last:expression() {
                Counting { variable, first, last, falls }
            }

        rule direction() -> bool
            = (maybe("downto") maybe("to")? / word("down") maybe("to")) { true }
            / must("to") { false }

        rule statements() -> Vec<Statement<'a>>
            = statements:(statement() ++ maybe(";")) maybe(";")? { statements }

        rule statement() -> Statement<'a>
            = keyword:maybe("return") value:expression()? { Statement::Return(keyword, value) }
            / word("append") maybe("(") list:place() must(",") item:expression() must(")") { Statement::Append(list, item) }
            / !word("append") name:name() arguments:arguments() { Statement::Call(name, arguments) }
            / place:place() must(":=") value:expression() { Statement::Assign(place, value) }

        rule place() -> Place<'a>
            = name:name() indices:index()* { Place { name, indices } }

        rule expression() -> Expression<'a> = chain(&["or"], <chain(&["and"], <negation()>)>)

        rule negation() -> Expression<'a>
            = maybe("not") operand:negation() { Expression::Not(operand.into()) }
            / left:bits() rest:(sign:one_of(COMPARISONS) right:bits() { (sign, right) })? {
                joined(left, Vec::from_iter(rest))
            }

        rule bits() -> Expression<'a> = chain(&["xor"], <sum()>)

        rule sum() -> Expression<'a> = chain(&["+", "-"], <product()>)

        rule product() -> Expression<'a> = chain(&["*", "div", "mod"], <signed()>)

        rule signed() -> Expression<'a>
            = maybe("-") operand:signed() { Expression::Negative(operand.into()) }
            / base:indexed() power:(sign:maybe("^") exponent:signed() { (sign, exponent) })? {
                joined(base, Vec::from_iter(power))
            }

        rule indexed() -> Expression<'a>
            = list:atom() indices:index()* {
                indices.into_iter().fold(list, |list, index| Expression::Index(list.into(), index.into()))
            }

        rule atom() -> Expression<'a>
            = number:quiet!{ [token if token.class == Class::Number] } { Expression::Number(number) }
            / truth:one_of(&["true", "false"]) { Expression::Truth(truth.meaning == "true") }
            / maybe("(") inner:expression() must(")") { inner }
            / maybe("[") items:(expression() ** maybe(",")) must("]") { Expression::List(items) }
            / name:quiet!{ name() } arguments:arguments()? {
                match arguments {
                    Some(arguments) => Expression::Call(name, arguments),
                    None => Expression::Name(name),
                }
            }
            / expected!(A_VALUE)

        rule arguments() -> Vec<Expression<'a>>
            = maybe("(") arguments:(expression() ** maybe(",")) must(")") { arguments }

        rule index() -> Expression<'a> = maybe("[") index:expression() must("]") { index }

        /// Operands with these operators between them, which bind to the left.
        rule chain(signs: &[&str], operand: rule<Expression<'a>>) -> Expression<'a>
            = first:operand() rest:(sign:one_of(signs) next:operand() { (sign, next) })* { joined(first, rest) }

        rule name() -> Token<'a> = quiet!{ [token if token.is_name()] } / expected!(A_NAME)

        /// Unlike the rules below, it is named in the mistake if it is not there.
        rule must(meaning: &'static str) -> Token<'a> = maybe(meaning) / expected!(meaning)

        rule maybe(meaning: &str) -> Token<'a> = one_of(&[meaning])

        rule one_of(meanings: &[&str]) -> Token<'a> = quiet!{ [token if meanings.contains(&token.meaning)] }

        rule word(spelling: &str) = quiet!{ [token if token.is_spelt(spelling)] }

        rule topic(topic: &str) = quiet!{ [token if token.topic() == Some(topic)] }
    }
}
