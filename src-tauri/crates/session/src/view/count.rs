//! The count: of the whole board at the end, and of the settled points while borders are open.

use dipan_rules::{ByColor, Color, Count, Outcome, Point, PointSet, Position, Scoring, Tally};
use serde::Serialize;
use ts_rs::TS;

use crate::drawn_map::DrawnMap;
use crate::table::{CountRequest, Table};

#[derive(Clone, Debug, Default, Serialize, TS)]
pub(super) struct CountView {
    /// This is false for a look at the count while the game goes on.
    is_final: bool,
    /// The points that are not settled yet.
    open: Vec<Point>,
    dead: Vec<Point>,
    /// There is no outcome while borders are open in play.
    outcome: Option<Outcome>,
    /// The sum of the settled points. It is `None` while the map is hidden.
    tallies: Option<ByColor<Tally>>,
    /// The columns of the sum on the screen, with the total last.
    terms: Vec<CountTerm>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct CountTerm {
    term: Term,
    score: ByColor<f32>,
    /// The points of the board that the term counts. A term such as komi has no list.
    points: Option<Vec<CountedPoint>>,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum Term {
    Stones,
    Territory,
    Prisoners,
    Dead,
    Komi,
    Handicap,
    Total,
    /// While borders are open, the estimate is split into settled and expected points.
    Settled,
    Expected,
    Estimate,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
struct CountedPoint {
    point: Point,
    /// The side that scores the point.
    color: Color,
}

/// The dead stones and open points that a count rests on.
pub(super) struct DeadAndOpenPoints {
    dead: PointSet,
    open: PointSet,
    is_final: bool,
    /// This is set if the count covers the whole board.
    count: Option<Count>,
}

impl DeadAndOpenPoints {
    /// Gives `None` while no count is shown.
    pub(super) fn of(table: &Table) -> Option<DeadAndOpenPoints> {
        let (position, is_final) = (table.game().position(), table.is_counting_or_counted());
        if let Some(dead) = table.game().state().dead.clone() {
            // The players' marks outrank Dipan's judgement, which can only point at unclaimed points.
            let count = Count::new(position, &dead);
            let judged = table.dead_stones.ready().filter(|_| table.is_counting());
            let open = judged
                .map_or_else(PointSet::new, |judged| judged.unsettled_points(position, &dead));
            let open = open.iter().filter(|&point| count.owner(point).is_none()).collect();
            return Some(DeadAndOpenPoints { dead, open, is_final, count: Some(count) });
        }
        let judged = table.dead_stones.ready().filter(|_| table.shows_count())?;
        let (dead, open) =
            (judged.dead().clone(), judged.unsettled_points(position, judged.dead()));
        let count = (is_final || open.is_empty())
            .then(|| Count::with_unsettled_points(position, &dead, &open));
        Some(DeadAndOpenPoints { dead, open, is_final, count })
    }

    pub(super) fn is_final(&self) -> bool {
        self.is_final
    }

    pub(super) fn count(&self) -> Option<&Count> {
        self.count.as_ref()
    }
}

impl CountView {
    /// In the middle of a game a point is settled only if the map is sure of it too, so that the
    /// settled points are always a part of the estimate.
    pub(super) fn new(position: &Position, marks: DeadAndOpenPoints, map: &DrawnMap) -> CountView {
        let DeadAndOpenPoints { mut dead, mut open, is_final, count } = marks;
        let outcome = count.as_ref().map(Count::outcome);
        let count = count.unwrap_or_else(|| {
            let judged = Count::with_unsettled_points(position, &dead, &open);
            let is_agreed = |point| match judged.owner(point) {
                Some(owner) => map.territory.is_sure(point) && map.owner(point) == Some(owner),
                None => !dead.contains(point),
            };
            open.extend(position.size().points().filter(|&point| !is_agreed(point)));
            let count = Count::with_unsettled_points(position, &dead, &open);
            dead = dead.iter().filter(|&stone| !open.contains(stone)).collect();
            count
        });
        let terms = terms_to_show(position, &count, outcome.is_some());
        CountView {
            is_final,
            open: open.iter().collect(),
            dead: dead.iter().collect(),
            outcome,
            tallies: Some(count.tallies()),
            terms: terms
                .into_iter()
                .map(|term| CountTerm::of(term, outcome.is_some(), position, &count, map))
                .collect(),
        }
    }

    /// Tells nothing of the score. The open points are given only as the computer's reason for
    /// refusing to end the game.
    pub(super) fn without_score(table: &Table, marks: &DeadAndOpenPoints) -> CountView {
        let is_refused = table.count_request() == Some(CountRequest::Refused);
        CountView {
            open: marks.open.iter().filter(|_| is_refused).collect(),
            ..CountView::default()
        }
    }
}

fn terms_to_show(position: &Position, count: &Count, is_whole: bool) -> Vec<Term> {
    if !is_whole {
        return vec![Term::Settled, Term::Expected, Term::Komi, Term::Estimate];
    }
    let mut terms = match position.rules().scoring {
        Scoring::Area => vec![Term::Stones, Term::Territory],
        Scoring::Territory => vec![Term::Territory, Term::Prisoners, Term::Dead],
    };
    let white = count.tallies().white;
    terms.extend((white.komi != 0.0).then_some(Term::Komi));
    terms.extend((white.handicap != 0).then_some(Term::Handicap));
    terms.push(Term::Total);
    terms
}

impl CountTerm {
    fn of(
        term: Term,
        is_whole: bool,
        position: &Position,
        count: &Count,
        map: &DrawnMap,
    ) -> CountTerm {
        let score = ByColor::from_fn(|color| {
            let (tally, estimate) = (count.tallies()[color], map.side_score(color));
            let expected = if map.has_land { estimate.total - tally.total } else { 0.0 };
            match term {
                Term::Stones => tally.stones as f32,
                Term::Territory => tally.territory as f32,
                Term::Prisoners => tally.prisoners as f32,
                Term::Dead => tally.dead as f32,
                Term::Komi if is_whole => tally.komi,
                Term::Komi => estimate.komi,
                Term::Handicap => tally.handicap as f32,
                Term::Total => tally.total,
                Term::Settled => tally.total - estimate.komi,
                Term::Expected => expected,
                Term::Estimate => tally.total + expected,
            }
        });
        let counted = |point| {
            let color = match term {
                Term::Expected => map.owner(point).filter(|_| count.owner(point).is_none())?,
                _ => count.owner(point)?,
            };
            let stone = position.board().stone(point);
            let is_living_stone = stone == Some(color);
            let is_counted = match term {
                Term::Stones => is_living_stone,
                Term::Territory => !is_living_stone,
                Term::Dead => stone == Some(!color),
                _ => !is_living_stone || position.rules().scoring == Scoring::Area,
            };
            is_counted.then_some(CountedPoint { point, color })
        };
        let is_on_board = matches!(
            term,
            Term::Stones | Term::Territory | Term::Dead | Term::Settled | Term::Expected
        );
        let points = is_on_board.then(|| position.size().points().filter_map(counted).collect());
        CountTerm { term, score, points }
    }
}
