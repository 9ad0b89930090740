//! Compiles blocks, decisions and loops.

use std::iter::Peekable;
use std::slice;

use super::compiler::{Compiled, Compiler, LATER};
use crate::language::code::{Address, Instruction};
use crate::language::reading::syntax::{Clause, Counting, Expression, Node};
use crate::mistake::Cause;
use crate::topology::Kind;

/// The lines of a block that are still to be compiled.
type Rest<'n, 'a> = Peekable<slice::Iter<'n, Node<'a>>>;

impl Compiler<'_> {
    /// The header and the procedures stand among the lines of the top level, and are passed over.
    pub(super) fn top_level(&mut self, nodes: &[Node]) -> Compiled {
        let mut rest = nodes.iter().peekable();
        while let Some(node) = rest.next() {
            if !matches!(node.clause, Clause::Header(_) | Clause::Procedure(..)) {
                self.node(node, &mut rest)?;
            }
        }
        Ok(())
    }

    pub(super) fn block(&mut self, nodes: &[Node]) -> Compiled {
        let mut rest = nodes.iter().peekable();
        while let Some(node) = rest.next() {
            self.node(node, &mut rest)?;
        }
        Ok(())
    }

    fn node(&mut self, node: &Node, rest: &mut Rest) -> Compiled {
        self.line = node.first.line;
        let refuse = |cause| Err(node.first.mistake(cause));

        match &node.clause {
            Clause::Statements(statements) => statements
                .iter()
                .try_for_each(|statement| self.statement(statement)),
            Clause::If(test) => self.decision(test, node, rest),
            Clause::For(range) => self.count(range, &mut |compiler| compiler.block(&node.body)),
            Clause::While(test) => self.while_loop(test, node),
            Clause::Repeat => self.repeat_loop(node, rest),
            Clause::ForEach(_) if !matches!(self.header.machine, Kind::Pram(_)) => {
                refuse(Cause::NeedsPram)
            }
            Clause::ForEach(_) if self.is_in_for_each => refuse(Cause::NotInForEach),
            Clause::ForEach(ranges) => self.for_each(ranges, node),
            Clause::ElseIf(_) | Clause::Else => refuse(Cause::Unpaired("if".into())),
            Clause::Until(_) => refuse(Cause::Unpaired("repeat".into())),
            Clause::Header(_) | Clause::Procedure(..) => refuse(Cause::OnlyAtTopLevel),
        }
    }

    fn decision(&mut self, test: &Expression, node: &Node, rest: &mut Rest) -> Compiled {
        let mut exits = vec![self.branch(test, node)?];
        while let Some(next) =
            rest.next_if(|next| matches!(next.clause, Clause::ElseIf(_) | Clause::Else))
        {
            let Clause::ElseIf(test) = &next.clause else {
                self.block(&next.body)?;
                break;
            };
            exits.push(self.branch(test, next)?);
        }

        for exit in exits {
            self.land(exit);
        }
        self.line = node.first.line;
        self.emit(Instruction::EndDecision);
        Ok(())
    }

    /// Returns the jump that leaves the decision after this branch.
    fn branch(&mut self, test: &Expression, node: &Node) -> Compiled<Address> {
        self.line = node.first.line;
        self.expression(test)?;
        let skip = self.emit(Instruction::JumpUnless(LATER));
        self.block(&node.body)?;

        self.line = node.first.line;
        let exit = self.emit(Instruction::Jump(LATER));
        self.land(skip);
        Ok(exit)
    }

    fn while_loop(&mut self, test: &Expression, node: &Node) -> Compiled {
        let start = self.here();
        self.expression(test)?;
        let exit = self.emit(Instruction::JumpUnless(LATER));
        self.block(&node.body)?;

        self.line = node.first.line;
        self.emit(Instruction::EndTurn(start));
        self.land(exit);
        self.emit(Instruction::EndDecision);
        Ok(())
    }

    fn repeat_loop(&mut self, node: &Node, rest: &mut Rest) -> Compiled {
        // It does nothing, but lets this line be seen to run.
        let start = self.emit(Instruction::EndDecision);
        self.block(&node.body)?;
        let Some(Node {
            first,
            clause: Clause::Until(test),
            ..
        }) = rest.next()
        else {
            return Err(node.first.mistake(Cause::Unpaired("until".into())));
        };

        self.line = first.line;
        self.expression(test)?;
        self.emit(Instruction::Not);
        let exit = self.emit(Instruction::JumpUnless(LATER));
        self.emit(Instruction::EndTurn(start));
        self.land(exit);
        self.emit(Instruction::EndDecision);
        Ok(())
    }

    /// The bounds are worked out once, and setting the variable does not change the count.
    fn count(&mut self, range: &Counting, body: &mut dyn FnMut(&mut Self) -> Compiled) -> Compiled {
        let line = self.line;
        let variable = self.counter_slot(range.variable)?;
        let count = self.new_slot(None);
        self.new_slot(None);

        self.expression(&range.first)?;
        self.expression(&range.last)?;
        self.emit(Instruction::BeginCount(count));
        let start = self.emit(Instruction::Count {
            count,
            variable,
            falls: range.falls,
            exit: LATER,
        });
        let outer_loops = self.routine.loops.len();
        body(self)?;

        self.line = line;
        let end = self.emit(Instruction::EndTurn(start));
        self.land(start);
        self.routine
            .loops
            .insert(outer_loops, (start..end, variable));
        Ok(())
    }

    /// Plain loops round the body, with marks that tell the machine where each processor begins.
    fn for_each(&mut self, ranges: &[Counting], node: &Node) -> Compiled {
        self.emit(Instruction::BeginParallel);
        self.is_in_for_each = true;
        self.processors(ranges, node)?;
        self.is_in_for_each = false;
        self.emit(Instruction::EndParallel);
        Ok(())
    }

    fn processors(&mut self, ranges: &[Counting], node: &Node) -> Compiled {
        if let [outer, inner @ ..] = ranges {
            return self.count(outer, &mut |compiler| compiler.processors(inner, node));
        }
        self.emit(Instruction::BeginProcessor);
        self.block(&node.body)?;
        self.line = node.first.line;
        self.emit(Instruction::EndProcessor);
        Ok(())
    }
}
