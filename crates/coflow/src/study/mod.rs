//! What is made of a sweep's runs, whether they have just been run or come from its tables.

mod comparison;
mod estimate;
mod figure;
mod run;
mod table;

pub use comparison::{AtValue, Comparison, Quantity};
pub use estimate::Estimate;
pub use figure::Figure;
pub(crate) use run::Column;
pub use run::{Run, titles};
pub use table::{RunTable, Slice};
