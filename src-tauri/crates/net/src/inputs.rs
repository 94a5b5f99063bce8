//! Builds a network's inputs: 22 planes and 19 global features, all from the mover's side.
//!
//! Rules are as KataGo has them with a friendly pass, and without the clean-up phases after two
//! passes. The inputs for those phases, for a button and for a tax on all groups stay zero.

use dipan_rules::{
    Board, Color, Count, IllegalMove, KoRule, LadderReader, Life, Move, Point, PointSet, Position,
    Rules, Scoring,
};

use crate::Symmetry;

pub(crate) const INPUT_PLANES: usize = 22;
pub(crate) const GLOBAL_INPUTS: usize = 19;

const RECENT_MOVES: usize = 5;
/// The human model's rank input and output count from this kyu, in units of `RANKS_PER_INPUT_UNIT`.
pub(crate) const MIDDLE_KYU: f32 = 10.0;
pub(crate) const RANKS_PER_INPUT_UNIT: f32 = 8.0;

/// The index of the first input plane of each kind.
mod plane {
    pub(super) const ON_BOARD: usize = 0;
    /// Two planes mark the mover's stones and the opponent's.
    pub(super) const STONES: usize = 1;
    /// Three planes mark the stones with one, two and three liberties.
    pub(super) const LIBERTIES: usize = 3;
    pub(super) const KO: usize = 6;
    /// Five planes mark the recent moves, latest first.
    pub(super) const RECENT_MOVES: usize = 9;
    /// Three planes mark the stones caught in a ladder now, one move ago and two moves ago.
    pub(super) const LADDERED: usize = 14;
    pub(super) const LADDER_STARTING_MOVES: usize = 17;
    /// Two planes mark the mover's area and the opponent's.
    pub(super) const AREA: usize = 18;
}

mod global {
    /// Five inputs tell which of the recent moves were passes, latest first.
    pub(super) const RECENT_PASSES: usize = 0;
    pub(super) const KOMI: usize = 5;
    pub(super) const SUPERKO: usize = 6;
    pub(super) const SUPERKO_IS_POSITIONAL: usize = 7;
    pub(super) const SUICIDE: usize = 8;
    pub(super) const TERRITORY_SCORING: usize = 9;
    pub(super) const NO_POINTS_IN_SEKI: usize = 10;
    pub(super) const PASS_ENDS_PLAY: usize = 14;
    /// Only the human model has the three rank inputs. KataGo uses their slots for rules that Dipan
    /// does not have.
    pub(super) const RANK: usize = 15;
    pub(super) const RANK_SQUARED: usize = 16;
    pub(super) const RANK_IS_HIDDEN: usize = 17;
    pub(super) const KOMI_PARITY: usize = 18;
}

/// A position's input features, for training a network.
pub struct Features {
    /// One bit for each input plane at each point, row by row.
    pub planes: Vec<u32>,
    pub globals: Vec<f32>,
}

impl Features {
    pub fn of(position: &Position) -> Features {
        let mut inputs = Inputs::default();
        inputs.fill(position, Symmetry::default(), Life::of);
        Features { planes: inputs.planes, globals: inputs.globals.to_vec() }
    }

    /// Returns the human model's inputs. `kyu` is the mover's rank, or `None` to hide it.
    pub fn for_human_model(position: &Position, kyu: Option<f32>) -> Features {
        let mut inputs = Inputs::default();
        inputs.fill_for_human_model(position, Symmetry::default(), kyu);
        Features { planes: inputs.planes, globals: inputs.globals.to_vec() }
    }
}

#[derive(Default)]
pub(crate) struct Inputs {
    /// One bit for each input plane at each point, after the symmetry is applied.
    pub(crate) planes: Vec<u32>,
    pub(crate) globals: [f32; GLOBAL_INPUTS],
    pub(crate) legal: PointSet,
    ladders: LadderReader,
}

impl Inputs {
    /// Hides the rules and komi, which hardly change people's moves but would reveal the game's
    /// server.
    pub(crate) fn fill_for_human_model(
        &mut self,
        position: &Position,
        symmetry: Symmetry,
        kyu: Option<f32>,
    ) {
        let mut shown = position.clone();
        shown.set_rules(Rules::JAPANESE);
        self.fill(&shown, symmetry, Life::of);
        let is_legal = |&point: &Point| position.check(position.to_move(), point).is_ok();
        self.legal = self.legal.iter().filter(is_legal).collect();
        self.globals[global::KOMI] = 0.0;
        match kyu.map(|kyu| (MIDDLE_KYU - kyu) / RANKS_PER_INPUT_UNIT) {
            Some(rank) => {
                self.globals[global::RANK] = rank;
                self.globals[global::RANK_SQUARED] = (rank * rank - 1.0) / 2.0;
            }
            None => self.globals[global::RANK_IS_HIDDEN] = 1.0,
        }
    }

