//! The rules that a game is played under, and their names. `docs/guide/rules.md` has the sources.

mod katago;
mod names;
mod presets;

pub use self::names::UnknownRules;
pub use self::presets::{Compensation, KoRule, Rules, Scoring};
