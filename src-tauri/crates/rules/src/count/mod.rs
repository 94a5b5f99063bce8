mod eye;
mod final_board;
mod japanese;

use serde::Serialize;
use ts_rs::TS;

use self::final_board::{Content, FinalBoard};
use crate::{Board, ByColor, Color, Grid, Outcome, Point, PointSet, Position, Scoring};

/// One side's score, item by item. An item that the rules do not count is zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
pub struct Tally {
    /// The side's living stones, which count only under area scoring.
    pub stones: usize,
    /// Surrounded points, those under dead stones included.
    pub territory: usize,
    /// The stones captured in play, which count only under territory scoring.
    pub prisoners: usize,
    /// The other side's dead stones, which count only under territory scoring.
    pub dead: usize,
    pub komi: f32,
    /// White's points for the handicap stones.
    pub handicap: usize,
    pub total: f32,
}

/// The score of a position, once it is known which stones are dead.
#[derive(Clone, Debug)]
pub struct Count {
    owners: Grid<Option<Color>>,
    tallies: ByColor<Tally>,
    black_wins_ties: bool,
}

impl Count {
    pub fn new(position: &Position, dead: &PointSet) -> Count {
        Count::with_unsettled_points(position, dead, &PointSet::new())
    }

    /// Counts the position with the `open` points given to neither side.
    pub fn with_unsettled_points(position: &Position, dead: &PointSet, open: &PointSet) -> Count {
        let board = position.board();
        let mut owners = surrounded_owners(board, dead);
        if position.rules().scoring == Scoring::Territory {
            disown_sekis_and_false_eyes(board, dead, &mut owners);
        }
        open.iter().for_each(|point| owners[point] = None);
        let taken: PointSet = dead.iter().filter(|&stone| !open.contains(stone)).collect();
        let tallies = ByColor::from_fn(|color| tally(position, &owners, &taken, color));
        Count { owners, tallies, black_wins_ties: position.rules().black_wins_ties }
    }

    /// The side whose living stone or territory is on this point.
    pub fn owner(&self, point: Point) -> Option<Color> {
        self.owners[point]
    }

    pub fn tallies(&self) -> ByColor<Tally> {
        self.tallies
    }

    pub fn black_lead(&self) -> f32 {
        self.tallies.black.total - self.tallies.white.total
    }

    /// The result. A tie that the rules give to Black is a win by half a point.
    pub fn outcome(&self) -> Outcome {
        let is_blacks_tie = self.black_wins_ties && self.black_lead() == 0.0;
        Outcome::from_black_lead(if is_blacks_tie { 0.5 } else { self.black_lead() })
    }
}

/// The owner of each living stone and of each area that only one side surrounds. Eyes in seki and
/// false eyes are included.
pub fn surrounded_owners(board: &Board, dead: &PointSet) -> Grid<Option<Color>> {
    let living_color = |point| board.stone(point).filter(|_| !dead.contains(point));
    let mut owners = Grid::filled(None);
    board.size().points().for_each(|point| owners[point] = living_color(point));
    let is_vacant = |point| board.contains(point) && living_color(point).is_none();
    for area in PointSet::areas(board.size().points(), is_vacant) {
        let mut walls = area.iter().flat_map(Point::neighbors).filter_map(living_color);
        let owner = walls.next().filter(|&first| walls.all(|wall| wall == first));
        area.iter().for_each(|point| owners[point] = owner);
    }
    owners
}

fn disown_sekis_and_false_eyes(board: &Board, dead: &PointSet, owners: &mut Grid<Option<Color>>) {
    let content = |point| match board.stone(point) {
        Some(_) if dead.contains(point) => Content::Dead,
        stone => stone.map_or(Content::Empty, Content::Living),
    };
    let size = board.size();
    let final_board =
        FinalBoard { columns: size.columns(), contents: size.points().map(content).collect() };
    let scoring = japanese::scoring_points(&final_board);
    for (index, point) in
        size.points().enumerate().filter(|&(index, _)| final_board.living_color(index).is_none())
    {
        owners[point] = owners[point].filter(|&owner| scoring[owner].contains(&index));
    }
}

fn tally(
    position: &Position,
    owners: &Grid<Option<Color>>,
    dead: &PointSet,
    color: Color,
) -> Tally {
    let (board, rules) = (position.board(), position.rules());
    let owned = || board.size().points().filter(|&point| owners[point] == Some(color));
    let stones = owned().filter(|&point| board.stone(point) == Some(color)).count();
    let mut tally = Tally { territory: owned().count() - stones, ..Tally::default() };
    match rules.scoring {
        Scoring::Area => tally.stones = stones,
        Scoring::Territory => {
            tally.prisoners = position.prisoners()[color];
            tally.dead = dead.iter().filter(|&stone| board.stone(stone) == Some(!color)).count();
        }
    }
    if color == Color::White {
        tally.komi = rules.komi.points();
        tally.handicap = position.rules().handicap_compensation();
    }
    let points = tally.stones + tally.territory + tally.prisoners + tally.dead + tally.handicap;
    tally.total = points as f32 + tally.komi;
    tally
}

/// Flips a stone between dead and alive, along with all the stones of its colour that the other
/// side encloses in the same area. Does nothing on an empty point.
pub fn toggle_dead(board: &Board, dead: &mut PointSet, stone: Point) {
    let Some(color) = board.stone(stone) else { return };
    let was_dead = dead.contains(stone);
    let is_inside = |point| board.contains(point) && board.stone(point) != Some(!color);
    let area = PointSet::flood(stone, is_inside);
    for point in area.iter().filter(|&point| board.stone(point) == Some(color)) {
        if was_dead {
            dead.remove(point);
        } else {
            dead.insert(point);
        }
    }
}
