//! Fuzz checks for everything that reads untrusted bytes. Start with [`TARGETS`], which pairs each
//! check with its samples. `tests/` runs them with proptest, and `scripts/fuzz` with libFuzzer.

mod checks;
mod samples;

pub use self::checks::{backup, homework, network, record, room};
pub use self::samples::{TARGETS, Target};
