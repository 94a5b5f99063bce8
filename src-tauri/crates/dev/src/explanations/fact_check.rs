//! Checks an explanation's statements against the board, in the slow and obvious way.

use dipan_learn::{Claim, Explanation, Statement};
use dipan_rules::{Board, Color, Life, Point, Position};

/// Lists the statements that the rules alone show to be false.
pub(super) fn false_statements(before: &Position, explanation: &Explanation) -> Vec<Statement> {
    // What a threat does is told of a later position.
    let parts = [&explanation.stake, &explanation.played, &explanation.alternative];
    let statements = parts
        .into_iter()
        .flat_map(|part| part.iter().take_while(|said| said.claim != Claim::Threatens));
    statements.filter(|statement| !holds(statement, before, explanation)).copied().collect()
}

fn holds(statement: &Statement, before: &Position, explanation: &Explanation) -> bool {
    let &Statement { claim, color, point, count, figure, .. } = statement;
    let (start, stones) = (before.board(), &explanation.stones);
    let all = |test: &dyn Fn(Point) -> bool| stones.iter().all(|&stone| test(stone));
    let are_marked = stones.len() == count && all(&|stone| start.stone(stone) == Some(color));
    let life = Life::of(start);
    let are_mortal = all(&|stone| life.owner(stone) != start.stone(stone));
    // Only the mover's own moves are replayed, since a reply follows a move that is not named here.
    let after = point.filter(|_| color == before.to_move()).map(|point| {
        let mut after = start.clone();
        after.play(color, point).map(|captured| (after, captured, point))
    });
    match (claim, after) {
        (Claim::InAtari, _) => are_marked && all(&|stone| start.liberty_count(stone) == 1),
        (Claim::ShortOfLiberties, _) => {
            are_marked && all(&|stone| start.liberty_count(stone) == figure)
        }
        (Claim::RaceLiberties, _) => {
            all(&|stone| start.liberty_count(stone) == count)
                && explanation.others.iter().all(|&stone| start.liberty_count(stone) == figure)
        }
        (
            Claim::InDanger
            | Claim::Race
            | Claim::OneEye
            | Claim::NeedsEyes
            | Claim::Weak
            | Claim::WeakGroup,
            _,
        ) => are_marked && are_mortal,
        (Claim::Unconnected, _) => {
            are_marked
                && explanation
                    .others
                    .iter()
                    .all(|&other| start.stone(other) == Some(color) && !stones.contains(&other))
        }
        (Claim::Dies | Claim::Caught, _) => are_mortal,
        (Claim::Captures | Claim::SmallCapture, Some(after)) => {
            after.is_ok_and(|(_, captured, _)| captured == count)
        }
        (Claim::Atari | Claim::AlsoAtari, Some(after)) => {
            after.is_ok_and(|(after, _, point)| in_atari_beside(&after, !color, point) == count)
        }
        (Claim::Escapes | Claim::SmallRescue, Some(after)) => {
            after.is_ok_and(|(after, _, point)| {
                in_atari_beside(start, color, point) == count && after.liberty_count(point) > 1
            })
        }
        (Claim::SelfAtari, Some(after)) => {
            after.is_ok_and(|(after, _, point)| after.liberty_count(point) == 1)
        }
        (Claim::GainsLiberties, Some(after)) => {
            after.is_ok_and(|(after, _, point)| after.liberty_count(point) == figure)
        }
        (Claim::TakesKo, Some(after)) => after.is_ok_and(|(after, ..)| after.ko().is_some()),
        (Claim::Better | Claim::BestMove | Claim::Sente | Claim::Gains, Some(after)) => {
            after.is_ok()
        }
        _ => true,
    }
}

fn in_atari_beside(board: &Board, color: Color, point: Point) -> usize {
    let is_beside = |stone| board.chain(stone).any(|at| at.neighbors().contains(&point));
    let stones = board.stones().filter(|&(stone, owner)| owner == color && is_beside(stone));
    stones.filter(|&(stone, _)| board.liberty_count(stone) == 1).count()
}
