//! An exercise, and how its tree judges the pupil's moves.

use std::collections::HashSet;

use dipan_openings::Area;
use dipan_record::{Mark, Node, NodeId, Record};
use dipan_rules::{BoardTransform, Color, Move, Point, Position};

use super::conventions::AnswerKey;
use super::copying::copy_problem;
use super::outline::{self, ProblemOutline, ProblemStart, SETUP_PROPERTIES};
use super::properties::{
    ANSWERS_PROPERTY, ENDING_PROPERTY, LAST_ASKED_PROPERTY, RIGHT_ANSWER_PROPERTY, TASK_PROPERTY,
};
use super::{comments, identity, keywords};
use crate::outcome::{AttemptOutcome, FinishedAttempt};
use crate::task::{Task, from_serde_name};

/// The shown part of a board has this many empty lines around the play.
const FRAME_MARGIN_LINES: usize = 1;
/// The shown part of a board is at least this many lines wide and high.
const MIN_FRAME_LINES: usize = 6;

/// A position, and a tree of right and wrong answers to it.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub(super) record: Record,
    key: AnswerKey,
}

/// An exercise's verdict on one of the pupil's moves, and what is played in answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Judgement {
    pub is_right: bool,
    /// The pupil's next move is judged from this node. `None` ends the exercise, which is solved if
    /// the move was right.
    pub next: Option<NodeId>,
    /// The author's comments on the move and on the line that follows it.
    pub comment: String,
    /// The opponent's reply, followed by the moves of both sides that are only shown.
    pub line: Vec<Move>,
    /// The node of the pupil's move, and those of `line` with any set-up stones between them. It is
    /// empty if the tree has no answer to the move.
    pub nodes: Vec<NodeId>,
}

impl Exercise {
    /// Returns the problems in a record. There is usually one, but some files set one up in each
    /// variation.
    pub fn all_in(record: &Record) -> Vec<Exercise> {
        let (outline, mut exercises) = (ProblemOutline::of(record), Vec::new());
        outline.for_each_start(|start, position| {
            exercises.push(Exercise::copied_from(record, &outline, start, position));
        });
        exercises
    }

    /// Returns the problem that a node belongs to. It starts at the last setup stones before the
    /// node, or in a game at the first variation.
    pub fn containing(record: &Record, node: NodeId) -> Option<Exercise> {
        let start = outline::start_of_problem_containing(record, node)?;
        Some(Exercise::copied_from(
            record,
            &ProblemOutline::of(record),
            start,
            &record.position_at(start.node),
        ))
    }

    /// Returns the last move, up to `node`, by the side that solves the node's problem.
    pub fn pupils_last_move(record: &Record, node: NodeId) -> Option<NodeId> {
        let start = outline::start_of_problem_containing(record, node)?;
        let mut line = std::iter::successors(Some(node), |&id| record.parent(id))
            .take_while(|&id| id != start.node);
        line.find(|&id| record[id].played().is_some_and(|(color, _)| Some(color) == start.pupil))
    }

    fn copied_from(
        record: &Record,
        outline: &ProblemOutline,
        start: ProblemStart,
        position: &Position,
    ) -> Exercise {
        let (is_other, transform) = (|id| outline.sets_up_problem(id), BoardTransform::default());
        let mut exercise =
            Exercise::new(copy_problem(record, start, position, is_other, transform));
        exercise.key.is_guessed |= start.is_guessed;
        exercise
    }

    /// The record's root holds the position, and its variations are the answers.
    pub(crate) fn new(record: Record) -> Exercise {
        let pupil = outline::solving_side(&record, Record::ROOT, None).unwrap_or(Color::Black);
        let mut key = AnswerKey::of(&record, pupil);
        key.is_guessed &= !record.children(Record::ROOT).is_empty();
        key.is_guessed &= record[Record::ROOT].text(TASK_PROPERTY).is_none();
        Exercise { record, key }
    }

