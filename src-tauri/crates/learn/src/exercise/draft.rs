//! Builds the record of an exercise.

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Move, Point, Position};

use super::{ANSWERS, ENDING, Exercise, LAST_ASKED, RIGHT_ANSWER, TASK};
use crate::Task;
use crate::outcome::Ending;
use crate::task::name_of;

pub(crate) struct Draft(Record);

impl From<Exercise> for Draft {
    fn from(exercise: Exercise) -> Draft {
        Draft(exercise.record)
    }
}

impl Draft {
    pub(crate) fn new(position: &Position, marked: impl IntoIterator<Item = Point>) -> Draft {
        let mut draft = Draft(Record::of_position(position));
        marked.into_iter().for_each(|point| draft.mark(point, &Mark::Triangle));
        draft
    }

    pub(crate) fn mark(&mut self, point: Point, mark: &Mark) {
        let size = self.0.size();
        self.0[Record::ROOT].set_mark(size, point, Some(mark));
    }

    pub(crate) fn add(&mut self, after: NodeId, color: Color, played: Move) -> NodeId {
        self.0.add(after, Node::with_move(color, played))
    }

    pub(crate) fn mark_solved(&mut self, id: NodeId) {
        self.0[id].set_good_move(Some(true));
    }

    /// It solves the exercise, and any moves after it are only shown.
    pub(crate) fn mark_last_asked(&mut self, id: NodeId) {
        self.mark_solved(id);
        self.0[id].set_text(LAST_ASKED, "");
    }

    /// For the pupil's moves after that node.
    pub(crate) fn set_task(&mut self, id: NodeId, task: Task) {
        self.0[id].set_text(TASK, &name_of(task));
    }

    pub(crate) fn set_ending(&mut self, id: NodeId, ending: Ending) {
        self.0[id].set_text(ENDING, &name_of(ending));
    }

    pub(crate) fn set_answers(&mut self, answers: &[String], right: &str) {
        self.0[Record::ROOT].set_text(ANSWERS, &answers.join(" "));
        self.0[Record::ROOT].set_text(RIGHT_ANSWER, right);
    }

    pub(crate) fn finish(self) -> Exercise {
        Exercise::new(self.0)
    }
}
