//! The line that shows a fate: the winner's plainest moves against the loser's strongest threats.

use dipan_rules::Move;

use crate::fate::Fate;
use crate::reader::{Reader, Terms};
use crate::situation::Situation;

const MOST_MOVES: usize = 15;
/// A line is short enough to take so many positions for each of its moves.
const PROOF_NODES: u64 = 1500;
const NODES_FOR_A_KO: u64 = 4 * PROOF_NODES;
const VISITS: u32 = 400;
/// So many of the loser's most stubborn moves are tried as threats.
const MOST_THREATS_TRIED: usize = 4;

/// Returns the moves from the situation on. They end when the board shows the fate, or when the
/// loser has nothing left that needs an answer.
pub(crate) fn line(reader: &mut dyn Reader, start: &Situation, fate: Fate) -> Vec<Move> {
    let (mut situation, mut moves) = (start.clone(), Vec::new());
    while moves.len() < MOST_MOVES && reader.ending(&situation).is_none() {
        let is_defender = situation.to_move == reader.defender();
        let played = match fate {
            Fate::Ko if situation.board.ko().is_some() && !moves.is_empty() => None,
            Fate::Ko => move_that_keeps_the_ko(reader, &situation),
            _ if is_defender == (fate > Fate::Ko) => winning_move(reader, &situation, fate),
            _ => threat(reader, &situation, fate),
        };
        let played = played.filter(|&played| played != Move::Pass);
        let Some((played, next)) =
            played.and_then(|played| Some((played, situation.after(played)?)))
        else {
            break;
        };
        moves.push(played);
        situation = next;
    }
    moves
}

fn likeliest_move(reader: &mut dyn Reader, situation: &Situation) -> Option<Move> {
    reader.estimate(situation, Terms::OpenKo, 4 * VISITS);
    let mut moves = reader.estimated_moves(situation, Terms::OpenKo).into_iter();
    Some(moves.find(|edge| situation.after(edge.played).is_some())?.played)
}

/// A move that wins if its side has the ko threats. The line ends where none can be proved, since a
/// guess could show a ko that is none.
fn move_that_keeps_the_ko(reader: &mut dyn Reader, situation: &Situation) -> Option<Move> {
    let terms = Terms::without_ko(situation.to_move != reader.defender());
    reader.prove(situation, terms, NODES_FOR_A_KO);
    let moves = reader.proved_moves(situation, terms).into_iter();
    let winning =
        moves.filter(|edge| edge.wins == Some(true) && situation.after(edge.played).is_some());
    Some(winning.min_by_key(|edge| (edge.played == Move::Pass, edge.work))?.played)
}

fn winning_move(reader: &mut dyn Reader, situation: &Situation, fate: Fate) -> Option<Move> {
    reader.prove(situation, Terms::without_ko(fate > Fate::Ko), PROOF_NODES);
    let winning = reader
        .proved_moves(situation, Terms::without_ko(fate > Fate::Ko))
        .into_iter()
        .filter(|edge| edge.wins == Some(true));
    let plainest = winning.min_by_key(|edge| (edge.played == Move::Pass, edge.work));
    plainest.map(|edge| edge.played).or_else(|| likeliest_move(reader, situation))
}

/// The loser's most stubborn move that would change the fate if it were ignored.
fn threat(reader: &mut dyn Reader, situation: &Situation, fate: Fate) -> Option<Move> {
    stubborn_moves(reader, situation, fate).into_iter().take(MOST_THREATS_TRIED).find(|&played| {
        let ignored = situation.after(played).map(|next| next.after_pass());
        ignored.is_some_and(|ignored| reader.estimate(&ignored, Terms::OpenKo, VISITS).mean > -0.3)
    })
}

/// The loser's legal moves, of which the hardest to refute comes first.
pub(crate) fn stubborn_moves(
    reader: &mut dyn Reader,
    situation: &Situation,
    fate: Fate,
) -> Vec<Move> {
    reader.prove(situation, Terms::without_ko(fate > Fate::Ko), PROOF_NODES);
    let mut moves = reader.proved_moves(situation, Terms::without_ko(fate > Fate::Ko));
    moves.retain(|edge| edge.played != Move::Pass && situation.after(edge.played).is_some());
    let stubbornness = |work: u32, prior: f32| prior * (1.0 + work as f32).sqrt();
    moves.sort_by(|one, other| {
        stubbornness(other.work, other.prior).total_cmp(&stubbornness(one.work, one.prior))
    });
    moves.into_iter().map(|edge| edge.played).collect()
}
