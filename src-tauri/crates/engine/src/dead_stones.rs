use dipan_fight::{Budget, Certainty, SettledGroup, Suspicions};
use dipan_net::{Network, Networks, Symmetry};
use dipan_rules::{Board, Color, Point, PointSet, Position, Scoring, surrounded_owners};

use crate::playout::PlayoutStats;
use crate::side_evaluation::OwnershipByMover;
use crate::{Cancel, Cancelled, shape};

const PLAYOUTS: usize = 600;
/// The network's weight against the playouts'. The network takes large dead groups for alive, and
/// playouts misjudge tactics, so each covers the other's weakness.
const NETWORK_WEIGHT: f32 = 0.3;
/// A chain is dead in the playouts when its mean ownership, from its own side, is below this.
const DEAD_BELOW_OWNERSHIP: f32 = -0.05;
/// A chain whose ownership by the network is below this is dead whatever the playouts say.
const SURELY_DEAD_BELOW_OWNERSHIP: f32 = -0.7;
/// Players who have both passed leave no living group in doubt, so a chain must then be this much
/// stronger to count as alive.
const MARGIN_AFTER_PASSES: f32 = 0.2;
/// A chain or an enclosed area is settled when its mean ownership is at least this.
const MIN_SETTLED_OWNERSHIP: f32 = 0.6;
/// A chain is read unless its ownership, by the network and by the playouts, is beyond this.
const SURE_OWNERSHIP: f32 = 0.7;
/// The solver reads at most so many positions, which takes about a fifth of a second.
const READING_POSITIONS: u64 = 20_000;

/// Which stones are dead and which points are still open, judged by playouts and, on boards that it
/// can read, by a network. The solver reads the groups that they leave in doubt. The same position
/// always gives the same answer.
#[derive(Clone, Debug)]
pub struct DeadStones {
    playouts: PlayoutStats,
    dead: PointSet,
    /// The stones whose status is neither proved nor plain.
    doubtful: PointSet,
}

