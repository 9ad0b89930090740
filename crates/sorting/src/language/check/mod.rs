//! Looks for the smallest input on which a program goes wrong, and proves what it can if there is
//! none.

mod checker;
mod trials;
mod zero_one;

pub use checker::{Finding, check};
pub use trials::{MOST_PERMUTED, Trial};
