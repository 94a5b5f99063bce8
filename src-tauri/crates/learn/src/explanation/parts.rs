//! An explanation in its three parts, with the stones that it marks.

use dipan_rules::Point;
use serde::{Deserialize, Serialize};

use super::claim::{Claim, Statement};
use super::concept::Concept;
use super::theme::MistakeTheme;

/// Why a move is good or bad. It speaks of the position before the move.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    /// The kind of mistake. A good move has none, and neither has one whose reason was not found.
    pub theme: Option<MistakeTheme>,
    /// What hangs on the move.
    pub stake: Vec<Statement>,
    /// What the move does or misses.
    pub played: Vec<Statement>,
    /// What the better move does or, for a good move, what would happen without it.
    pub alternative: Vec<Statement>,
    /// The stones at stake, which the sentences call marked.
    pub stones: Vec<Point>,
    /// Their rivals in a race or their friends beyond a cut, which are marked with squares.
    pub others: Vec<Point>,
}

impl Explanation {
    /// Makes an explanation that says only one thing about the move.
    pub(super) fn of_one(statement: Statement) -> Explanation {
        Explanation { played: vec![statement], ..Explanation::default() }
    }

    /// Lists the statements in the order in which they are told.
    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.stake.iter().chain(&self.played).chain(&self.alternative)
    }

    pub fn says(&self, claim: Claim) -> bool {
        self.statements().any(|statement| statement.claim == claim)
    }

    /// Whether it tells what becomes of some stones, or a plain fault of the move. Such a lesson is
    /// easier to believe and to remember than one about a better place.
    pub(crate) fn is_concrete(&self) -> bool {
        use Claim::*;
        self.statements().any(|statement| {
            statement.claim.is_outcome()
                || matches!(
                    statement.claim,
                    InAtari
                        | Unconnected
                        | CuttingPoint
                        | PassesTooSoon
                        | RunsIntoLadder
                        | SelfAtari
                        | FeedsDeadStones
                        | ChasesDeadStones
                        | AttackFails
                        | InsideOwnLand
                        | StoneIsLost
                        | NeutralPoint
                        | TooLow
                )
        })
    }

    /// Gives the one or two things that the explanation is mainly about.
    pub fn concepts(&self) -> Vec<Concept> {
        let mut concepts = Vec::new();
        for concept in self.statements().filter_map(|statement| statement.claim.concept()) {
            if !concepts.contains(&concept) && concepts.len() < 2 {
                concepts.push(concept);
            }
        }
        concepts
    }

    /// Lists the points that the explanation names or marks.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        let named = self.statements().filter_map(|statement| statement.point);
        named.chain(self.stones.iter().chain(&self.others).copied())
    }
}
