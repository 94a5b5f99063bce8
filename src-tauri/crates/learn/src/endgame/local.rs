//! One part of the board in which an endgame move is left, and the questions that can be asked of it.

use dipan_fight::Endgame;
use dipan_record::{Mark, Record};
use dipan_rules::{Color, Move, Point, PointSet, Position};

use super::best_line;
use crate::exercise::{ExerciseBuilder, Workings};
use crate::{Exercise, QuestionTask};

/// A move is plainly sente if to ignore it costs this many points more than the move is worth.
const MARGIN_OF_SENTE: i32 = 3;
/// A way into settled land is taken to be worth at least this many points more than is read.
const POINTS_OF_A_WAY_IN: i32 = 2;

#[derive(Clone, Debug)]
pub struct LocalEndgame {
    /// The points between the result when the side to move plays there first and when its opponent does.
    pub value: i32,
    own: LocalLine,
    opponents: LocalLine,
}

#[derive(Clone, Debug)]
struct LocalLine {
    moves: Vec<Point>,
    /// What it would cost to leave out each move after the first. The line may end with moves that
    /// only tidy up, and those have no entry.
    urgencies: Vec<Urgency>,
}

#[derive(Clone, Copy, Debug)]
struct Urgency {
    points: i32,
    /// The opponent would go on into settled land, and gain more there.
    opens_land: bool,
}

impl LocalEndgame {
    /// Returns `None` unless both sides gain by playing first, and their lines settle it.
    pub fn of(endgame: &mut Endgame, position: &Position) -> Option<LocalEndgame> {
        let (board, mover) = (position.board(), position.to_move());
        let value = endgame.value(board, mover)? + endgame.value(board, !mover)?;
        (value > 0).then_some(())?;
        let own = LocalLine::of(endgame, position, mover)?;
        Some(LocalEndgame { value, own, opponents: LocalLine::of(endgame, position, !mover)? })
    }

    pub fn first_move(&self) -> Point {
        self.own.moves[0]
    }

    pub fn move_count(&self) -> usize {
        self.own.moves.len().max(self.opponents.moves.len())
    }

    /// Whether each line is played out at once, so that the value needs no fractions.
    pub fn is_plain(&self) -> bool {
        self.own.is_forced(self.value) && self.opponents.is_forced(self.value)
    }

    /// Whether it ends in gote for both sides. Such moves are best played in order of their values.
    pub fn is_double_gote(&self) -> bool {
        self.is_plain() && !self.own.ends_in_sente() && !self.opponents.ends_in_sente()
    }

    /// Returns `None` if that depends on the rest of the board.
    pub fn is_sente(&self) -> Option<bool> {
        let is_sente = self.own.ends_in_sente();
        let margin = if is_sente { MARGIN_OF_SENTE } else { 0 };
        self.own.is_forced(self.value + margin).then_some(is_sente)
    }

    pub fn value_question(&self, position: &Position, open: &PointSet) -> Exercise {
        self.question(position, open, QuestionTask::MoveValue, &self.value.to_string())
    }

    pub fn sente_question(&self, position: &Position, open: &PointSet) -> Option<Exercise> {
        let answer = if self.is_sente()? { "yes" } else { "no" };
        Some(self.question(position, open, QuestionTask::IsSente, answer))
    }

    /// Asks for the order of three moves, which are lettered from left to right.
    pub fn order_question(position: &Position, mut parts: [&LocalEndgame; 3]) -> Exercise {
        parts.sort_by_key(|part| (part.first_move().x(), part.first_move().y()));
        let mut lettered: Vec<_> = parts.into_iter().zip('A'..).collect();
        lettered.sort_by_key(|(part, _)| -part.value);
        let answer: String = lettered.iter().map(|&(_, letter)| letter).collect();
        let question = Exercise::question(position, QuestionTask::OrderMoves, &[], &answer);
        let mut builder = ExerciseBuilder::from(question);
        for &(part, letter) in &lettered {
            builder.mark(part.first_move(), &Mark::Label(letter.into()));
        }
        let figures = vec![lettered.iter().map(|(part, _)| part.value).collect()];
        builder.finish().with_workings(&Workings { marks: Vec::new(), figures })
    }

    fn question(
        &self,
        position: &Position,
        open: &PointSet,
        task: QuestionTask,
        answer: &str,
    ) -> Exercise {
        let question = Exercise::question(position, task, &[self.first_move()], answer);
        let mut builder = ExerciseBuilder::from(question);
        builder.set_open_points(open);
        builder.add_line(Record::ROOT, position.to_move(), &self.own.moves);
        builder.add_line(Record::ROOT, !position.to_move(), &self.opponents.moves);
        let threat = self.own.urgencies.last().map_or(0, |urgency| urgency.points);
        let figures = vec![vec![self.value], vec![threat]];
        builder.finish().with_workings(&Workings { marks: Vec::new(), figures })
    }
}

impl LocalLine {
    fn of(endgame: &mut Endgame, position: &Position, first: Color) -> Option<LocalLine> {
        let mut position = Position::from_board(position.board().clone(), position.rules(), first);
        let (moves, end) = best_line(endgame, &position)?;
        let is_settled = endgame.best_move(end.board(), !end.to_move())? == Move::Pass;
        (is_settled && !moves.is_empty()).then_some(())?;
        let mut urgencies = Vec::new();
        for pair in moves.windows(2) {
            position.play(Move::Place(pair[0])).ok()?;
            let (mut board, mover) = (position.board().clone(), position.to_move());
            let points = endgame.value(&board, mover)? + endgame.value(&board, !mover)?;
            let Some(follow_up) = endgame.best_move(&board, !mover)?.point().filter(|_| points > 0)
            else {
                break;
            };
            board.play(!mover, follow_up).ok()?;
            urgencies.push(Urgency { points, opens_land: endgame.is_breached(&board) });
        }
        Some(LocalLine { moves, urgencies })
    }

    fn is_forced(&self, least_urgency: i32) -> bool {
        let worth = |it: &Urgency| it.points + POINTS_OF_A_WAY_IN * i32::from(it.opens_land);
        self.urgencies.iter().all(|urgency| worth(urgency) >= least_urgency)
    }

    fn ends_in_sente(&self) -> bool {
        self.urgencies.len() % 2 == 1
    }
}
