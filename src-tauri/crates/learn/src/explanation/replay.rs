//! Plays out the two lines of an explained move, until a beginner can see how each ends.

use dipan_fight::{Budget, Ending, Fate, Solution, Subject};
use dipan_net::Network;
use dipan_rules::{Move, Point, Position};

use super::claim::{Claim, Statement};
use super::explained_move::ExplainedMove;
use super::line::position_after;

/// The solver reads at most so many positions for each part of a line.
const POSITIONS_FOR_A_LINE: u64 = 25_000;
/// The solver is asked for at most this many parts.
const MOST_PARTS: usize = 8;
/// Doomed stones with at most this many liberties are played on until they are captured.
const MOST_LIBERTIES_TO_FILL: usize = 4;

/// The play after a move and after its alternative. Each line starts before the move.
pub struct Replay {
    pub played: Vec<ReplayStep>,
    /// The better move's line or, for a good move, what follows a pass.
    pub alternative: Vec<ReplayStep>,
}

/// One position of a line.
pub struct ReplayStep {
    pub position: Position,
    /// The stone that has just been played. It is `None` at the start, and for a move elsewhere.
    pub point: Option<Point>,
    /// What that move does, and at the end of the line what has become of the stones.
    pub caption: Vec<Statement>,
}

impl Replay {
    pub fn of(network: &Network, before: &Position, explained: &ExplainedMove) -> Replay {
        let explanation = &explained.explanation;
        let played = [&[explained.point], &explained.punishment[..]].concat();
        let alternative = explained.without_it.as_ref().unwrap_or(&explained.variation);
        Replay {
            played: steps(network, before, &played, &explanation.played),
            alternative: steps(network, before, alternative, &explanation.alternative),
        }
    }
}

/// `told` is the part of the explanation that speaks of this line.
fn steps(
    network: &Network,
    before: &Position,
    line: &[Option<Point>],
    told: &[Statement],
) -> Vec<ReplayStep> {
    let mut moves: Vec<Move> = line.iter().map(|&point| point.into()).collect();
    let is_told = |index: usize, statement: &Statement| {
        let color = if index.is_multiple_of(2) { before.to_move() } else { !before.to_move() };
        index < 2
            && statement.claim.is_means()
            && (statement.color, statement.point) == (color, line[index])
    };
    let outcomes = || told.iter().filter(|statement| statement.claim.is_outcome());
    // The solver takes over after the last move that the explanation names.
    let has_reply = line.len() > 1 && told.iter().any(|statement| is_told(1, statement));
    let named = &moves[..moves.len().min(1 + usize::from(has_reply))];
    if let Some(rest) =
        outcomes().find_map(|outcome| read_out(network, &position_after(before, named), outcome))
    {
        moves = [named, &rest].concat();
    }

    let mut steps = vec![ReplayStep { position: before.clone(), point: None, caption: Vec::new() }];
    for (index, &played) in moves.iter().enumerate() {
        let position = position_after(&steps[index].position, &[played]);
        let is_named = index < 1 + usize::from(has_reply);
        let mut caption: Vec<_> = told
            .iter()
            .copied()
            .filter(|statement| is_named && is_told(index, statement))
            .collect();
        if played == Move::Pass {
            caption.push(Claim::PlaysElsewhere.at(!position.to_move(), None));
        } else if caption.is_empty() {
            caption.extend(Statement::about_last_move(&position));
        }
        if index + 1 == moves.len() {
            let is_still_there = |outcome: &&Statement| {
                outcome.point.is_none_or(|stone| !position.board().is_empty(stone))
            };
            caption.extend(outcomes().filter(is_still_there));
        }
        steps.push(ReplayStep { position, point: played.point(), caption });
    }
    steps
}

/// Gives the solver's moves that show an outcome, or `None` if it cannot read the fight that way.
fn read_out(network: &Network, start: &Position, outcome: &Statement) -> Option<Vec<Move>> {
    let expected = match outcome.claim {
        Claim::Dies | Claim::Caught | Claim::WinsRace => Fate::Dies,
        Claim::Lives | Claim::GetsAway => Fate::Lives,
        Claim::KoDecides => Fate::Ko,
        _ => return None,
    };
    let stone = outcome.point?;
    let owner = start.board().stone(stone)?;
    let solve = |position: &Position, subject| {
        let solution =
            Solution::of(network, position, subject, Budget::of_positions(POSITIONS_FOR_A_LINE))?;
        (solution.fate?.0 == expected).then_some(solution)
    };
    let first = solve(start, Subject::GroupAt(stone))?;
    let (mut moves, mut ending) = (first.line, first.ending);
    // The solver's line stops when the loser has no threat left, which only a strong player sees.
    let stake = if outcome.claim == Claim::Dies { first.stake } else { first.stake.to_the_end() };
    for _ in 0..MOST_PARTS {
        let position = position_after(start, &moves);
        let board = position.board();
        let is_open = expected == Fate::Dies
            && board.stone(stone) == Some(owner)
            && ending != Some(Ending::NoRoomForEyes);
        if !is_open
            || (outcome.claim != Claim::WinsRace
                && board.liberty_count(stone) > MOST_LIBERTIES_TO_FILL)
        {
            break;
        }
        let gives_up = (position.to_move() == owner).then_some(Move::Pass);
        let position = position_after(&position, gives_up.as_slice());
        let Some(next) = solve(&position, Subject::Stake(stake.clone())) else { break };
        ending = next.ending;
        if next.line.first().is_none_or(|&played| played == Move::Pass) {
            break;
        }
        moves.extend(gives_up.into_iter().chain(next.line));
    }
    let mut position = start.clone();
    let is_legal = moves.iter().all(|&played| position.play(played).is_ok());
    (is_legal && !moves.is_empty()).then_some(moves)
}
