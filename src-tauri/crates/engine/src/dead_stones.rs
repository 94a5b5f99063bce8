use dipan_net::{Network, Symmetry};
use dipan_rules::{
    Board, Color, Grid, Life, Point, PointSet, Position, Scoring, surrounded_owners,
};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use crate::playout::play_out;
use crate::{Cancel, Cancelled, Ownership, shape};

const PLAYOUTS: usize = 600;
/// The network's share in a verdict. It takes large dead groups for alive, which play-outs seldom
/// do; they misjudge tactics, which it seldom does.
const NETWORKS_SAY: f32 = 0.3;
/// A chain dies in the play-outs when its mean ownership, from its own side, is below this.
const DEAD_BELOW: f32 = -0.05;
/// Below this the network needs no second opinion.
const SURELY_DEAD_BELOW: f32 = -0.7;
/// A chain or an enclosed area is settled when its mean ownership is at least this.
const SETTLED_FROM: f32 = 0.6;

/// Which stones are dead and which points are still open, by play-outs and, on the boards that it
/// covers, the built-in network. The same position always gives the same survey.
#[derive(Clone, Debug)]
pub struct DeadStones {
    black_ownership: Grid<f32>,
    /// The share of play-outs that left the point to neither side, as in a seki.
    neutrality: Grid<f32>,
    /// A stone's ownership, from its own side, in the play-outs that its side began.
    survival: Grid<f32>,
    dead: PointSet,
}

impl DeadStones {
    pub fn of(position: &Position, cancel: &Cancel) -> Result<DeadStones, Cancelled> {
        let board = position.board();
        let mut survey = DeadStones::from_playouts(board, PLAYOUTS, cancel)?;
        if Network::can_play_on(board.size()) {
            let reading =
                Ownership::from_symmetries(&*Network::built_in(), position, Symmetry::COUNT);
            for point in board.size().points() {
                let (read, played) =
                    (reading.ownership(point, Color::Black), survey.black_ownership[point]);
                // Where they agree, the doubt of one is mostly its own clumsiness.
                survey.black_ownership[point] = match read * played > 0.0 {
                    true => read.abs().max(played.abs()).copysign(read),
                    false => blend(read, played),
                };
            }
            // A chain that one move would save is not dead but open.
            survey.dead = stones_of(board, |head, color| {
                let read = reading.ownership_if(color, head, color);
                let played = mean(board.chain(head).map(|stone| survey.survival[stone]));
                read < SURELY_DEAD_BELOW || (played < DEAD_BELOW && blend(read, played) < 0.0)
            });
        }
        Ok(survey)
    }

    /// For callers that never cancel.
    pub fn blocking(position: &Position) -> DeadStones {
        DeadStones::of(position, &Cancel::default()).expect("nobody else holds this signal")
    }

    pub(crate) fn from_playouts(
        board: &Board,
        playouts: usize,
        cancel: &Cancel,
    ) -> Result<DeadStones, Cancelled> {
        let mut random = Pcg64Mcg::seed_from_u64(board.hash());
        let [mut black_ownership, mut neutrality, mut survival] =
            [(); 3].map(|()| Grid::filled(0.0));
        let share = 1.0 / playouts as f32;
        for first in Color::BOTH.into_iter().cycle().take(playouts) {
            cancel.check()?;
            let end = play_out(board.clone(), first, &mut random);
            for point in board.size().points() {
                let Some(owner) = final_owner(&end, point) else {
                    neutrality[point] += share;
                    continue;
                };
                black_ownership[point] += owner.sign() * share;
                if board.stone(point) == Some(first) {
                    survival[point] += 2.0 * owner.sign() * first.sign() * share;
                }
            }
        }
        let life = Life::of(board);
        for point in board.size().points() {
            if let Some(owner) = life.owner(point) {
                black_ownership[point] = owner.sign();
            }
        }

        let mut survey =
            DeadStones { black_ownership, neutrality, survival, dead: PointSet::new() };
        survey.dead = stones_of(board, |head, color| {
            survey.mean_ownership(board.chain(head), color) < DEAD_BELOW
        });
        Ok(survey)
    }

    pub fn dead(&self) -> &PointSet {
        &self.dead
    }

    /// The points that are still to be settled if `dead` are the dead stones: chains and enclosed
    /// areas whose owner is in doubt, and neutral points that someone could still gain from.
    pub fn open(&self, position: &Position, dead: &PointSet) -> PointSet {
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
                Some(owner) => self.mean_ownership(part.iter(), owner) >= SETTLED_FROM,
                None => part.iter().all(|point| {
                    let is_in_seki = self.neutrality[point] > 0.5;
                    is_in_seki || (dame_is_worthless && dame.contains(point))
                }),
            };
            if !is_settled {
                open.extend(part.iter());
            }
        }
        open
    }

    /// From −1 to 1, as `color` sees it.
    pub(crate) fn ownership(&self, point: Point, color: Color) -> f32 {
        self.black_ownership[point] * color.sign()
    }

    /// A stone's ownership, from its own side, if that side moves first.
    pub(crate) fn survival(&self, stone: Point) -> f32 {
        self.survival[stone]
    }

    fn mean_ownership(&self, points: impl Iterator<Item = Point>, color: Color) -> f32 {
        mean(points.map(|point| self.ownership(point, color)))
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn blend(read: f32, played: f32) -> f32 {
    NETWORKS_SAY * read + (1.0 - NETWORKS_SAY) * played
}

fn stones_of(board: &Board, is_chosen: impl Fn(Point, Color) -> bool) -> PointSet {
    let chains = board.chains().filter(|&(head, color)| is_chosen(head, color));
    chains.flat_map(|(head, _)| board.chain(head)).collect()
}

/// After a play-out all that is empty is an eye or part of a seki.
fn final_owner(board: &Board, point: Point) -> Option<Color> {
    board.stone(point).or_else(|| {
        let mut walls = point.neighbors().into_iter().filter_map(|side| board.stone(side));
        walls.next().filter(|&first| walls.all(|wall| wall == first))
    })
}
