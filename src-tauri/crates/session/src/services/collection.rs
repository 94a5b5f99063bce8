//! The problems of one set or book, as a grid shows them.

use dipan_engine::Rank;
use dipan_learn::{ExerciseQueue, ExerciseSet, ProblemState, Pupil};
use dipan_store::DataFolder;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::books;
use crate::error::{SessionError, allow_only_if};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Collection {
    Set { set: ExerciseSet },
    Book { id: String },
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ProblemGrid {
    cells: Vec<ProblemCell>,
    /// The index of the problem to go on with.
    next: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
struct ProblemCell {
    state: ProblemState,
    rank: Option<Rank>,
}

pub(crate) fn grid(
    folder: &DataFolder,
    collection: Collection,
    pupil: Pupil,
) -> Result<ProblemGrid, SessionError> {
    let queue = match collection {
        Collection::Set { set } => {
            allow_only_if(set.is_collection())?;
            ExerciseQueue::new(set, pupil, 0)
        }
        Collection::Book { id } => {
            let (_, book) = books::read(folder, &id)?;
            ExerciseQueue::of_book(book.name, book.exercises, pupil)
        }
    };
    let cells = queue.states(pupil).map(|(state, rank)| ProblemCell { state, rank }).collect();
    Ok(ProblemGrid { cells, next: queue.index() })
}
