//! Drills: corner sequences that are played against the opening book.

use dipan_openings::{Area, Book, MoveName, Page, Sequence};
use dipan_record::{Mark, NodeId, Record};
use dipan_rules::{Move, Point, Position};
use dipan_store::{HomeworkItem, Progress};
use serde::Serialize;
use ts_rs::TS;

use crate::exercise::ExerciseBuilder;
use crate::explanation::position_after;
use crate::{Exercise, Task};

/// After a sound move off the drill's own line, the pupil is asked for at most so many more.
const MOST_MOVES_OFF_THE_LINE: usize = 2;

/// A sequence whose first moves are given. The pupil takes the side that is then to move.
#[derive(Clone, Debug)]
pub struct Drill {
    pub sequence: Sequence,
    /// The player has asked for it to be among their drills.
    pub is_kept: bool,
    given: usize,
}

/// What the book says of the pupil's last move in a drill, and of the corner after the reply.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DrillFeedback {
    name: Option<MoveName>,
    standing: Standing,
    /// How often, in percent, the side to move now plays elsewhere, if the sequence is settled.
    settled_percent: Option<u8>,
}

/// How a move stands in the book.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[ts(rename = "BookStanding")]
enum Standing {
    Usual {
        percent: u32,
    },
    /// It is sound, but is played in less than one game in a hundred.
    Seldom,
    /// Strong players have played it, though it loses points.
    Unsound {
        points: u32,
    },
    KyuMistake {
        points: u32,
    },
    /// Strong players have played it, as a move on the side or in the centre.
    Remote,
    Unknown,
}

impl Drill {
    /// Lists the sequences that the player has kept, the latest first, and then the common ones.
    pub fn all(progress: &Progress) -> Vec<Drill> {
        let kept = progress.kept_openings.iter().rev().filter_map(|text| Sequence::parse(text));
        let mut drills: Vec<_> = kept.map(Drill::of_kept).collect();
        for (sequence, given) in Sequence::common() {
            if drills.iter().all(|kept| kept.sequence != *sequence) {
                drills.push(Drill { sequence: sequence.clone(), is_kept: false, given: *given });
            }
        }
        drills
    }

    /// The pupil takes the side that moves last, from the first turn after any move elsewhere.
    fn of_kept(sequence: Sequence) -> Drill {
        let moves = sequence.moves();
        let earliest =
            moves.iter().rposition(|&played| played == Move::Pass).map_or(1, |pass| pass + 1);
        Drill { given: earliest + (moves.len() - 1 - earliest) % 2, sequence, is_kept: true }
    }

    /// Gives `None` unless the pupil has a move to make after the given ones, and nobody plays elsewhere.
    pub(crate) fn of_item(sequence: &str, given: usize) -> Option<Drill> {
        let sequence = Sequence::parse(sequence)?;
        let rest = sequence.moves().get(given..).filter(|rest| given > 0 && !rest.is_empty())?;
        let is_playable = !rest.contains(&Move::Pass)
            && sequence.position_after(given).board().stones().next().is_some();
        is_playable.then_some(Drill { sequence, is_kept: false, given })
    }

    pub fn to_item(&self) -> HomeworkItem {
        HomeworkItem::Drill { sequence: self.sequence.to_string(), given: self.given }
    }

    /// A player's progress stores the drill under this key.
    pub fn identity(&self) -> String {
        format!("opening:{}", self.sequence)
    }

    /// Gives the position in which the pupil begins.
    pub fn start(&self) -> Position {
        self.sequence.position_after(self.given)
    }

    /// Names the given moves, as far as they have names.
    pub fn names(&self) -> Vec<MoveName> {
        let moves = self.sequence.moves()[..self.given].iter().enumerate();
        moves
            .filter_map(|(index, played)| {
                MoveName::of(&self.sequence.position_after(index), played.point()?)
            })
            .collect()
    }

    /// Gives one more move, so that the pupil has the other side. A kept sequence stays as it is,
    /// since its other side may hold the very mistake that is to be punished.
    pub(crate) fn for_other_side(self) -> Drill {
        Drill { given: self.given + usize::from(!self.is_kept), ..self }
    }

