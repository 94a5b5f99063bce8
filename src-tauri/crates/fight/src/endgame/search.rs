//! An alpha-beta search of an endgame, to two passes.

use std::cmp::Reverse;

use dipan_rules::ByColor;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::cells::{Cells, Mask, State, each};

const BEYOND_ANY_LEAD: i32 = 1000;

pub(super) struct Search {
    positions_left: u64,
    /// The least and the most that each state is known to be worth to the side to move.
    bounds: FxHashMap<State, [i32; 2]>,
    /// The states that lead to the one being searched, each with the goal that it was tested for.
    path: Vec<(State, i32)>,
    /// The place on the path of the earliest state that has come back. What was found below it holds
    /// only on this path.
    earliest_repeated: usize,
    /// How often each side's move on each cell has refuted a line. Such moves are tried first.
    refutations: ByColor<[u32; Mask::BITS as usize]>,
}

impl Search {
    pub(super) fn new(positions_left: u64) -> Search {
        let (bounds, path, refutations) = Default::default();
        Search { positions_left, bounds, path, earliest_repeated: usize::MAX, refutations }
    }

    /// Closes in on the value with searches that each test one bound.
    pub(super) fn value(&mut self, cells: &Cells, state: State) -> Option<i32> {
        let ([mut least, mut most], mut guess) =
            ([-BEYOND_ANY_LEAD, BEYOND_ANY_LEAD], cells.lead(&state));
        while least < most {
            let goal = guess.max(least + 1);
            guess = self.test(cells, state, goal)?;
            if guess >= goal { least = guess } else { most = guess }
        }
        Some(guess)
    }

    /// A pass is listed last, without a cell.
    pub(super) fn values(
        &mut self,
        cells: &Cells,
        state: State,
    ) -> Option<Vec<(Option<usize>, i32)>> {
        let moves = each(cells.empty(state.stones));
        let legal = moves.filter_map(|cell| Some((Some(cell), cells.play(&state, cell)?)));
        let all = legal.chain([(None, (after_pass(&state), 0))]);
        all.map(|(cell, (next, captured))| Some((cell, captured - self.value(cells, next)?)))
            .collect()
    }

    /// Gives a lower bound of the value if that reaches the goal, and otherwise an upper one.
    fn test(&mut self, cells: &Cells, state: State, goal: i32) -> Option<i32> {
        let [least, most] =
            *self.bounds.get(&state).unwrap_or(&[-BEYOND_ANY_LEAD, BEYOND_ANY_LEAD]);
        if least >= goal || most < goal {
            return Some(if least >= goal { least } else { most });
        }
        if let Some(place) = self.path.iter().position(|&(earlier, _)| earlier == state) {
            // A cycle is good for the side that has gained prisoners in it, and so needs less now.
            self.earliest_repeated = self.earliest_repeated.min(place);
            return Some(if goal < self.path[place].1 { goal } else { goal - 1 });
        }
        self.positions_left = self.positions_left.checked_sub(1)?;
        let repeated_before = std::mem::replace(&mut self.earliest_repeated, usize::MAX);
        self.path.push((state, goal));
        let best = self.test_moves(cells, state, goal);
        self.path.pop();
        let best = best?;
        if self.earliest_repeated >= self.path.len() {
            self.bounds.insert(state, if best >= goal { [best, most] } else { [least, best] });
        }
        self.earliest_repeated = self.earliest_repeated.min(repeated_before);
        Some(best)
    }

    fn test_moves(&mut self, cells: &Cells, state: State, goal: i32) -> Option<i32> {
        let mut best = if state.follows_pass { cells.lead(&state) } else { -BEYOND_ANY_LEAD };
        let mut moves: SmallVec<[usize; 32]> = each(cells.empty(state.stones)).collect();
        moves.sort_unstable_by_key(|&cell| Reverse(self.refutations[state.to_move][cell]));
        let may_do_by_passing = !state.follows_pass && cells.lead(&state) >= goal;
        if may_do_by_passing {
            best = -self.test(cells, after_pass(&state), 1 - goal)?;
        }
        for cell in moves {
            if best >= goal {
                break;
            }
            let Some((next, captured)) = cells.play(&state, cell) else { continue };
            best = best.max(captured - self.test(cells, next, captured + 1 - goal)?);
            self.refutations[state.to_move][cell] += u32::from(best >= goal);
        }
        if best < goal && !state.follows_pass && !may_do_by_passing {
            best = best.max(-self.test(cells, after_pass(&state), 1 - goal)?);
        }
        Some(best)
    }
}

fn after_pass(state: &State) -> State {
    State { to_move: !state.to_move, ko: 0, follows_pass: true, ..*state }
}
