//! A solved fight as an exercise: every right move, and a refutation of every wrong one.

use dipan_record::{NodeId, Record};
use dipan_rules::{Board, Color, Move, Position};

use super::proof::Prover;
use super::{Fight, after};
use crate::Exercise;
use crate::exercise::Draft;

const NODES: usize = 15_000;
/// The solver is asked for at most so many moves.
const LONGEST: usize = 4;
/// With more right moves than this, there is nothing left to ask.
const MOST_RIGHT: usize = 3;

struct Builder<'a> {
    fight: &'a Fight,
    prover: Prover<'a>,
    draft: Draft,
    solver: Color,
}

/// Each move, the board after it, and whether it wins.
type Answers = Vec<(Move, Board, bool)>;

impl Fight {
    /// The moves that win for the side to move. `None` unless every move is proved to win or to lose.
    pub fn winning_moves(&self, position: &Position) -> Option<Vec<Move>> {
        let answers = Builder::new(self, position).answers(position.board())?;
        Some(answers.into_iter().filter(|&(_, _, wins)| wins).map(|(played, ..)| played).collect())
    }

    /// The exercise, and the nodes that it took to prove. `None` unless the side to move wins, but
    /// only by playing first, and all that the tree says is proved.
    pub fn exercise(&self, position: &Position) -> Option<(Exercise, usize)> {
        let mut builder = Builder::new(self, position);
        let answers = builder.answers(position.board())?;
        let wins = |wanted: fn(Move) -> bool| {
            answers.iter().any(|&(played, _, wins)| wins && wanted(played))
        };
        if !wins(|_| true) || wins(|played| played == Move::Pass) {
            return None;
        }
        let effort = NODES - builder.prover.nodes_left();
        builder.grow(Record::ROOT, answers, 1);
        Some((builder.draft.finish(), effort))
    }
}

impl<'a> Builder<'a> {
    fn new(fight: &'a Fight, position: &Position) -> Builder<'a> {
        let draft = Draft::new(position, position.board().chain(fight.target));
        Builder { fight, prover: Prover::new(fight, NODES), draft, solver: position.to_move() }
    }

    fn answers(&mut self, board: &Board) -> Option<Answers> {
        let (solver, points) = (self.solver, self.fight.moves(board, self.solver));
        let moves = points.into_iter().filter(|&it| it != Move::Pass).chain([Move::Pass]);
        let judge = |(played, board): (Move, Board)| {
            let wins = self.prover.verdict(&board, !solver)?.winner == solver;
            Some((played, board, wins))
        };
        moves
            .filter_map(|played| Some((played, after(board, solver, played)?)))
            .map(judge)
            .collect()
    }

    fn grow(&mut self, at: NodeId, mut answers: Answers, asked: usize) {
        answers.sort_by_key(|&(_, _, wins)| !wins);
        for (played, board, wins) in answers {
            let id = self.draft.add(at, self.solver, played);
            if !wins {
                self.refutation(&board)
                    .into_iter()
                    .for_each(|it| _ = self.draft.add(id, !self.solver, it));
            } else if let Some((reply, answers)) =
                self.resistance(&board).filter(|_| asked < LONGEST)
            {
                let id = self.draft.add(id, !self.solver, reply);
                self.grow(id, answers, asked + 1);
            } else {
                self.draft.mark_solved(id);
            }
        }
    }

    fn replies(&self, board: &Board) -> Vec<(Move, Board)> {
        if board.stone(self.fight.target) != Some(self.fight.defender) {
            return Vec::new();
        }
        let moves =
            self.fight.moves(board, !self.solver).into_iter().filter(|&it| it != Move::Pass);
        moves.filter_map(|played| Some((played, after(board, !self.solver, played)?))).collect()
    }

    /// The opponent's quickest win. It has none if only a pass wins, as in a seki.
    fn refutation(&mut self, board: &Board) -> Option<Move> {
        let wins = self.replies(board).into_iter().filter_map(|(played, board)| {
            let verdict =
                self.prover.verdict(&board, self.solver).filter(|it| it.winner != self.solver)?;
            // Of two proofs of one length, the capture on the board is the plainer.
            Some(((verdict.depth, board.stone(self.fight.target).is_some()), played))
        });
        wins.min_by_key(|&(length, _)| length).map(|(_, played)| played)
    }

    /// The opponent's threat that leaves the solver the fewest right answers.
    fn resistance(&mut self, board: &Board) -> Option<(Move, Answers)> {
        let right = |answers: &Answers| answers.iter().filter(|&&(_, _, wins)| wins).count();
        let threats = self.replies(board).into_iter().filter_map(|(played, board)| {
            self.prover.verdict(&board, !self.solver).filter(|it| it.winner != self.solver)?;
            Some((played, self.answers(&board)?))
        });
        threats
            .filter(|(_, answers)| (1..=MOST_RIGHT).contains(&right(answers)))
            .min_by_key(|(_, it)| right(it))
    }
}
