use super::away::Away;
use super::local::Local;
use super::mode::Mode;
use super::recording::Recording;
use super::study::Study;
use crate::table::Table;

/// One of the modes that hold nothing themselves, and follow from the game alone.
pub(super) fn mode(table: &Table) -> Box<dyn Mode> {
    if table.game().is_away() {
        Box::new(Away)
    } else if table.game().is_recording() {
        Box::new(Recording)
    } else if table.game().is_studied() {
        Box::new(Study)
    } else {
        Box::new(Local)
    }
}
