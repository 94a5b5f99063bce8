//! What the two networks see in one side's moves.

use dipan_engine::{Cancel, Cancelled};
use dipan_net::{Network, PeopleModel, Symmetry};
use dipan_record::{NodeId, Record};
use dipan_rules::{Color, Move, Point, Position, Rules, Size};

/// The ranks whose chances of playing a move are compared.
const WEAK_KYU: f32 = 22.0;
const STRONG_KYU: f32 = -2.0;
/// One freak move must not outweigh the game.
const LEAST_CHANCE: f32 = 1e-4;
const MOST_POINTS: f32 = 10.0;
/// Later moves are not looked at, which bounds the time.
const MOST_MOVES: usize = 120;

#[derive(Clone, Copy, Debug)]
pub struct MoveTraits {
    /// Over the moves: how much likelier a weak player is to play one than a strong one, the model's
    /// guess of the rank, how much the move surprises the network, and the points that it loses.
    pub means: [f32; MoveTraits::COUNT],
    pub moves: usize,
    pub(super) size: Size,
}

impl MoveTraits {
    pub const COUNT: usize = 4;
    /// Of one side, without passes.
    pub const FEWEST_MOVES: usize = 15;

    /// Whether ranks can be told on that board.
    pub fn suit(size: Size) -> bool {
        Network::can_play_on(size) && size.area() >= Size::SMALL.area()
    }

    /// Of the line that leads to `end`. `None` with too few moves, or on a board that does not suit.
    pub fn of(
        record: &Record,
        end: NodeId,
        color: Color,
        cancel: &Cancel,
    ) -> Result<Option<MoveTraits>, Cancelled> {
        let size = record.size();
        if !MoveTraits::suit(size) {
            return Ok(None);
        }
        let mut position = record.start();
        // The same moves must give the same rank, whatever the record says of rules and komi.
        position.set_rules(Rules::JAPANESE);
        let (mut sums, mut moves) = ([0.0; MoveTraits::COUNT], 0);
        for id in record.path_to(end) {
            cancel.check()?;
            record.apply_setup(id, &mut position);
            let Some((mover, played)) = record[id].played() else { continue };
            let is_judged = |&at: &Point| mover == color && position.check(color, at).is_ok();
            if let Some(point) = played.point().filter(is_judged) {
                position.set_to_move(color);
                let traits = of_move(&position, point, Symmetry::from_bits(moves as u8));
                sums.iter_mut().zip(traits).for_each(|(sum, figure)| *sum += figure);
                moves += 1;
                if moves == MOST_MOVES {
                    break;
                }
            }
            position.play_as_recorded(mover, played);
        }
        let traits = MoveTraits { means: sums.map(|sum| sum / moves as f32), moves, size };
        Ok(Some(traits).filter(|_| moves >= MoveTraits::FEWEST_MOVES))
    }
}

fn of_move(position: &Position, point: Point, symmetry: Symmetry) -> [f32; MoveTraits::COUNT] {
    let (people, network, mover) =
        (PeopleModel::built_in(), Network::built_in(), position.to_move());
    let surprise = |chance: f32| -(chance + LEAST_CHANCE).ln();
    let surprise_at = |kyu| surprise(people.policy(position, kyu, symmetry)[point]);
    let mut next = position.clone();
    next.play_as_recorded(mover, Move::Place(point));
    let [before, after] = [position, &next].map(|it| network.evaluate(it, symmetry));
    [
        surprise_at(STRONG_KYU) - surprise_at(WEAK_KYU),
        people.guess_kyu(position, symmetry),
        surprise(before.policy[point]),
        (mover.sign() * (before.black_lead - after.black_lead)).clamp(-MOST_POINTS, MOST_POINTS),
    ]
}