    pub fn exercise(&self) -> Exercise {
        let start = self.start();
        let mut builder = ExerciseBuilder::for_task(&start, Task::Opening, &[]);
        if let Some(last) = start.last_move().and_then(|(_, played)| played.point()) {
            builder.mark(last, &Mark::Circle);
        }
        let line: Vec<_> = self.sequence.moves()[self.given..]
            .iter()
            .filter_map(|played| played.point())
            .collect();
        add_answers(&mut builder, Record::ROOT, &start, &line, MOST_MOVES_OFF_THE_LINE);
        builder.finish()
    }
}

/// Adds the pupil's choices: the first move of `line`, every sound move, and the common mistakes.
fn add_answers(
    builder: &mut ExerciseBuilder,
    at: NodeId,
    position: &Position,
    line: &[Point],
    spare_moves: usize,
) {
    let (pupil, page) = (position.to_move(), Book::built_in().page(position, Sequence::AREA));
    let sound = page.iter().flat_map(Page::sound_moves).flat_map(|usual| &usual.points);
    let own = line.first();
    for point in own.into_iter().chain(sound.filter(|&point| Some(point) != own)) {
        let rest = (Some(point) == own).then(|| &line[1..]);
        let node = builder.add(at, pupil, Move::Place(*point));
        let after = position_after(position, &[Move::Place(*point)]);
        let Some(reply) = rest.map_or_else(|| usual_move(&after), |rest| rest.first().copied())
        else {
            builder.mark_solved(node);
            continue;
        };
        let next = builder.add(node, !pupil, Move::Place(reply));
        let after = position_after(&after, &[Move::Place(reply)]);
        match rest {
            Some([_, further @ ..]) if !further.is_empty() => {
                add_answers(builder, next, &after, further, spare_moves)
            }
            None if spare_moves > 0 && usual_move(&after).is_some() => {
                add_answers(builder, next, &after, &[], spare_moves - 1)
            }
            _ => builder.mark_solved_and_last_asked(node),
        }
    }
    let mistakes = page.iter().flat_map(|page| &page.mistakes).flat_map(|mistake| &mistake.lines);
    for mistake in mistakes.filter(|mistake| mistake.first() != own) {
        builder.add_line(at, pupil, mistake);
    }
}

/// Gives the commonest sound move, unless the sequence is settled or the book ends.
fn usual_move(position: &Position) -> Option<Point> {
    let page = Book::built_in().page(position, Sequence::AREA).filter(|page| !page.is_settled)?;
    page.sound_moves().next().map(|usual| usual.points[0])
}

impl DrillFeedback {
    /// The pupil has played on the point in the position `before`, and the board now shows `after`.
    pub fn of(before: &Position, point: Point, after: &Position) -> DrillFeedback {
        let corner = Area::corner_with_all(before.board());
        let page_of = |position| Book::built_in().page(position, corner?);
        let page = page_of(before);
        let mistake = page.as_ref().and_then(|page| page.mistake_at(point));
        let standing = match (mistake, page.as_ref().and_then(|page| page.move_at(point))) {
            (Some((mistake, _)), _) => Standing::KyuMistake { points: mistake.loss.round() as u32 },
            (_, Some(usual)) if usual.is_remote => Standing::Remote,
            (_, Some(usual)) => match (usual.loss, (100.0 * usual.share).round() as u32) {
                (Some(loss), _) => Standing::Unsound { points: loss.round() as u32 },
                (None, 0) => Standing::Seldom,
                (None, 100) if usual.share < 1.0 => Standing::Usual { percent: 99 },
                (None, percent) => Standing::Usual { percent },
            },
            (None, None) => Standing::Unknown,
        };
        DrillFeedback {
            name: MoveName::of(before, point),
            standing,
            settled_percent: page_of(after)
                .filter(|page| page.is_settled)
                .and_then(|page| page.elsewhere_percent),
        }
    }
}