    pub(crate) fn fill(
        &mut self,
        position: &Position,
        symmetry: Symmetry,
        life_of: fn(&Board) -> Life,
    ) {
        let (board, size, mover) = (position.board(), position.size(), position.to_move());
        let Inputs { planes, globals, legal, ladders } = self;
        planes.clear();
        planes.resize(size.area(), 1 << plane::ON_BOARD);
        *globals = [0.0; GLOBAL_INPUTS];
        *legal = PointSet::new();
        let mut set = |plane: usize, point| planes[symmetry.index(size, point)] |= 1 << plane;
        let side = |color| usize::from(color != mover);

        for point in size.points() {
            match (board.stone(point), position.check(mover, point)) {
                (Some(color), _) => {
                    set(plane::STONES + side(color), point);
                    if let liberties @ 1..=3 = board.liberty_count(point) {
                        set(plane::LIBERTIES + liberties - 1, point);
                    }
                }
                (None, Ok(())) => _ = legal.insert(point),
                (None, Err(IllegalMove::Ko | IllegalMove::Repetition)) => set(plane::KO, point),
                (None, Err(_)) => {}
            }
        }

        let is_area_scoring = position.rules().scoring == Scoring::Area;
        if is_area_scoring {
            let allows_suicide = position.rules().allows_suicide;
            let life = if allows_suicide { Life::allowing_suicide(board) } else { life_of(board) };
            let count = Count::new(position, &PointSet::new());
            for point in size.points() {
                if let Some(owner) = life.owner(point).or(count.owner(point)) {
                    set(plane::AREA + side(owner), point);
                }
            }
        }

        let shown = visible_history_length(position);
        for (age, (_, played)) in position.moves().rev().take(shown).enumerate() {
            match played {
                Move::Place(point) => set(plane::RECENT_MOVES + age, point),
                Move::Pass => globals[global::RECENT_PASSES + age] = 1.0,
            }
        }

        let mut laddered = laddered_stones(ladders, board, |owner, start| {
            if owner != mover {
                set(plane::LADDER_STARTING_MOVES, start);
            }
        });
        for age in 0..3 {
            if (1..=shown).contains(&age) {
                laddered = laddered_stones(ladders, &position.board_before(age), |_, _| {});
            }
            laddered.iter().for_each(|stone| set(plane::LADDERED + age, stone));
        }

        let komi = movers_komi(position);
        globals[global::KOMI] = komi / 20.0;
        if is_area_scoring {
            globals[global::PASS_ENDS_PLAY] = f32::from(position.passes() >= 2);
            globals[global::KOMI_PARITY] = komi_parity_wave(komi, size.area());
        } else {
            globals[global::TERRITORY_SCORING] = 1.0;
            globals[global::NO_POINTS_IN_SEKI] = 1.0;
            globals[global::PASS_ENDS_PLAY] =
                f32::from(position.passes() > 0 || position.has_passed_on_this_board());
        }
        self.set_ko_and_suicide_rules(position.rules());
    }

    pub(crate) fn set_ko_and_suicide_rules(&mut self, rules: Rules) {
        let [superko, is_positional] = match rules.ko {
            KoRule::Positional => [1.0, 0.5],
            KoRule::Situational => [1.0, -0.5],
            KoRule::Simple => [0.0, 0.0],
        };
        self.globals[global::SUPERKO] = superko;
        self.globals[global::SUPERKO_IS_POSITIONAL] = is_positional;
        self.globals[global::SUICIDE] = f32::from(rules.allows_suicide);
    }
}

/// How many of the latest moves the network sees.
fn visible_history_length(position: &Position) -> usize {
    let follows_pass = matches!(position.last_move(), Some((_, Move::Pass)));
    let max_moves = match (position.rules().scoring, position.passes()) {
        // Play has been resumed after a count.
        (_, 0) if follows_pass => 0,
        // If the network saw the pass, it would think that it must capture all dead stones before
        // it passes too.
        (Scoring::Area, 1) => 0,
        (_, 2..) => 1,
        _ => RECENT_MOVES,
    };
    let in_turn = [!position.to_move(), position.to_move()].into_iter().cycle();
    let latest = position.moves().rev().take(max_moves).zip(in_turn);
    latest.take_while(|&((color, _), expected)| color == expected).count()
}

/// Returns the stones that a ladder catches. `on_start` gets the victim's colour and the point of
/// each atari that starts a ladder.
fn laddered_stones(
    ladders: &mut LadderReader,
    board: &Board,
    mut on_start: impl FnMut(Color, Point),
) -> PointSet {
    let mut stones = PointSet::new();
    for (head, color) in board.chains() {
        let starts = ladders.catching_moves(board, head);
        starts.iter().for_each(|start| on_start(color, start));
        if !starts.is_empty() || (board.liberty_count(head) == 1 && ladders.is_caught(board, head))
        {
            stones.extend(board.chain(head));
        }
    }
    stones
}

/// Returns the komi from the mover's side, in area terms, which is how networks count. A territory
/// score is the area score less a point for each stone played.
fn movers_komi(position: &Position) -> f32 {
    let (rules, prisoners) = (position.rules(), position.prisoners());
    let mut for_white = rules.komi.points() + position.rules().handicap_compensation() as f32;
    if rules.scoring == Scoring::Territory {
        let on_board: f32 = position.board().stones().map(|(_, color)| color.sign()).sum();
        for_white += on_board + prisoners.white as f32 - prisoners.black as f32;
    }
    let limit = position.size().area() as f32 + 20.0;
    (-position.to_move().sign() * for_white).clamp(-limit, limit)
}

/// Area scores move in steps of two, so komi matters most around the values that allow a draw.
/// This triangle wave rises through zero at those.
fn komi_parity_wave(komi: f32, area: usize) -> f32 {
    let phase = (komi - (area % 2) as f32 + 0.5).rem_euclid(2.0);
    0.5 - (phase - 1.0).abs()
}
