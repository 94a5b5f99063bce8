//! What the guide sees of a position: the points around each possible move, and a few counts.

use crate::search::{Arena, Bits, Liberties, Prospects, State};

/// The steps to the points that the guide sees around a move: a 5×5 square without its corners.
pub(super) const NEIGHBORHOOD: [(i8, i8); 21] = {
    let (mut steps, mut count, mut cell) = ([(0, 0); 21], 0, 0i8);
    while cell < 25 {
        let (x, y) = (cell % 5 - 2, cell / 5 - 2);
        if x * x + y * y < 8 {
            steps[count] = (x, y);
            count += 1;
        }
        cell += 1;
    }
    steps
};

/// The number of things that a point can hold, as the guide tells them apart.
pub(super) const POINT_KINDS: usize = 20;
/// The number of facts about the whole fight that can be true.
pub(super) const FACTS: usize = 76;
/// A move is described by its neighbourhood, its eye space, and the liberties that it would have.
pub(super) const MOVE_FEATURES: usize = NEIGHBORHOOD.len() + 2;

/// Rows of a window get two more cells on each side, so that every neighbourhood is in the grid.
const GRID_STRIDE: usize = 25;

#[derive(Clone)]
pub(crate) struct Inputs {
    pub(super) is_defender: bool,
    /// Each feature of a move is a number below [`POINT_KINDS`].
    pub(super) moves: Vec<[u8; MOVE_FEATURES]>,
    /// The pairs of moves that are next to each other, by their places in the list.
    pub(super) neighbors: Vec<[u16; 2]>,
    /// A pass is possible too, and counts as the last move.
    pub(super) may_pass: bool,
    /// The numbers of the facts that are true.
    pub(super) facts: [u8; 9],
}

impl Inputs {
    pub(crate) fn new<const WORDS: usize>(
        arena: &Arena<WORDS>,
        state: &State<WORDS>,
        liberties: &Liberties<WORDS>,
        prospects: &Prospects<WORDS>,
        moves: Bits<WORDS>,
    ) -> Inputs {
        let (defenders, attackers) = (state.stones[arena.defender], state.stones[!arena.defender]);
        let (empty, targets) = (arena.empty(state), arena.target_chains(state));
        let by_liberties = |stones: Bits<WORDS>| {
            let Liberties { one, two, three } = *liberties;
            [stones & one, stones & two, stones & three, stones - one - two - three]
        };
        let ko = state.ko.map_or(Bits::NONE, |index| Bits::one(index.into()));
        let stones = [attackers - prospects.walls, defenders - targets, targets].map(by_liberties);
        // Kind 0 is off the board. A later kind replaces an earlier one.
        let kinds = [
            empty - arena.area - arena.open,
            empty & arena.open,
            (empty & arena.area) - prospects.eye_space,
            empty & prospects.eye_space,
            prospects.walls,
            defenders & arena.living_friends,
            ko,
        ];
        let near = moves | moves.beside();
        let near = near | near.beside();
        let near = (near | near.beside()) & arena.points;

        let stride = Bits::<WORDS>::STRIDE;
        let cell = |index: usize| (index / stride + 2) * GRID_STRIDE + index % stride + 2;
        let mut grid = [0; GRID_STRIDE * GRID_STRIDE];
        for (kind, &points) in (1..).zip(stones.as_flattened().iter().chain(&kinds)) {
            (points & near).indices().for_each(|index| grid[cell(index)] = kind);
        }
        let indices: Vec<_> = moves.indices().map(|index| index as u16).collect();
        let mut spaces = [0; GRID_STRIDE * GRID_STRIDE];
        let mut largest = [0; 3];
        for space in prospects.eye_space.parts_at(prospects.eye_space) {
            let size = space.len();
            let is_closed = ((space.beside() & arena.points) - defenders - space).is_empty();
            let kind = size.min(9) as u8 + 9 * u8::from(is_closed);
            (space & moves).indices().for_each(|index| spaces[cell(index)] = kind);
            largest[0] = size.max(largest[0]);
            largest.sort_unstable();
        }
        let (own, other) = (state.stones[state.to_move], state.stones[!state.to_move]);
        let freed = empty | (other & liberties.one);
        let around = |&index: &u16| {
            let center = cell(index.into());
            let stone = Bits::one(index.into());
            let chain = if stone.beside().intersects(own) { stone.flood(own) } else { stone };
            let breath = ((chain.beside() & freed) - stone).len().clamp(1, 6) - 1;
            let ties = if chain.intersects(targets | prospects.walls) {
                2
            } else {
                usize::from(chain != stone)
            };
            let mut features = [0; MOVE_FEATURES];
            for (feature, (x, y)) in features.iter_mut().zip(NEIGHBORHOOD) {
                *feature = grid
                    [center.wrapping_add_signed(y as isize * GRID_STRIDE as isize + x as isize)];
            }
            features[NEIGHBORHOOD.len()] = spaces[center];
            features[NEIGHBORHOOD.len() + 1] = (breath + 6 * ties) as u8;
            features
        };

        let mut neighbors = Vec::with_capacity(2 * indices.len());
        for (place, &index) in (0..).zip(&indices) {
            let later = [index + 1, index + stride as u16].map(|next| indices.binary_search(&next));
            neighbors.extend(later.into_iter().flatten().map(|other| [place, other as u16]));
        }

        let fewest =
            |stones| by_liberties(stones).iter().take(3).take_while(|set| set.is_empty()).count();
        let facts = [
            (prospects.eye_space & empty).len().min(12),
            13 + (targets.beside() & empty).len().min(9),
            23 + fewest(attackers & targets.beside()),
            27 + (state.defender_threats.signum() + 1) as usize + 3 * usize::from(state.needs_eyes),
            33 + usize::from(prospects.may_escape),
            36 + fewest(targets),
            40 + (moves.len() / 2).min(15),
            56 + largest[2].min(11),
            68 + largest[1].min(3) + 4 * largest[0].min(1),
        ];
        Inputs {
            is_defender: state.to_move == arena.defender,
            moves: indices.iter().map(around).collect(),
            neighbors,
            may_pass: arena.may_pass(state),
            facts: facts.map(|fact| fact as u8),
        }
    }
}
