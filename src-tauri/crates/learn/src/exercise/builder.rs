//! Builds the record of an exercise.

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Move, Point, Position};

use super::properties::{
    ANSWERS_PROPERTY, ENDING_PROPERTY, LAST_ASKED_PROPERTY, RIGHT_ANSWER_PROPERTY, TASK_PROPERTY,
};
use super::tree::Exercise;
use crate::Task;
use crate::outcome::ProvedEnding;
use crate::task::serde_name_of;

pub(crate) struct ExerciseBuilder(Record);

impl From<Exercise> for ExerciseBuilder {
    fn from(exercise: Exercise) -> ExerciseBuilder {
        ExerciseBuilder(exercise.record)
    }
}

impl ExerciseBuilder {
    pub(crate) fn new(
        position: &Position,
        marked: impl IntoIterator<Item = Point>,
    ) -> ExerciseBuilder {
        let mut builder = ExerciseBuilder(Record::of_position(position));
        for point in marked {
            builder.mark(point, &Mark::Triangle);
        }
        builder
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

    /// Marks a move that solves the exercise. Any moves after it are shown, and not asked for.
    pub(crate) fn mark_solved_and_last_asked(&mut self, id: NodeId) {
        self.mark_solved(id);
        self.0[id].set_text(LAST_ASKED_PROPERTY, "");
    }

    /// Sets the task for the pupil's moves after that node.
    pub(crate) fn set_task(&mut self, id: NodeId, task: Task) {
        self.0[id].set_text(TASK_PROPERTY, &serde_name_of(task));
    }

    pub(crate) fn set_ending(&mut self, id: NodeId, ending: ProvedEnding) {
        self.0[id].set_text(ENDING_PROPERTY, &serde_name_of(ending));
    }

    pub(crate) fn set_answers(&mut self, answers: &[String], right: &str) {
        self.0[Record::ROOT].set_text(ANSWERS_PROPERTY, &answers.join(" "));
        self.0[Record::ROOT].set_text(RIGHT_ANSWER_PROPERTY, right);
    }

    pub(crate) fn finish(self) -> Exercise {
        Exercise::new(self.0)
    }
}
