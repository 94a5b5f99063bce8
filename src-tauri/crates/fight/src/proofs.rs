//! Proves one fight from any position that arises in it. Nothing here is a guess, so exercises can
//! be built on it.

use dipan_rules::{Board, Color, Move, PointSet};

use crate::fate::{Bounds, Fate};
use crate::fight::{Fight, Width};
use crate::guide::Guide;
use crate::intuition::Intuition;
use crate::reader::{Reader, Terms};
use crate::rooms::Rooms;
use crate::search::Ending;
use crate::situation::Situation;
use crate::stake::Stake;

/// A plainer win than the known one is looked for in so many positions, beyond the known one's size.
const POSITIONS_FOR_A_PLAINER_WIN: u64 = 30;
const FIRST_STEP: u64 = 20;
/// No question may take more than one part in so many of what is left of the budget.
const QUESTIONS_IN_RESERVE: u64 = 4;

pub struct Proofs {
    reader: Box<dyn Reader>,
    start: Situation,
    empty_points: usize,
    most_positions: u64,
}

impl Proofs {
    /// All questions together may read `most_positions`. Returns `None` if the fight spreads too far.
    pub fn new(
        board: &Board,
        to_move: Color,
        stake: &Stake,
        width: Width,
        most_positions: u64,
    ) -> Option<Proofs> {
        let fight = Fight::new(&Rooms::of(board, &Intuition::NONE), stake, width);
        Some(Proofs {
            reader: <dyn Reader>::new(board, &fight, &Guide::built_in())?,
            start: Situation { board: board.clone(), to_move, targets: stake.targets.clone() },
            empty_points: fight.area.filter(|point| board.is_empty(point)).len(),
            most_positions,
        })
    }

    pub fn start(&self) -> Situation {
        self.start.clone()
    }

    pub fn defender(&self) -> Color {
        self.reader.defender()
    }

    /// The number of empty points in the fight's area.
    pub fn empty_points(&self) -> usize {
        self.empty_points
    }

    pub fn positions_read(&self) -> u64 {
        self.reader.nodes()
    }

    /// How the fight has ended, if the board alone shows that.
    pub fn ending(&self, situation: &Situation) -> Option<Ending> {
        self.reader.ending(situation)
    }

    /// A seki counts as life, and so does a link that holds. Returns `None` if the question takes too
    /// much of the budget.
    pub fn fate(&mut self, situation: &Situation) -> Option<Fate> {
        let (mut bounds, mut step) = (Bounds::UNKNOWN, FIRST_STEP);
        let limit = self.reader.nodes() + self.positions_for_a_question()?;
        // One proof is enough if the fate is guessed right, so both guesses are tried in turn.
        for expected in [Fate::Lives, Fate::Dies].into_iter().cycle() {
            self.reader.narrow(situation, &mut bounds, expected, false, step);
            step += step / 2;
            if bounds.tells_survival() || self.reader.nodes() >= limit {
                break;
            }
        }
        bounds.tells_survival().then_some(bounds.best)
    }

    /// The points on which a fate other than ko depends. No stone elsewhere changes it.
    pub fn zone(&mut self, situation: &Situation) -> Option<PointSet> {
        let fate = self.fate(situation).filter(|&fate| fate != Fate::Ko)?;
        self.reader.zone(situation, Terms::without_ko(fate == Fate::Lives))
    }

    /// The legal moves that take part in the fight, the likeliest first, with what follows each. There
    /// is no pass among them.
    pub fn moves(&self, situation: &Situation) -> Vec<(Move, Situation)> {
        let mut moves = self.reader.proved_moves(situation, Terms::NoThreats);
        moves.sort_by(|one, other| other.prior.total_cmp(&one.prior));
        let moves =
            moves.into_iter().map(|edge| edge.played).filter(|&played| played != Move::Pass);
        moves.filter_map(|played| Some((played, situation.after(played)?))).collect()
    }

    /// How many positions it takes to prove that `winner` wins without a ko, if it does.
    pub fn size_of_win(&mut self, situation: &Situation, winner: Color) -> Option<u32> {
        let left = self.positions_for_a_question()?;
        self.size_of_win_within(situation, winner, left)
    }

    /// The winning move with the smallest proof. It is a pass only if nothing else is as plain.
    pub fn plainest_win(&mut self, situation: &Situation) -> Option<Move> {
        let winner = situation.to_move;
        let mut most = self.size_of_win(situation, winner)?;
        let pass = (winner == self.defender()).then(|| (Move::Pass, situation.after_pass()));
        let mut plainest = None;
        for (played, next) in self.moves(situation).into_iter().chain(pass) {
            let positions = POSITIONS_FOR_A_PLAINER_WIN + u64::from(most);
            let size = self.size_of_win_within(&next, winner, positions);
            if let Some(size) = size.filter(|&size| plainest.is_none() || size < most) {
                (plainest, most) = (Some(played), size);
            }
        }
        plainest
    }

    fn size_of_win_within(
        &mut self,
        situation: &Situation,
        winner: Color,
        positions: u64,
    ) -> Option<u32> {
        let terms = Terms::without_ko(winner == self.defender());
        let wins = self.reader.prove(situation, terms, positions)? == (situation.to_move == winner);
        wins.then(|| self.reader.proof_size(situation, terms))?
    }

    fn positions_for_a_question(&self) -> Option<u64> {
        let left = self.most_positions.checked_sub(self.reader.nodes())?;
        Some(left.div_ceil(QUESTIONS_IN_RESERVE)).filter(|&positions| positions > 0)
    }
}
