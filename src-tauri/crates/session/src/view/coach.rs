//! The review, the hints and the teaching marks.

use dipan_engine::{Level, MoveRemark, is_eye};
use dipan_learn::{RankRange, Reason, Reviewer};
use dipan_record::NodeId;
use dipan_rules::{Board, ByColor, Color, Ladders, Point};
use dipan_territory::Zone;
use serde::Serialize;
use ts_rs::TS;

use crate::profile::Profile;
use crate::setup::Seat;
use crate::table::{Check, Hint, Table};

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct CoachView {
    /// From 0 to 1, while a review is being made.
    review_progress: Option<f32>,
    /// While a reviewed game is studied.
    mistakes: Option<Vec<MistakeView>>,
    /// Comes a moment after `mistakes`. A side with too few moves has none.
    played_like: Option<ByColor<Option<RankRange>>>,
    /// What the teacher's last move does.
    move_remark: Option<MoveRemark>,
    /// For the mistake at the cursor: from 0 to 9 for each point, how much of it changed hands.
    swing: String,
    hints: Vec<Hint>,
    is_finding_hints: bool,
    /// What the last move lost, while the teaching mode offers it back.
    objection: Option<f32>,
    pub(super) teaching: Option<Teaching>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct MistakeView {
    node: NodeId,
    number: usize,
    color: Color,
    loss: f32,
    /// `None` is a pass.
    best: Option<Point>,
    reason: Reason,
    zone: Zone,
    /// Whether it is among the user's problems. Told only at the cursor.
    is_kept: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Teaching {
    /// For each point the number of its chain, from 1, or 0.
    chains: Vec<u16>,
    /// For each chain.
    liberties: Vec<usize>,
    /// Each eye, and whether it is a real one.
    eyes: Vec<(Point, bool)>,
    /// A stone of each chain that a ladder could chase, and whether it would be caught.
    ladders: Vec<(Point, bool)>,
}

impl CoachView {
    pub(super) fn of(table: &Table, profile: &Profile) -> CoachView {
        let game = table.game();
        let review = game.is_studied().then(|| game.review()).flatten();
        let mistakes = || {
            review.iter().flat_map(|(review, nodes)| {
                review.mistakes.iter().map(|it| (it, nodes[it.number - 1]))
            })
        };
        let is_kept =
            |number| table.mistake_as_sgf(number).is_some_and(|sgf| profile.has_kept(&sgf));
        let views = mistakes().map(|(it, node)| MistakeView {
            node,
            number: it.number,
            color: it.color,
            loss: it.loss,
            best: it.best(),
            reason: it.reason,
            zone: it.zone,
            is_kept: node == game.cursor() && is_kept(it.number),
        });
        let at_cursor = mistakes().find(|&(_, node)| node == game.cursor());
        CoachView {
            review_progress: table.coach().reviewer().map(Reviewer::progress),
            mistakes: review.is_some().then(|| views.collect()),
            played_like: table.reviewed_ranks(),
            move_remark: move_remark(table).filter(|_| !profile.preferences().hides_remarks),
            swing: at_cursor.map(|(it, _)| it.swing.clone()).unwrap_or_default(),
            hints: table.hints().flatten().unwrap_or_default().to_vec(),
            is_finding_hints: table.hints().is_some_and(|it| it.is_none()),
            objection: match table.coach().check() {
                Some(Check::Objected { loss }) => Some(loss),
                _ => None,
            },
            teaching: profile
                .preferences()
                .shows_teaching_marks
                .then(|| Teaching::of(game.position().board())),
        }
    }
}

fn move_remark(table: &Table) -> Option<MoveRemark> {
    let game = table.game();
    let (mover, _) = game.record()[game.cursor()].played().filter(|_| !game.is_studied())?;
    let is_teachers = game.seats()[mover] == Seat::Computer { level: Level::Teacher };
    is_teachers.then(|| MoveRemark::of(game.position()))?
}

impl Teaching {
    pub(super) fn of(board: &Board) -> Teaching {
        let mut heads = Vec::new();
        let number = |at| {
            let Some(head) = board.stone(at).map(|_| board.head(at)) else { return 0 };
            let known = heads.iter().position(|&it| it == head);
            heads.extend(known.is_none().then_some(head));
            known.map_or(heads.len(), |index| index + 1) as u16
        };
        let chains = board.size().points().map(number).collect();
        let eye = |at: Point| {
            let mut walls = at
                .neighbors()
                .into_iter()
                .filter(|&by| board.contains(by))
                .map(|by| board.stone(by));
            let color = walls
                .next()?
                .filter(|&first| board.is_empty(at) && walls.all(|it| it == Some(first)))?;
            Some((at, is_eye(board, color, at)))
        };
        let mut ladders = Ladders::default();
        let ladder = |&head: &Point| match board.liberty_count(head) {
            1 => Some((head, ladders.is_caught(board, head))),
            2 => Some((head, !ladders.catching_moves(board, head).is_empty())),
            _ => None,
        };
        Teaching {
            chains,
            liberties: heads.iter().map(|&head| board.liberty_count(head)).collect(),
            eyes: board.size().points().filter_map(eye).collect(),
            ladders: heads.iter().filter_map(ladder).collect(),
        }
    }
}
