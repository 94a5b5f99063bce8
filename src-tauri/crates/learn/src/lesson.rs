//! The lessons in `data/lessons.json`. Each names what a move must do, and the rules say which
//! moves do it. The words are in the front end's locales, under the lesson's id.

use std::sync::OnceLock;

use dipan_engine::is_eye;
use dipan_record::{NodeId, Record};
use dipan_rules::{
    Board, Color, Komi, Ladders, Move, Point, PointSet, Position, Rules, Ruleset, surrounded_owners,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::exercise::Draft;
use crate::{Exercise, Fight};

const PUPIL: Color = Color::Black;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    board: Vec<String>,
    /// The stones that it is about.
    marked: Vec<String>,
    /// One for each of the pupil's moves, with White's `reply` between them.
    tasks: Vec<Task>,
    reply: Option<String>,
    pub shows: Option<Aid>,
}

/// What the board shows beside the stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aid {
    Liberties,
    Eyes,
    Map,
    /// The map, and the sum once the lesson is solved.
    Count,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Task {
    TakeLiberty,
    Atari,
    CaptureNow,
    /// The marked stones have two liberties or more afterwards.
    Breathe,
    LeaveNoAtari,
    Connect,
    Cut,
    /// It goes on, with White running, until the marked stones are captured.
    Ladder,
    /// Captures or saves the marked stones, as far as the solver can tell.
    Fight,
    /// The marked stones are left with one real eye at most.
    SpoilEye,
    Enclose,
    Pass,
    TakeCorner,
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> &'static [Lesson] {
        static LESSONS: OnceLock<Vec<Lesson>> = OnceLock::new();
        LESSONS.get_or_init(|| {
            serde_json::from_str(include_str!("../data/lessons.json")).expect("they are valid")
        })
    }

    /// The stones that it starts with.
    pub fn board(&self) -> Board {
        self.board.join("\n").parse().expect("the diagram is valid")
    }

    pub fn exercise(&self) -> Exercise {
        let board = self.board();
        let marked: Vec<_> =
            self.marked.iter().flat_map(|it| board.size().parse_vertex(it)).collect();
        let rules = Rules { komi: Komi::default(), ..Rules::even(Ruleset::Chinese) };
        let position = Position::from_board(board, rules, PUPIL);
        if self.tasks == [Task::Fight] {
            let fight = Fight::around(position.board(), marked[0], 2);
            return fight.and_then(|it| it.exercise(&position)).expect("the fight is proved").0;
        }
        let mut draft =
            Draft::new(&position, marked.iter().flat_map(|&it| position.board().chain(it)));
        self.grow(&mut draft, Record::ROOT, &position, &marked, &self.tasks);
        draft.finish()
    }

    fn grow(
        &self,
        draft: &mut Draft,
        at: NodeId,
        position: &Position,
        marked: &[Point],
        tasks: &[Task],
    ) {
        let (task, size) = (tasks[0], position.size());
        let try_out = |played| {
            let mut after = position.clone();
            after.play(played).ok()?;
            Some((played, task.is_done(position.board(), after.board(), played, marked), after))
        };
        let tried: Vec<_> =
            size.points().map(Move::Place).chain([Move::Pass]).filter_map(try_out).collect();
        let key_point =
            tried.iter().find_map(|(played, is_right, _)| played.point().filter(|_| *is_right));
        for (played, is_right, mut after) in tried {
            let id = draft.add(at, PUPIL, played);
            let (reply, rest) = match (is_right, task) {
                (false, _) => (task.refutation(after.board(), marked, key_point), &[][..]),
                (true, Task::Ladder) => (last_liberty(after.board(), marked[0]), tasks),
                (true, _) => {
                    (self.reply.as_ref().and_then(|it| size.parse_vertex(it).ok()), &tasks[1..])
                }
            };
            let goes_on = is_right && !rest.is_empty() && reply.is_some();
            if is_right && !goes_on {
                draft.mark_solved(id);
                continue;
            }
            // In the corner, running on would be suicide.
            let reply = reply.map(Move::Place).filter(|&it| after.play(it).is_ok());
            if reply.is_some() || goes_on {
                let id = draft.add(id, !PUPIL, reply.unwrap_or(Move::Pass));
                after.set_to_move(PUPIL);
                if goes_on {
                    self.grow(draft, id, &after, marked, rest);
                }
            }
        }
    }
}

impl Task {
    fn is_done(self, before: &Board, after: &Board, played: Move, marked: &[Point]) -> bool {
        let liberties =
            |board: &Board| board.stone(marked[0]).map_or(0, |_| board.liberty_count(marked[0]));
        let is_joined = |board: &Board| board.head(marked[0]) == board.head(marked[1]);
        match self {
            Task::TakeLiberty => liberties(after) < liberties(before),
            Task::Atari => liberties(after) == 1,
            Task::CaptureNow => liberties(after) == 0,
            Task::Breathe => liberties(after) >= 2,
            Task::LeaveNoAtari => capture(after).is_none(),
            Task::Connect => is_joined(after),
            Task::Cut => {
                !after.liberties(marked[0]).iter().any(|at| after.liberties(marked[1]).contains(at))
            }
            Task::Ladder => match liberties(after) {
                1 => liberties(before) == 2 && Ladders::default().is_caught(after, marked[0]),
                left => left == 0,
            },
            Task::SpoilEye => {
                after.liberties(marked[0]).iter().filter(|&at| is_eye(after, !PUPIL, at)).count()
                    < 2
            }
            Task::Enclose => {
                let owners = surrounded_owners(after, &PointSet::new());
                let land = after
                    .size()
                    .points()
                    .filter(|&at| after.is_empty(at) && owners[at] == Some(PUPIL));
                4 * land.count() > after.size().area()
            }
            Task::Pass | Task::Fight => played == Move::Pass,
            Task::TakeCorner => played.point().is_some_and(|at| {
                let (across, down) = after.size().lines(at);
                let is_far = |(stone, _): (Point, Color)| {
                    stone.x().abs_diff(at.x()) + stone.y().abs_diff(at.y()) > 3
                };
                (3..=4).contains(&across) && (3..=4).contains(&down) && before.stones().all(is_far)
            }),
        }
    }

    /// How White shows what was wrong: by capturing, running, or taking the point that was missed.
    fn refutation(
        self,
        board: &Board,
        marked: &[Point],
        key_point: Option<Point>,
    ) -> Option<Point> {
        match self {
            Task::TakeLiberty | Task::Pass | Task::TakeCorner => None,
            Task::Ladder => last_liberty(board, marked[0]).or(key_point),
            _ => capture(board).or(key_point),
        }
    }
}

fn last_liberty(board: &Board, stone: Point) -> Option<Point> {
    board.stone(stone).filter(|_| board.liberty_count(stone) == 1)?;
    board.liberties(stone).iter().next()
}

/// Where White could capture the most of the pupil's stones.
fn capture(board: &Board) -> Option<Point> {
    let in_atari =
        board.chains().filter(|&(head, color)| color == PUPIL && board.liberty_count(head) == 1);
    last_liberty(board, in_atari.max_by_key(|&(head, _)| board.chain_len(head))?.0)
}
