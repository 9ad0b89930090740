//! Compiles a whole program: the main routine, the procedures, and the header's expressions.

use std::mem;

use super::compiler::{Compiled, Compiler, Procedure};
use super::declarations::{MEASURES, choose, header_of};
use crate::language::code::{Code, Routine};
use crate::language::header::Header;
use crate::language::reading::syntax::{Clause, Declaration, Expression, Node, Statement};
use crate::language::reading::token::Token;
use crate::language::reading::{nearest, outline};
use crate::mistake::Cause;

/// `text` has been tidied.
pub(crate) fn compile(text: &str) -> Compiled<(Header, Code)> {
    let nodes = outline(text)?;
    let mut compiler = Compiler {
        header: header_of(&nodes)?,
        code: Code::default(),
        procedures: Vec::new(),
        main_variables: Vec::new(),
        routine: Routine::default(),
        variables: Vec::new(),
        line: 0,
        is_in_header: false,
        is_in_for_each: false,
    };

    for node in &nodes {
        compiler.announce(node)?;
    }
    compiler.main(&nodes)?;
    for node in &nodes {
        if let Clause::Procedure(name, parameters) = &node.clause {
            compiler.procedure(*name, parameters, &node.body)?;
        }
    }
    for node in &nodes {
        if let Clause::Header(declaration) = &node.clause {
            compiler.declaration(node.first, declaration)?;
        }
    }
    Ok((compiler.header, compiler.code))
}

impl<'a> Compiler<'a> {
    /// Procedures and shared arrays can be used above the line that declares them.
    fn announce(&mut self, node: &Node<'a>) -> Compiled {
        match &node.clause {
            Clause::Procedure(name, parameters) => {
                if self
                    .procedures
                    .iter()
                    .any(|known| known.name.text == name.text)
                {
                    return Err(name.mistake(Cause::Repeated));
                }
                self.procedures.push(Procedure {
                    name: *name,
                    parameters: parameters.iter().map(|parameter| parameter.text).collect(),
                    gives_value: returns_a_value(&node.body),
                });
                Ok(())
            }
            Clause::Header(Declaration::Shared(_)) if self.header.machine.is_network() => {
                Err(node.first.mistake(Cause::NeedsArray))
            }
            Clause::Header(Declaration::Shared(arrays)) => arrays
                .iter()
                .try_for_each(|(name, _)| self.announce_array(*name)),
            _ => Ok(()),
        }
    }

    fn announce_array(&mut self, array: Token) -> Compiled {
        if self.global(array.text).is_some() {
            return Err(array.mistake(Cause::NameTaken));
        }
        self.register_for(array.text);
        if let Some(name) = self.name_mut(array.text) {
            // Its length depends on the run.
            name.cells = Some(0);
        }
        Ok(())
    }

    fn main(&mut self, nodes: &[Node<'a>]) -> Compiled {
        self.begin_routine("");
        self.add_variables_of(nodes);
        self.top_level(nodes)?;
        self.main_variables = self.variables.iter().map(|&(name, _)| name).collect();
        self.end_routine(false);
        Ok(())
    }

    fn procedure(&mut self, name: Token, parameters: &[Token<'a>], body: &[Node<'a>]) -> Compiled {
        self.begin_routine(name.text);
        self.routine.parameters = parameters.len();
        for &parameter in parameters {
            self.add_parameter(parameter)?;
        }
        self.add_variables_of(body);
        self.block(body)?;

        self.line = name.line;
        self.end_routine(false);
        Ok(())
    }

    /// Returns the routine's number.
    fn end_routine(&mut self, has_result: bool) -> usize {
        self.emit_return(has_result);
        self.code.routines.push(mem::take(&mut self.routine));
        self.code.routines.len() - 1
    }

    fn declaration(&mut self, topic: Token, declaration: &Declaration) -> Compiled {
        self.line = topic.line;
        match declaration {
            Declaration::Choice(_) => {}
            Declaration::Show(variables) => {
                for &variable in variables {
                    self.show(variable)?;
                }
            }
            Declaration::Shared(arrays) => {
                for (name, length) in arrays {
                    let array = (self.register_for(name.text), self.formula(length)?);
                    self.code.arrays.push(array);
                }
            }
            Declaration::Needs(test) => {
                let routine = self.formula(test)?;
                self.code.needs.push(routine);
            }
            Declaration::Budget(measure, most) => {
                let budget = (choose(MEASURES, topic, &[*measure])?, self.formula(most)?);
                self.code.budgets.push(budget);
            }
        }
        Ok(())
    }

    fn show(&mut self, variable: Token) -> Compiled {
        if let Some(name) = self.name_mut(variable.text) {
            name.is_shown = true;
            return Ok(());
        }
        let known = self.code.names.iter().map(|name| name.text.as_str());
        Err(variable.mistake(Cause::UnknownName(nearest(variable.text, known))))
    }

    /// An expression of the header, as a routine that gives its value.
    fn formula(&mut self, expression: &Expression) -> Compiled<usize> {
        self.begin_routine("");
        self.is_in_header = true;
        self.expression(expression)?;
        Ok(self.end_routine(true))
    }
}

fn returns_a_value(nodes: &[Node]) -> bool {
    let gives_value = |statement: &Statement| matches!(statement, Statement::Return(_, Some(_)));
    nodes.iter().any(|node| match &node.clause {
        Clause::Statements(statements) => statements.iter().any(gives_value),
        _ => returns_a_value(&node.body),
    })
}
