//! Measures one side's moves with the built-in network and the model of human play.

use dipan_engine::{Cancel, Cancelled};
use dipan_net::{Fit, Network, Networks, Symmetry};
use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Move, Point, Position, Rules, Size};

/// A move suggests a weak player if a player of this rank is likelier to choose it than a strong one.
const WEAK_KYU: f32 = 22.0;
/// A move suggests a strong player if a player of this rank is likelier to choose it than a weak one.
const STRONG_KYU: f32 = -2.0;
/// This is added to every move's probability, so that one freak move cannot outweigh the game.
const ADDED_MOVE_PROBABILITY: f32 = 1e-4;
/// No move counts as losing or gaining more points than this.
const MOST_POINTS_SWING_PER_MOVE: f32 = 10.0;
/// Only this many of a side's moves are measured, which bounds the time.
const MOST_MEASURED_MOVES_PER_SIDE: usize = 120;

/// The averages over one side's moves in a game, from which its rank is estimated.
#[derive(Clone, Copy, Debug)]
pub struct MoveTraits {
    /// The means of four measures: how much likelier a weak player is to choose the move than a strong
    /// one, the rank that the position suggests, how much the move surprises the network, and its loss.
    pub means: [f32; MoveTraits::COUNT],
    /// The number of moves that were measured.
    pub moves: usize,
    pub(super) size: Size,
    pub(super) fit: &'static Fit,
}

impl MoveTraits {
    pub const COUNT: usize = 4;
    /// A side must have played at least this many stones for its rank to be estimated.
    pub const FEWEST_MOVES_PER_SIDE: usize = 15;

    /// Whether a rank can be estimated on a board of that size.
    pub fn supports_size(size: Size) -> bool {
        Network::can_play_on(size) && size.area() >= Size::NINE_BY_NINE.area()
    }

    /// Measures `color`'s moves up to `end`. Gives `None` for too few moves or an unsupported board.
    pub fn of(
        networks: &'static Networks,
        record: &Record,
        end: NodeId,
        color: Color,
        cancel: &Cancel,
    ) -> Result<Option<MoveTraits>, Cancelled> {
        let size = record.size();
        if !MoveTraits::supports_size(size) {
            return Ok(None);
        }
        let mut position = record.empty_position();
        // The same moves must give the same rank, whatever the record says of rules and komi.
        position.set_rules(Rules::JAPANESE);
        let mut sums = [0.0; MoveTraits::COUNT];
        let mut moves = 0;
        for id in record.path_to(end) {
            cancel.check()?;
            record.apply_setup(id, &mut position);
            let Some((mover, played)) = record[id].played() else { continue };
            let is_judged = |&at: &Point| mover == color && position.check(color, at).is_ok();
            if let Some(point) = played.point().filter(is_judged) {
                position.set_to_move(color);
                let traits =
                    measure_move(networks, &position, point, Symmetry::from_bits(moves as u8));
                for (sum, figure) in sums.iter_mut().zip(traits) {
                    *sum += figure;
                }
                moves += 1;
                if moves == MOST_MEASURED_MOVES_PER_SIDE {
                    break;
                }
            }
            position.play_as_recorded(mover, played);
        }
        let traits = MoveTraits {
            means: sums.map(|sum| sum / moves as f32),
            moves,
            size,
            fit: networks.fit(),
        };
        Ok((moves >= MoveTraits::FEWEST_MOVES_PER_SIDE).then_some(traits))
    }
}

fn measure_move(
    networks: &Networks,
    position: &Position,
    point: Point,
    symmetry: Symmetry,
) -> [f32; MoveTraits::COUNT] {
    let people = &networks.human;
    let network = networks.main_network();
    let mover = position.to_move();
    let surprise = |chance: f32| -(chance + ADDED_MOVE_PROBABILITY).ln();
    let surprise_at = |kyu| surprise(people.policy(position, kyu, symmetry)[point]);
    let mut next = position.clone();
    next.play_as_recorded(mover, Move::Place(point));
    let [before, after] = [position, &next].map(|position| network.evaluate(position, symmetry));
    [
        surprise_at(STRONG_KYU) - surprise_at(WEAK_KYU),
        people.guess_kyu(position, symmetry),
        surprise(before.policy[point]),
        (mover.sign() * (before.black_lead - after.black_lead))
            .clamp(-MOST_POINTS_SWING_PER_MOVE, MOST_POINTS_SWING_PER_MOVE),
    ]
}
