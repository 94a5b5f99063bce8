//! A side's rooms are the areas in which it can move about without touching the opponent. Stones
//! in a small room are shut in, and must make eyes or win a race.

use dipan_rules::{Board, ByColor, Color, Grid, Life, Point, PointSet};

use crate::intuition::Intuition;

/// A room with this many empty points is large enough to live in, for stones that are not at stake.
const SPACIOUS: usize = 14;
/// A smaller room will do for stones whose survival the network puts at least this high.
const TRUSTED_SURVIVAL: f32 = 0.85;
const ENOUGH_IF_TRUSTED: usize = 4;
const OWNERSHIP_OF_LAND: f32 = 0.7;
/// A room with more empty points than this is too open to be read as a whole.
const LARGEST_ROOM: usize = 30;

pub(crate) struct Rooms<'a> {
    pub(crate) board: &'a Board,
    pub(crate) life: Life,
    /// The empty points that a side can use without touching the opponent.
    pub(crate) free: ByColor<PointSet>,
    /// The stones that the network is sure of, even if the opponent plays first.
    pub(crate) trusted: PointSet,
    /// The points that the network gives to a side, even if the opponent plays first.
    pub(crate) land: ByColor<PointSet>,
    rooms: Vec<PointSet>,
    room_of_stone: Grid<u16>,
}

impl<'a> Rooms<'a> {
    pub(crate) fn of(board: &'a Board, intuition: &Intuition) -> Rooms<'a> {
        let free = ByColor::from_fn(|color| free_points(board, color));
        let (mut rooms, mut room_of_stone) = (Vec::new(), Grid::filled(0));
        for color in Color::BOTH {
            let is_own = |point| board.stone(point) == Some(color);
            let links = links(board, color);
            let is_inside = |point| is_own(point) || free[color].contains(point);
            let stones = board.size().points().filter(|&point| is_own(point));
            for room in PointSet::areas(stones, |point| is_inside(point) || links.contains(point)) {
                room.filter(is_own).iter().for_each(|at| room_of_stone[at] = rooms.len() as u16);
                rooms.push(room);
            }
        }
        let is_trusted = |&(head, color): &(Point, Color)| {
            intuition
                .survival(board, head, !color)
                .is_some_and(|survival| survival >= TRUSTED_SURVIVAL)
        };
        let trusted =
            board.chains().filter(is_trusted).flat_map(|(head, _)| board.chain(head)).collect();
        let land = ByColor::from_fn(|color| {
            let is_own = |&point: &Point| {
                intuition.ownership(point, color, !color) >= Some(OWNERSHIP_OF_LAND)
            };
            board.size().points().filter(is_own).collect()
        });
        Rooms { board, life: Life::of(board), free, trusted, land, rooms, room_of_stone }
    }

    /// The stones and empty points of the room that a stone is in.
    pub(crate) fn room(&self, stone: Point) -> &PointSet {
        &self.rooms[usize::from(self.room_of_stone[stone])]
    }

    /// The rooms of some stones that are shut in, and of their weak friends: those one move away, and
    /// those behind a weak opponent.
    pub(crate) fn home(&self, stones: &PointSet, color: Color) -> PointSet {
        let mut home = stones.clone();
        stones.iter().for_each(|stone| home |= self.room(stone));
        loop {
            let opponents =
                self.heads_at(&home, !color).filter(|head| self.board.liberty_count(head) <= 2);
            let between = &self.empty_beside(&home) | &self.chains(&opponents);
            let is_weak = |&head: &Point| !home.contains(head) && !self.is_secure(head);
            let Some(friend) = self.heads_at(&between, color).iter().find(is_weak) else {
                return home;
            };
            home |= self.room(friend);
        }
    }

    pub(crate) fn space(&self, stone: Point) -> usize {
        self.room(stone).iter().filter(|&point| self.board.is_empty(point)).count()
    }

    pub(crate) fn is_shut_in(&self, stone: Point) -> bool {
        self.space(stone) <= LARGEST_ROOM
    }

    pub(crate) fn is_immortal(&self, stone: Point) -> bool {
        self.life.owner(stone) == self.board.stone(stone)
    }

    /// Whether a stone needs no help to live, unless its chain is short of liberties.
    pub(crate) fn is_secure(&self, stone: Point) -> bool {
        self.is_immortal(stone)
            || self.space(stone)
                >= if self.trusted.contains(stone) { ENOUGH_IF_TRUSTED } else { SPACIOUS }
    }

    pub(crate) fn empty_beside(&self, points: &PointSet) -> PointSet {
        points.neighbors_where(|point| self.board.is_empty(point))
    }

    /// The heads of a side's chains that are on or beside the points.
    pub(crate) fn heads_at(&self, points: &PointSet, color: Color) -> PointSet {
        let is_own = |point| self.board.stone(point) == Some(color);
        let stones = &points.neighbors_where(is_own) | &points.filter(is_own);
        stones.iter().map(|stone| self.board.head(stone)).collect()
    }

    /// The whole chains of these stones.
    pub(crate) fn chains(&self, stones: &PointSet) -> PointSet {
        let heads: PointSet = stones.iter().map(|stone| self.board.head(stone)).collect();
        heads.iter().flat_map(|head| self.board.chain(head)).collect()
    }
}

fn free_points(board: &Board, color: Color) -> PointSet {
    let size = board.size();
    let is_opponent = |point| board.stone(point) == Some(!color);
    let is_touched =
        |point: Point| board.is_empty(point) && point.neighbors().into_iter().any(is_opponent);
    // Nobody gets far along the edge under the opponent's stone on the third line.
    let is_overhung = |point: Point| {
        let is_blocked_above = |above| !size.is_edge(above) && is_touched(above);
        size.is_edge(point)
            && point.neighbors().into_iter().filter(|&at| board.contains(at)).any(is_blocked_above)
    };
    size.points()
        .filter(|&point| board.is_empty(point) && !is_touched(point) && !is_overhung(point))
        .collect()
}

/// The empty points that join a side's chains: two that the same chains share, or one at which the
/// opponent would be in atari.
pub(crate) fn links(board: &Board, color: Color) -> PointSet {
    let own_chains = |point| board.chains_around(point).filter(move |&(_, owner)| owner == color);
    let is_link = |point: Point| {
        let is_opponent = |at| board.stone(at) == Some(!color);
        let is_guarded = !point.neighbors().into_iter().any(is_opponent)
            && point.neighbors().into_iter().filter(|&at| board.is_empty(at)).count() <= 1;
        let mut chains = own_chains(point).map(|(head, _)| head);
        let (Some(one), Some(other)) = (chains.next(), chains.next()) else { return false };
        is_guarded || (&board.liberties(one) & &board.liberties(other)).len() >= 2
    };
    board.size().points().filter(|&point| board.is_empty(point) && is_link(point)).collect()
}
