//! Builds the record of an exercise.

use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{Color, Move, Point, PointSet, Position};

use super::point_list::write_points;
use super::properties::{
    ANSWERS_PROPERTY, ENDING_PROPERTY, LAST_ASKED_PROPERTY, OPEN_POINTS_PROPERTY,
    RIGHT_ANSWER_PROPERTY, TASK_PROPERTY,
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

    /// A mark on a stone is put on its whole chain.
    pub(crate) fn for_task(position: &Position, task: Task, marked: &[Point]) -> ExerciseBuilder {
        let board = position.board();
        let stones =
            marked.iter().filter(|&&at| !board.is_empty(at)).flat_map(|&at| board.chain(at));
        let mut builder = ExerciseBuilder::new(position, stones.chain(marked.iter().copied()));
        builder.set_task(Record::ROOT, task);
        builder
    }

    pub(crate) fn mark(&mut self, point: Point, mark: &Mark) {
        let size = self.0.size();
        self.0[Record::ROOT].set_mark(size, point, Some(mark));
    }

    pub(crate) fn add(&mut self, after: NodeId, color: Color, played: Move) -> NodeId {
        self.0.add(after, Node::with_move(color, played))
    }

    /// Adds alternating moves, and returns the node of the last.
    pub(crate) fn add_line(&mut self, after: NodeId, first: Color, points: &[Point]) -> NodeId {
        let moves = points.iter().zip([first, !first].into_iter().cycle());
        moves.fold(after, |at, (&point, color)| self.add(at, color, Move::Place(point)))
    }

    pub(crate) fn set_text(&mut self, id: NodeId, name: &'static str, text: Option<String>) {
        if let Some(text) = text {
            self.0[id].set_text(name, &text);
        }
    }

    pub(crate) fn set_open_points(&mut self, points: &PointSet) {
        let text = write_points(self.0.size(), points.iter().map(|point| (point, None)));
        self.0[Record::ROOT].set_text(OPEN_POINTS_PROPERTY, &text);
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
