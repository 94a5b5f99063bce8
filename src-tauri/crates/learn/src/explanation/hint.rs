//! Chooses the moves of a hint, and tells what is urgent and why.

use dipan_engine::{EngineFailure, Suggestion, UsefulMoves};
use dipan_rules::{Move, Point, PointSet, Position, surrounded_owners};

use super::claim::Claim;
use super::examination::best_move;
use super::explainer::Explainer;
use super::parts::Explanation;
use super::tempo::gain_over;

const SEARCH_VISITS: u32 = 300;
const LINE_VISITS: u32 = 160;
/// A warning is worth only a short search, since nobody has asked for it.
const WARNING_VISITS: u32 = 100;
/// A move inside either side's land must gain this many points over a pass, and have stones at stake.
const LEAST_GAIN_INSIDE_LAND: f32 = 2.0;
/// At most this many moves inside land are checked, before the hint gives them all up.
const MOST_MOVES_CHECKED: usize = 2;
/// A move that looks useless, such as a ko threat, must be this many points better than the others.
const LEAST_MARGIN_OF_A_USELESS_MOVE: f32 = 1.5;

/// What to play next.
#[derive(Default)]
pub struct Advice {
    /// The moves that are worth playing, the best first. There are none when it is time to pass.
    pub moves: Vec<Suggestion>,
    /// What the best of them is for.
    pub explanation: Explanation,
}

impl Explainer<'_> {
    pub fn advise(&mut self, position: &Position) -> Result<Advice, EngineFailure> {
        let useful = UsefulMoves::of(self.network, position);
        let land = land_of_either_side(position, &useful);
        let is_inside = |suggestion: &Suggestion| is_among(suggestion, |at| land.contains(at));
        let moves = self.worthwhile_moves(position, &useful, &land)?;
        let inside: Vec<_> = moves.iter().take_while(|&best| is_inside(best)).cloned().collect();
        let outside: Vec<_> = moves.into_iter().filter(|other| !is_inside(other)).collect();
        if inside.is_empty() && outside.is_empty() {
            return Ok(Advice::default());
        }

        let passed = self.line(position, Move::Pass, LINE_VISITS)?;
        for candidate in inside.into_iter().take(MOST_MOVES_CHECKED) {
            let line = self.line(position, candidate.played, LINE_VISITS)?;
            let explanation = self.purpose(position, &line, &passed, LINE_VISITS)?;
            let gain = gain_over(position, &line, &passed);
            if !explanation.stones.is_empty() && gain >= LEAST_GAIN_INSIDE_LAND {
                return Ok(Advice { moves: [vec![candidate], outside].concat(), explanation });
            }
        }

        let Some(best) = outside.first() else { return Ok(Advice::default()) };
        let line = self.line(position, best.played, LINE_VISITS)?;
        let mut explanation = self.purpose(position, &line, &passed, LINE_VISITS)?;
        if explanation.stones.is_empty() && (&useful.moves - &useful.neutral).is_empty() {
            let stake = vec![Claim::OnlyNeutralPoints.at(position.to_move(), None)];
            explanation = Explanation { stake, ..Explanation::default() };
        }
        Ok(Advice { moves: outside, explanation })
    }

    /// Gives a stone of the side to move that is lost unless it is defended now, if there is one.
    pub fn stone_in_danger(&mut self, position: &Position) -> Result<Option<Point>, EngineFailure> {
        let best = best_move(&self.search(position, WARNING_VISITS)?);
        let line = self.line(position, best, WARNING_VISITS)?;
        let passed = self.line(position, Move::Pass, WARNING_VISITS)?;
        let explanation = self.purpose(position, &line, &passed, WARNING_VISITS)?;
        let is_lost = [Claim::Dies, Claim::Caught, Claim::InAtari, Claim::Race]
            .into_iter()
            .any(|claim| explanation.says(claim));
        let stake = explanation
            .stake
            .iter()
            .find(|stake| stake.color == position.to_move() && stake.claim != Claim::Ko);
        Ok(stake.filter(|_| is_lost && explanation.stones.len() > 1).and_then(|stake| stake.point))
    }

    /// Lists the search's moves that still gain, save or close something.
    fn worthwhile_moves(
        &mut self,
        position: &Position,
        useful: &UsefulMoves,
        land: &PointSet,
    ) -> Result<Vec<Suggestion>, EngineFailure> {
        if useful.moves.is_empty() {
            return Ok(Vec::new());
        }
        let search = self.search(position, SEARCH_VISITS)?;
        let is_useful =
            |suggestion: &Suggestion| is_among(suggestion, |at| useful.moves.contains(at));
        let lead = |suggestion: &Suggestion| position.to_move().sign() * suggestion.black_lead;
        let usual = search.suggestions.iter().find(|suggestion| is_useful(suggestion)).map(lead);
        let is_exception = |place: usize, suggestion: &Suggestion| {
            let is_better = usual
                .is_some_and(|usual| lead(suggestion) > usual + LEAST_MARGIN_OF_A_USELESS_MOVE);
            place == 0 && is_better && suggestion.played != Move::Pass
        };
        let ranked = search.suggestions.iter().enumerate();
        let kept = ranked.filter(|&(place, suggestion)| {
            is_useful(suggestion) || is_exception(place, suggestion)
        });
        let mut moves: Vec<_> = kept.map(|(_, suggestion)| suggestion.clone()).collect();
        // A search that is content to pass may not have looked at an open border at all.
        if moves.iter().all(|kept| is_among(kept, |at| land.contains(at))) {
            let played = (&useful.moves - land).iter().next().map(Move::Place);
            let black_lead = search.black_lead;
            moves.extend(played.map(|played| Suggestion {
                played,
                visits: 0,
                black_lead,
                variation: vec![played],
            }));
        }
        Ok(moves)
    }
}

/// Gives the points that a player sees as settled land. While most of the board is worth a move, the
/// network's dead stones are guesses, so only what the mover has walled in counts.
fn land_of_either_side(position: &Position, useful: &UsefulMoves) -> PointSet {
    let (board, mover) = (position.board(), position.to_move());
    let owners = surrounded_owners(board, &PointSet::new());
    let has_opponent = board.stones().any(|(_, color)| color != mover);
    let is_walled_in = |&point: &Point| has_opponent && owners[point] == Some(mover);
    let walled_in: PointSet = board.size().points().filter(is_walled_in).collect();
    let is_open_board = 2 * useful.moves.len() > board.size().area();
    if is_open_board { walled_in } else { &walled_in | &useful.surrounded }
}

fn is_among(suggestion: &Suggestion, test: impl Fn(Point) -> bool) -> bool {
    suggestion.played.point().is_some_and(test)
}
