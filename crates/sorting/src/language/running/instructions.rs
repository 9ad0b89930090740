//! What each instruction does to a process.

use super::datum::{Datum, Edit, place_in};
use super::operators::{Bench, on_numbers};
use super::process::{Mark, Pause, Process, Talk};
use super::stop::{Ran, Stop};
use super::world::World;
use crate::language::code::{Address, Function, Home, Instruction, Operator, Slot};
use crate::memory::Register;
use crate::step::Line;
use crate::verdict::{Resource, Slip, Type};

impl Process {
    pub(super) fn run(&mut self, world: &mut World) -> Ran<Pause> {
        loop {
            self.at = self.next;
            self.next += 1;
            world.allowance.spend(1)?;
            world.last_run[self.at] = world.allowance.instructions_left;

            if let Some(pause) = self.execute(world.code.instructions[self.at], world)? {
                return Ok(pause);
            }
        }
    }

    #[inline]
    fn execute(&mut self, instruction: Instruction, world: &mut World) -> Ran<Option<Pause>> {
        match instruction {
            Instruction::Number(number) => self.stack.push(Datum::Number(number)),
            Instruction::Truth(truth) => self.stack.push(Datum::Truth(truth)),
            Instruction::Given(given) => self
                .stack
                .push(Datum::Number(world.given(given, self.label))),
            Instruction::Load(Home::Block) => self.stack.push(self.block.clone()),
            Instruction::Load(Home::Variable(slot)) => self.load(slot, world)?,
            Instruction::Store(Home::Variable(slot), 0) => {
                self.slots[self.base + slot] = self.pop()
            }
            Instruction::Store(home, indices) => self.edit(home, indices, Edit::Set, world)?,
            Instruction::Append(home, indices) => self.edit(home, indices, Edit::Append, world)?,
            Instruction::Index(name) => {
                let index = self.pop();
                let list = self.pop();
                let list = list.as_list()?;
                self.stack
                    .push(list.get(place_in(list.len(), &index, name)?));
            }
            Instruction::Not => {
                let truth = self.pop().truth()?;
                self.stack.push(Datum::Truth(!truth));
            }
            Instruction::Drop => drop(self.pop()),

            Instruction::Binary(operator) => return self.binary(operator, world),
            Instruction::Negate => {
                return self.compute(1, world, |bench, operands| {
                    let [number] = bench.operands([&operands[0]])?;
                    on_numbers(Operator::Minus, 0, number)
                });
            }
            Instruction::List(count) => {
                return self.compute(count, world, |bench, items| {
                    Datum::list(count, items.iter().cloned(), bench.allowance)
                });
            }
            Instruction::Function(Function::Sorted, _) if world.is_real => {
                self.sort_for_real(world)?
            }
            Instruction::Function(function, count) => {
                return self.compute(count, world, |bench, arguments| {
                    bench.apply(function, arguments)
                });
            }
            Instruction::Keep(half) => {
                return self.compute(2, world, |bench, blocks| {
                    bench.keep(half, &blocks[1], &blocks[0])
                });
            }

            Instruction::ReadCell(array) => {
                let cell = world.cell_of(array, &self.pop())?;
                self.stack.push(world.read(array, cell));
            }
            Instruction::ReadArray(array) => self.read_array(array, world)?,
            Instruction::WriteCell(array) => return self.write_cell(array, world).map(Some),
            Instruction::WriteArray(array) => return self.write_array(array, world).map(Some),
            Instruction::Swap => return self.swap(world).map(Some),

            Instruction::Jump(target) => self.next = target,
            Instruction::JumpUnless(target) => {
                if !self.pop().truth()? {
                    self.next = target;
                }
            }
            Instruction::JumpIfDecided(decisive, target) => {
                if self.stack[self.stack.len() - 1].truth()? == decisive {
                    self.next = target;
                }
            }
            Instruction::BeginCount(count) => {
                self.slots[self.base + count + 1] = Datum::Number(self.pop().number()?);
                self.slots[self.base + count] = Datum::Number(self.pop().number()?);
            }
            Instruction::Count {
                count,
                variable,
                falls,
                exit,
            } => self.count(count, variable, falls, exit),
            Instruction::EndTurn(start) => {
                self.next = start;
                return Ok(Some(Pause::Turned(start)));
            }
            Instruction::EndDecision => return Ok(Some(Pause::Decided)),
            Instruction::Call {
                routine,
                wants_result,
            } => self.call(routine, wants_result, world)?,
            Instruction::Leave => return Ok(Some(Pause::Returning)),
            Instruction::Return { has_result } => return self.finish_call(has_result, world),

            Instruction::Send
            | Instruction::Receive
            | Instruction::SendReceive
            | Instruction::Exchange => {
                return Ok(Some(Pause::Talks(self.talk(instruction, world)?)));
            }
            Instruction::Barrier => return Ok(Some(Pause::AtBarrier)),
            Instruction::PositionOf => self.look_up(&world.positions)?,
            Instruction::LabelAt => self.look_up(&world.labels)?,

            Instruction::BeginParallel => return Ok(Some(Pause::Parallel(Mark::Begin))),
            Instruction::BeginProcessor => return Ok(Some(Pause::Parallel(Mark::BeginProcessor))),
            Instruction::EndProcessor => return Ok(Some(Pause::Parallel(Mark::EndProcessor))),
            Instruction::EndParallel => return Ok(Some(Pause::Parallel(Mark::End))),
        }
        Ok(None)
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Datum {
        self.stack.pop().expect("the compiler has put it there")
    }

    fn register_of(&self, slot: Slot, world: &World) -> Option<Register> {
        let routine = self.calls.last()?.routine;
        world.code.routines[routine].slots[slot]
    }

    #[inline]
    fn load(&mut self, slot: Slot, world: &World) -> Ran {
        match &self.slots[self.base + slot] {
            Datum::Unset => return Err(self.unset(slot, world)),
            value => self.stack.push(value.clone()),
        }
        Ok(())
    }

    #[cold]
    fn unset(&self, slot: Slot, world: &World) -> Box<Stop> {
        let name = match self.register_of(slot, world) {
            Some(Register::Named(number)) => world.code.names[usize::from(number)].text.clone(),
            _ => String::new(),
        };
        Slip::Unset { name }.into()
    }

    fn edit(
        &mut self,
        home: Home,
        indices: usize,
        edit: fn(Datum) -> Edit,
        world: &mut World,
    ) -> Ran {
        let edit = edit(self.pop());
        let below = self.stack.len() - indices;
        match home {
            Home::Block => self.edit_block(below, edit, world)?,
            Home::Variable(slot) => {
                let name = self.register_of(slot, world);
                match &mut self.slots[self.base + slot] {
                    Datum::Unset => return Err(self.unset(slot, world)),
                    list => list.edit(&self.stack[below..], edit, name, &mut world.allowance)?,
                }
            }
        }
        self.stack.truncate(below);
        Ok(())
    }

    /// The indices are on the stack from `below` up. If it fails, the block is as it was.
    fn edit_block(&mut self, below: usize, edit: Edit, world: &mut World) -> Ran {
        let path = &self.stack[below..];
        let most_keys = world.largest_block();
        let allowance = &mut world.allowance;

        let edit = match (path, edit) {
            ([], Edit::Set(list)) if list.as_list().is_ok_and(|list| list.len() > most_keys) => {
                return Err(Resource::Block.into());
            }
            ([], Edit::Set(list)) if list.plain_keys().is_some() => Edit::Set(list),
            ([], Edit::Set(list)) => {
                let keys = list.keys()?;
                Edit::Set(Datum::of_keys(keys.len(), allowance, || keys.to_vec())?)
            }
            ([], Edit::Append(_)) if self.keys().len() >= most_keys => {
                return Err(Resource::Block.into());
            }
            ([], Edit::Append(key)) => Edit::Append(Datum::Key(key.key()?)),
            ([_], Edit::Set(key)) => Edit::Set(Datum::Key(key.key()?)),
            ([index, ..], _) => {
                let place = place_in(self.keys().len(), index, Some(Register::Keys))?;
                return Err(Datum::Key(self.keys()[place]).is_not(Type::List));
            }
        };
        self.block.edit(path, edit, Some(Register::Keys), allowance)
    }

    #[inline]
    fn binary(&mut self, operator: Operator, world: &mut World) -> Ran<Option<Pause>> {
        if let [.., left, Datum::Number(right)] = &mut self.stack[..]
            && let Datum::Number(number) = left
        {
            *left = on_numbers(operator, *number, *right)?;
            self.stack.pop();
            return Ok(None);
        }
        self.compute(2, world, |bench, operands| {
            bench.binary(operator, &operands[0], &operands[1])
        })
    }

    /// Replaces the top `count` values by what `work` makes of them, and pauses if that is counted.
    fn compute(
        &mut self,
        count: usize,
        world: &mut World,
        work: impl FnOnce(&mut Bench, &[Datum]) -> Ran<Datum>,
    ) -> Ran<Option<Pause>> {
        let work_before = self.alu.work();
        let below = self.stack.len() - count;
        let mut bench = Bench {
            alu: &mut self.alu,
            compared: &mut self.compared,
            allowance: &mut world.allowance,
        };

        let result = work(&mut bench, &self.stack[below..])?;
        self.stack.truncate(below);
        self.stack.push(result);
        Ok((self.alu.work() > work_before).then_some(Pause::Worked))
    }

    fn sort_for_real(&mut self, world: &mut World) -> Ran {
        let mut list = self.pop();
        // A block that is about to be replaced lets go, so that it is sorted where it lies.
        if world.code.instructions[self.next] == Instruction::Store(Home::Block, 0) {
            self.block = Datum::Unset;
        }

        let before = self.alu.comparisons;
        self.alu.sort_for_real(list.own_keys(&mut world.allowance)?);
        self.stack.push(list);
        world
            .allowance
            .spend_on_comparisons(self.alu.comparisons - before)
    }

    /// A count that has passed the largest number is unset.
    #[inline]
    fn count(&mut self, count: Slot, variable: Slot, falls: bool, exit: Address) {
        let slots = &mut self.slots[self.base..];
        match slots[count..] {
            [Datum::Number(next), Datum::Number(last), ..]
                if next == last || (next > last) == falls =>
            {
                let following = next.checked_add(if falls { -1 } else { 1 });
                slots[variable] = Datum::Number(next);
                slots[count] = following.map_or(Datum::Unset, Datum::Number);
            }
            _ => self.next = exit,
        }
    }

    fn finish_call(&mut self, has_result: bool, world: &World) -> Ran<Option<Pause>> {
        let [.., caller, call] = &self.calls[..] else {
            return Ok(Some(Pause::Ended));
        };
        self.next = call.returns_to;
        self.base = caller.base;
        self.slots.truncate(call.base);
        let wants_result = call.wants_result;
        let routine = call.routine;
        self.calls.pop();

        if wants_result && !has_result {
            self.at = self.next - 1;
            let procedure = world.code.routines[routine].name.clone();
            return Err(Slip::NoResult { procedure }.into());
        }
        if has_result && !wants_result {
            self.pop();
        }
        Ok(None)
    }

    fn read_array(&mut self, array: Register, world: &mut World) -> Ran {
        let length = world.length_of(array);
        let _room = world.allowance.lease(length)?;
        let cells: Vec<_> = (0..length).map(|cell| world.read(array, cell)).collect();
        self.stack.push(Datum::list(
            length,
            cells.iter().cloned(),
            &mut world.allowance,
        )?);
        Ok(())
    }

    fn writer(&self, world: &World) -> (usize, Line) {
        (self.label, self.line(world.code))
    }

    fn write_cell(&mut self, array: Register, world: &mut World) -> Ran<Pause> {
        let value = self.pop();
        let cell = world.cell_of(array, &self.pop())?;
        world.write(self.writer(world), array, cell, &value)?;
        Ok(Pause::Wrote)
    }

    fn write_array(&mut self, array: Register, world: &mut World) -> Ran<Pause> {
        let list = self.pop();
        let list = list.as_list()?;
        let wanted = world.length_of(array);
        let found = list.len();
        if found != wanted {
            return Err(Slip::WrongLength { wanted, found }.into());
        }

        for (cell, value) in list.iter().enumerate() {
            world.write(self.writer(world), array, cell, &value)?;
        }
        Ok(Pause::Wrote)
    }

    fn swap(&mut self, world: &mut World) -> Ran<Pause> {
        const A: Register = Register::Keys;

        let second = world.cell_of(A, &self.pop())?;
        let first = world.cell_of(A, &self.pop())?;
        if first != second {
            world.write(self.writer(world), A, first, &world.read(A, second))?;
            world.write(self.writer(world), A, second, &world.read(A, first))?;
        }
        Ok(Pause::Swapped)
    }

    fn talk(&mut self, instruction: Instruction, world: &World) -> Ran<Talk> {
        let mut receives_from = match instruction {
            Instruction::Receive | Instruction::SendReceive => Some(self.partner(world)?),
            _ => None,
        };
        let mut sends = None;
        if instruction != Instruction::Receive {
            let value = self.pop();
            let to = self.partner(world)?;
            sends = Some((to, value));
            if instruction == Instruction::Exchange {
                receives_from = Some(to);
            }
        }
        Ok(Talk {
            sends,
            receives_from,
        })
    }

    fn partner(&mut self, world: &World) -> Ran<usize> {
        let number = self.pop().number()?;
        let is_another = |&label: &usize| label < world.topology.processors && label != self.label;
        let partner = usize::try_from(number).ok().filter(is_another);
        partner.ok_or_else(|| Stop::NoSuchProcessor(number).into())
    }

    fn look_up(&mut self, table: &[usize]) -> Ran {
        let number = self.pop().number()?;
        let found = usize::try_from(number)
            .ok()
            .and_then(|place| table.get(place));
        let found = found.ok_or(Stop::NoSuchProcessor(number))?;
        self.stack.push(Datum::Number(*found as i64));
        Ok(())
    }
}
