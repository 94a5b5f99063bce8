//! The moves of a position, with the guide's opinion of them.

use super::arena::Arena;
use super::bits::Bits;
use super::state::{Liberties, Play, State};
use super::verdict::Prospects;
use crate::guide::Inputs;

pub(crate) struct Options<const WORDS: usize> {
    pub(crate) liberties: Liberties<WORDS>,
    /// The empty points that take part in the fight.
    pub(crate) candidates: Bits<WORDS>,
    /// The candidates at which a stone would not be a suicide.
    pub(crate) playable: Bits<WORDS>,
    /// The legal moves, in the order of the inputs.
    pub(crate) plays: Vec<Play>,
    pub(crate) inputs: Inputs,
}

impl<const WORDS: usize> Options<WORDS> {
    pub(crate) fn new(
        arena: &Arena<WORDS>,
        state: &State<WORDS>,
        prospects: &Prospects<WORDS>,
        may_retake_ko: bool,
    ) -> Self {
        let (candidates, liberties) = arena.candidates(state);
        let playable = candidates & arena.playable(state, &liberties);
        let banned = state.ko.filter(|_| !may_retake_ko);
        let points = playable - banned.map_or(Bits::NONE, |index| Bits::one(index.into()));
        let plays = points.indices().map(|index| Some(index as u16));
        Options {
            liberties,
            candidates,
            playable,
            plays: plays.chain(arena.may_pass(state).then_some(None)).collect(),
            inputs: Inputs::new(arena, state, &liberties, prospects, points),
        }
    }
}
