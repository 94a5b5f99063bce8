use dipan_rules::{Board, Color, Move, PointSet};

/// A position in a fight.
#[derive(Clone, Debug)]
pub struct Situation {
    pub board: Board,
    pub to_move: Color,
    /// The stones at stake that have not been captured.
    pub targets: PointSet,
}

impl Situation {
    /// Returns `None` if the move is illegal.
    pub fn after(&self, played: Move) -> Option<Situation> {
        let mut next = self.after_pass();
        if let Move::Place(point) = played {
            self.board.check(self.to_move, point).ok()?;
            next.board.play(self.to_move, point).ok()?;
            next.targets = self.targets.filter(|stone| !next.board.is_empty(stone));
        }
        Some(next)
    }

    pub fn after_pass(&self) -> Situation {
        let mut next = Situation { to_move: !self.to_move, ..self.clone() };
        next.board.pass();
        next
    }
}
