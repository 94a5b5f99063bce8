use dipan_net::{Evaluation, Network, Symmetry};
use dipan_rules::{Board, ByColor, Color, Move, Point, Position, Rules};

/// What a network feels about the whole board, without reading.
pub(crate) struct Intuition(Option<ByColor<Evaluation>>);

impl Intuition {
    pub(crate) const NONE: Intuition = Intuition(None);

    /// On a board that is too large for the network, it feels nothing.
    pub(crate) fn of(network: &Network, board: &Board) -> Intuition {
        let evaluate = |to_move| {
            network.evaluate(
                &Position::from_board(board.clone(), Rules::CHINESE, to_move),
                Symmetry::default(),
            )
        };
        Intuition(Network::can_play_on(board.size()).then(|| ByColor::from_fn(evaluate)))
    }

    /// How far a point will be a side's own if `first` plays next, from −1 to 1.
    pub(crate) fn ownership(&self, point: Point, color: Color, first: Color) -> Option<f32> {
        Some(color.sign() * self.0.as_ref()?[first].black_ownership[point])
    }

    /// How a stone's chain fares if `first` plays next, from −1 for dead to 1 for alive.
    pub(crate) fn survival(&self, board: &Board, stone: Point, first: Color) -> Option<f32> {
        let color = board.stone(stone)?;
        let sum: Option<f32> =
            board.chain(stone).map(|stone| self.ownership(stone, color, first)).sum();
        Some(sum? / board.chain_len(stone) as f32)
    }

    pub(crate) fn prior(&self, color: Color, played: Move) -> f32 {
        self.0.as_ref().map_or(0.0, |evaluations| evaluations[color].prior(played))
    }
}