impl DeadStones {
    pub fn of(
        network: &Network,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<DeadStones, Cancelled> {
        let board = position.board();
        let mut judged = DeadStones::from_playouts_only(board, PLAYOUTS, cancel)?;
        if Network::can_play_on(board.size()) {
            let ownership_map =
                OwnershipByMover::of(network, position, position.board(), Symmetry::COUNT);
            judged.doubtful |= &stones_of_chains_where(board, |head, color| {
                let agreed_sign = judged.ownership(head, color).signum();
                ownership_map.ownership(head, color) * agreed_sign < SURE_OWNERSHIP
            });
            for point in board.size().points() {
                let (by_network, by_playouts) = (
                    ownership_map.ownership(point, Color::Black),
                    judged.playouts.black_ownership[point],
                );
                // Where the two agree on the owner, trust the more confident one.
                judged.playouts.black_ownership[point] = match by_network * by_playouts > 0.0 {
                    true => by_network.abs().max(by_playouts.abs()).copysign(by_network),
                    false => blend(by_network, by_playouts),
                };
            }
            let margin = if position.passes() >= 2 { MARGIN_AFTER_PASSES } else { 0.0 };
            // A chain that one move would save is not dead but open.
            judged.dead = stones_of_chains_where(board, |head, color| {
                let by_network = ownership_map.ownership_if_to_move(color, head, color);
                let by_playouts =
                    mean(board.chain(head).map(|stone| judged.playouts.survival[stone]));
                by_network < SURELY_DEAD_BELOW_OWNERSHIP
                    || (by_playouts < DEAD_BELOW_OWNERSHIP + margin
                        && blend(by_network, by_playouts) < margin)
            });
            judged.dead |= &judged.stragglers(board);
        }
        let is_cancelled = || cancel.check().is_err();
        let budget = Budget::of_positions(READING_POSITIONS).cancelled_by(&is_cancelled);
        let suspicions = Suspicions {
            may_be_dead: &judged.doubtful - &judged.dead,
            may_be_alive: &judged.doubtful & &judged.dead,
            dead: judged.dead.clone(),
        };
        for group in suspicions.confirmed(network, board, budget) {
            judged.overturn(board, &group);
        }
        cancel.check().map(|()| judged)
    }

    /// Finds the weak chains that are shut in with more dead stones of their colour than they have
    /// themselves, and with no living ones. Such a chain shares its friends' fate.
    fn stragglers(&self, board: &Board) -> PointSet {
        stones_of_chains_where(board, |head, color| {
            if self.dead.contains(head) || self.mean_ownership(board.chain(head), color) >= 0.0 {
                return false;
            }
            let is_wall = |at| board.stone(at) == Some(!color) && !self.dead.contains(at);
            let rooms =
                PointSet::areas(std::iter::once(head), |at| board.contains(at) && !is_wall(at));
            rooms.into_iter().all(|room| {
                let friends = room.filter(|at| board.stone(at) == Some(color));
                let (dead, own) = ((&friends & &self.dead).len(), board.chain_len(head));
                dead > own && dead + own == friends.len()
            })
        })
    }

    fn overturn(&mut self, board: &Board, group: &SettledGroup) {
        let (owner, points) = if group.is_alive {
            self.dead = &self.dead - &group.stones;
            (group.color, group.stones.clone())
        } else {
            self.dead |= &group.stones;
            let liberties = group.stones.neighbors_where(|at| board.is_empty(at));
            (!group.color, &(&group.room | &liberties) | &group.opponents)
        };
        if group.certainty == Certainty::Proved {
            self.doubtful = &self.doubtful - &group.stones;
        }
        for at in points.iter() {
            self.playouts.black_ownership[at] = owner.sign();
            self.playouts.neutrality[at] = 0.0;
        }
    }

    /// Does the same as [`DeadStones::of`], with the built-in network, and cannot be cancelled.
    pub fn with_built_in_network(position: &Position) -> DeadStones {
        DeadStones::of(&Networks::built_in().main_network(), position, &Cancel::default())
            .expect("nobody else holds this signal")
    }

    pub(crate) fn from_playouts_only(
        board: &Board,
        playouts: usize,
        cancel: &Cancel,
    ) -> Result<DeadStones, Cancelled> {
        let playouts = PlayoutStats::of(board, playouts, cancel)?;
        let dead = stones_of_chains_where(board, |head, color| {
            mean(board.chain(head).map(|stone| playouts.ownership(stone, color)))
                < DEAD_BELOW_OWNERSHIP
        });
        let doubtful = stones_of_chains_where(board, |head, color| {
            mean(board.chain(head).map(|stone| playouts.ownership(stone, color))).abs()
                < SURE_OWNERSHIP
                || board
                    .chain(head)
                    .flat_map(Point::neighbors)
                    .any(|at| playouts.neutrality[at] > 0.5)
        });
        Ok(DeadStones { playouts, dead, doubtful })
    }

    pub fn dead(&self) -> &PointSet {
        &self.dead
    }

    /// Whether a stone's status is proved, or plain to both the network and the playouts.
    pub fn is_sure_of(&self, stone: Point) -> bool {
        !self.doubtful.contains(stone)
    }

    /// Returns the points that are still to be settled if `dead` are the dead stones: chains and
    /// enclosed areas whose owner is in doubt, and neutral points that someone could still gain
    /// from.
    pub fn unsettled_points(&self, position: &Position, dead: &PointSet) -> PointSet {
        let (board, owners) = (position.board(), surrounded_owners(position.board(), dead));
        let living = |point| board.stone(point).filter(|_| !dead.contains(point));
        let is_vacant = |point| board.contains(point) && living(point).is_none();
        let dame = shape::dame(board, dead);
        let dame_is_worthless = position.rules().scoring == Scoring::Territory;

        let chains = board.chains().filter(|&(head, _)| living(head).is_some());
        let chains = chains.map(|(head, _)| board.chain(head).collect());
        let mut open = PointSet::new();
        for part in chains.chain(PointSet::areas(board.size().points(), is_vacant)) {
            let is_settled = match part.iter().next().and_then(|point| owners[point]) {
                Some(owner) => self.mean_ownership(part.iter(), owner) >= MIN_SETTLED_OWNERSHIP,
                None => part.iter().all(|point| {
                    let is_in_seki = self.playouts.neutrality[point] > 0.5;
                    is_in_seki || (dame_is_worthless && dame.contains(point))
                }),
            };
            if !is_settled {
                open.extend(part.iter());
            }
        }
        open
    }

    /// Returns the point's ownership from `color`'s side, from −1 to 1.
    pub(crate) fn ownership(&self, point: Point, color: Color) -> f32 {
        self.playouts.ownership(point, color)
    }

    fn mean_ownership(&self, points: impl Iterator<Item = Point>, color: Color) -> f32 {
        mean(points.map(|point| self.ownership(point, color)))
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn blend(by_network: f32, by_playouts: f32) -> f32 {
    NETWORK_WEIGHT * by_network + (1.0 - NETWORK_WEIGHT) * by_playouts
}

fn stones_of_chains_where(board: &Board, is_chosen: impl Fn(Point, Color) -> bool) -> PointSet {
    let chains = board.chains().filter(|&(head, color)| is_chosen(head, color));
    chains.flat_map(|(head, _)| board.chain(head)).collect()
}