    /// Returns a rotated, mirrored or recoloured copy. An exercise with comments or worded answers
    /// keeps its colours, since the words may name them.
    pub fn transformed(&self, transform: BoardTransform) -> Exercise {
        let has_words = self.right_answer().is_some()
            || self.record.ids().any(|id| self.record[id].text("C").is_some());
        let transform = if has_words { transform.without_color_swap() } else { transform };
        let start =
            ProblemStart { top: Record::ROOT, node: Record::ROOT, pupil: None, is_guessed: false };
        let copy = copy_problem(&self.record, start, &self.position(), |_| false, transform);
        let mut exercise = Exercise::new(copy);
        exercise.key.is_guessed = self.key.is_guessed;
        exercise
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn position(&self) -> Position {
        self.record.position_at(Record::ROOT)
    }

    /// Returns the key under which a player's progress stores this problem of a book. It depends
    /// only on the board and the side to move, so it survives a change of the book around it.
    pub fn identity(&self) -> String {
        identity::identity(&self.position())
    }

    /// Whether it has an answer of its own. Otherwise the solver must judge every move.
    pub fn has_solution(&self) -> bool {
        !self.record.children(Record::ROOT).is_empty() || self.right_answer().is_some()
    }

    /// Whether the file does not say plainly what is asked or which line is right.
    pub fn is_guessed(&self) -> bool {
        self.key.is_guessed
    }

    /// Returns the author's comment on a node, without the keywords that are meant for programs.
    pub fn comment(&self, at: NodeId) -> String {
        keywords::without_keywords(&self.record[at].comment())
    }

    /// Whether the author's comment on the position says who is to play.
    pub fn comment_names_side_to_play(&self) -> bool {
        comments::side_to_play(&self.comment(Record::ROOT)) == Some(self.position().to_move())
    }

    /// Returns a node with only the set-up stones of `at`, and the side to move after them.
    pub fn setup(&self, at: NodeId) -> Option<Node> {
        let node = Some(&self.record[at]).filter(|node| outline::has_setup(node))?;
        let mut setup = Node::default();
        for name in SETUP_PROPERTIES {
            setup.set_points(name, node.points(name, self.record.size()));
        }
        if let Some(letter) = node.text("PL") {
            setup.set_text("PL", &letter);
        }
        Some(setup)
    }

    /// Returns what the pupil must do at that node. A user's own file has no task, only comments.
    pub fn task(&self, at: NodeId) -> Option<Task> {
        from_serde_name(
            self.record
                .path_to(at)
                .into_iter()
                .rev()
                .find_map(|id| self.record[id].text(TASK_PROPERTY))?,
        )
    }

    /// Returns the points that the task is about, which are marked with triangles.
    pub fn marked(&self) -> Vec<Point> {
        self.record[Record::ROOT].points("TR", self.record.size()).collect()
    }

    /// Returns the answers that a question offers, such as `3`, `yes` or `black`. An exercise that
    /// is answered with a move has none.
    pub fn answer_choices(&self) -> Vec<String> {
        let answers = self.record[Record::ROOT].text(ANSWERS_PROPERTY).unwrap_or_default();
        answers.split_whitespace().map(str::to_owned).collect()
    }

    pub fn right_answer(&self) -> Option<String> {
        self.record[Record::ROOT].text(RIGHT_ANSWER_PROPERTY)
    }

    /// Whether the tree has a variation for that move.
    pub fn has_move(&self, at: NodeId, color: Color, played: Move) -> bool {
        self.record.child_with_move(at, (color, played)).is_some()
    }

    /// Returns each right move at that node once, though a file may give it in two variations.
    pub fn right_moves(&self, at: NodeId) -> impl Iterator<Item = Move> {
        let mut seen = HashSet::new();
        let moves = self.right_children(at).filter_map(|id| Some(self.record[id].played()?.1));
        moves.filter(move |played| seen.insert(*played))
    }

    /// Returns the nodes of the first right line, to its end.
    pub fn solution(&self) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(Record::ROOT), |&id| self.right_children(id).next()).skip(1)
    }

    /// Judges the pupil's move at a node. A move that is not in the tree is wrong, and gets the
    /// same reply as a pass.
    pub fn judge(&self, at: NodeId, color: Color, played: Move) -> Judgement {
        let (record, is_right) = (&self.record, |id: &NodeId| self.key.right.contains(id));
        // Some files give one move in two variations.
        let has_move = |id: &&NodeId| record[**id].played() == Some((color, played));
        let known =
            record.children(at).iter().filter(has_move).min_by_key(|id| !is_right(id)).copied();
        let after_pass =
            || record.child_with_move(at, (color, Move::Pass)).filter(|id| !is_right(id));
        let Some(id) = known.or_else(after_pass) else {
            return Judgement::default();
        };
        let mut nodes: Vec<_> = self.alternating_line(id).collect();
        let is_own = |id: &NodeId| record[*id].played().is_some_and(|(mover, _)| mover == color);
        let is_solved = |id: &NodeId| {
            self.key.solved.contains(id) || record[*id].text(LAST_ASKED_PROPERTY).is_some()
        };
        let next_own = (1..nodes.len()).find(|&index| is_own(&nodes[index]));
        let asked =
            next_own.filter(|&index| is_right(&id) && !nodes[..index].iter().any(is_solved));
        nodes.truncate(asked.unwrap_or(nodes.len()));
        let comments = nodes.iter().skip(usize::from(known.is_none())).map(|&id| self.comment(id));
        Judgement {
            is_right: is_right(&id),
            next: asked.and(nodes.last().copied()),
            comment: comments.filter(|comment| !comment.is_empty()).collect::<Vec<_>>().join("\n"),
            line: nodes[1..].iter().filter_map(|&id| Some(record[id].played()?.1)).collect(),
            nodes,
        }
    }

    /// Follows a line for as long as it stays right or stays wrong, and the sides take turns.
    fn alternating_line(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        let mover = |id: NodeId| self.record[id].played().map(|(color, _)| color);
        let is_right = |id: NodeId| self.key.right.contains(&id);
        std::iter::successors(Some(from), move |&id| {
            let to_move = mover(id).map(|color| !color);
            let to_move = to_move.or_else(|| Color::from_name(&self.record[id].text("PL")?));
            let mut children = self.record.children(id).iter().copied();
            children.find(|&child| {
                is_right(child) == is_right(from)
                    && (mover(child).is_none() || mover(child) == to_move)
            })
        })
    }

    /// Describes how an attempt ended. `played` is the pupil's last move, made at the node `at`,
    /// and `end` is the position after the judgement's line.
    pub fn outcome(
        &self,
        at: NodeId,
        played: Move,
        judgement: &Judgement,
        end: &Position,
    ) -> Option<AttemptOutcome> {
        let start = self.position();
        let attempt = FinishedAttempt {
            task: self.task(at)?,
            marked: &self.marked(),
            start: &start,
            played,
            end,
            ending: judgement
                .nodes
                .last()
                .and_then(|&id| from_serde_name(self.record[id].text(ENDING_PROPERTY)?)),
            is_right: judgement.is_right,
            best_move: self.right_moves(at).find_map(Move::point).map(|key| (key, self.label(key))),
        };
        attempt.outcome()
    }

    /// Gives the letter on a point, or else its vertex.
    pub(crate) fn label(&self, point: Point) -> String {
        let size = self.record.size();
        match self.record[Record::ROOT].marks(size).into_iter().find(|&(at, _)| at == point) {
            Some((_, Mark::Label(label))) => label,
            _ => size.vertex(point),
        }
    }

    /// Returns the top left and bottom right corners of the part of the board that is in play.
    pub fn shown_corners(&self) -> [Point; 2] {
        let (record, size) = (&self.record, self.record.size());
        // The solver's trees answer far-off moves too, which are no reason to show more.
        let is_generated = self.task(Record::ROOT).is_some();
        let after_a_pass =
            record.child_with_move(Record::ROOT, (self.position().to_move(), Move::Pass));
        let refutation: Vec<_> =
            after_a_pass.into_iter().flat_map(|id| record.line_from(id)).collect();
        let nodes = record
            .ids()
            .filter(|id| !is_generated || self.key.right.contains(id) || refutation.contains(id));
        let mut points: Vec<_> = nodes.filter_map(|id| record[id].played()?.1.point()).collect();
        for id in record.ids().skip(1) {
            points.extend(["AB", "AW"].iter().flat_map(|name| record[id].points(name, size)));
        }
        // Only a fight or a choice between letters is local. Other tasks concern the whole board.
        if self.task(Record::ROOT).is_some_and(|task| !task.is_local()) {
            points.extend(size.points());
        }
        points.extend(self.position().board().stones().map(|(at, _)| at));
        points.extend(record[Record::ROOT].marks(size).into_iter().map(|(at, _)| at));
        // A drill shows its whole corner, or the frame would tell how far the right moves reach.
        if self.task(Record::ROOT) == Some(Task::Opening) {
            points.extend(
                Area::corner_with_all(self.position().board())
                    .and_then(Area::frame)
                    .into_iter()
                    .flatten(),
            );
        }
        let part = self.marked_part_of_endgame();
        if !part.is_empty() {
            points = part.neighbors_where(|at| size.contains(at)).iter().collect();
        }
        let span = |line: fn(Point) -> usize, count: usize| {
            let lines = || points.iter().copied().map(line);
            let first = lines().min().unwrap_or(0).saturating_sub(FRAME_MARGIN_LINES);
            let last = (lines().max().unwrap_or(count) + FRAME_MARGIN_LINES).min(count - 1);
            // An edge that is near matters to the fight.
            let first = if first <= 2 { 0 } else { first };
            let last = if last + 3 >= count { count - 1 } else { last };
            let last = last.max(first + MIN_FRAME_LINES - 1).min(count - 1);
            [first.min((last + 1).saturating_sub(MIN_FRAME_LINES)), last]
        };
        let (across, down) = (span(Point::x, size.columns()), span(Point::y, size.rows()));
        [0, 1].map(|end| size.point(across[end], down[end]).expect("both lines are on the board"))
    }

    /// Returns the [shown corners](Self::shown_corners), moved out to hold these points too.
    pub fn corners_around(&self, points: impl Iterator<Item = Point>) -> [Point; 2] {
        points.fold(self.shown_corners(), |[first, last], at| {
            let corner = |old: Point, pick: fn(usize, usize) -> usize| {
                self.record
                    .size()
                    .point(pick(old.x(), at.x()), pick(old.y(), at.y()))
                    .unwrap_or(old)
            };
            [corner(first, usize::min), corner(last, usize::max)]
        })
    }

    fn right_children(&self, at: NodeId) -> impl Iterator<Item = NodeId> {
        self.record.children(at).iter().copied().filter(|id| self.key.right.contains(id))
    }
}
