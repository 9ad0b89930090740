//! Puts a processor's variables on the record.

use super::datum::Datum;
use super::world::World;
use crate::machine::Recorder;
use crate::memory::Register;
use crate::verdict::Resource;

/// `variables` is by the number of their register.
pub(super) fn note_variables(
    recorder: &mut Recorder,
    world: &mut World,
    label: usize,
    variables: &[Datum],
) -> Result<(), Resource> {
    let numbered = (0..).map(Register::Named).zip(variables);
    for ((register, variable), name) in numbered.zip(&world.code.names) {
        // Even one that has not changed takes time to be found the same.
        let paid = match variable.plain_keys() {
            Some(keys) => world.allowance.spend_on_copying(keys.len()),
            None => world.allowance.spend(variable.weight() as u64),
        };
        paid.and_then(|()| world.allowance.spend(1))
            .map_err(|_| Resource::Instructions)?;

        if name.cells.is_none() {
            recorder.note(register, label, &variable.value());
        }
        if recorder.cells() > world.allowance.budget.record {
            return Err(Resource::Record);
        }
    }
    Ok(())
}
