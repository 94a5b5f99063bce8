use dipan_rules::{Count, Grid, Move, PointSet, Position, Rules, Size};
use dipan_territory::{DistanceMap, Forecast, Reading, Territory};
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(crate) fn random_positions(count: usize) -> impl Iterator<Item = Position> {
    let mut random = Pcg64Mcg::seed_from_u64(4);
    (0..count).map(move |_| {
        let size = Size::new(random.random_range(2..=19), random.random_range(2..=19)).unwrap();
        let rules = if random.random() { Rules::CHINESE } else { Rules::JAPANESE };
        let rules = Rules { handicap: 2 * random.random_range(0..2), ..rules };
        let mut position = Position::new(size, rules);
        for _ in 0..random.random_range(0..size.area()) {
            _ = position.play(Move::Place(size.points().choose(&mut random).unwrap()));
        }
        position
    })
}

/// Random positions, each with three maps: by distance, by count, and from random ownership.
pub(crate) fn random_maps(count: usize) -> impl Iterator<Item = (Position, Territory)> {
    let mut random = Pcg64Mcg::seed_from_u64(6);
    random_positions(count).flat_map(move |position| {
        let stones = position.board().stones().map(|(stone, _)| stone);
        let dead: PointSet = stones.filter(|_| random.random_bool(0.1)).collect();
        let mut noise = Grid::filled(0.0);
        position.size().points().for_each(|at| noise[at] = random.random_range(-1.0..=1.0));
        let at_stake = position.size().points().filter(|_| random.random_bool(0.1)).collect();
        let noise = Reading { at_stake, ..reading(noise) };
        let surplus = random.random_range(-30.0..30.0);
        let forecast = Forecast { by_lead: surplus, by_ownership: surplus };
        let maps = [
            Territory::by_distance(&position, &DistanceMap::new(position.board())),
            Territory::by_count(&position, &Count::new(&position, &dead)),
            Territory::by_forecast(&position, &noise, forecast),
        ];
        maps.map(|map| (position.clone(), map))
    })
}

pub(crate) fn reading(black_ownership: Grid<f32>) -> Reading {
    let (at_stake, dead) = (PointSet::new(), PointSet::new());
    Reading { black_ownership, at_stake, dead, lead_scale_growth: 0.5 }
}

/// A map from the given ownership. In `rows`, a digit is Black's ownership in
/// ninths, and `a` to `i` are White's.
pub(crate) fn map_from_ownership(board: &str, rows: &str) -> (Position, Territory) {
    let rules = Rules::CHINESE;
    let position = Position::from_board(board.parse().unwrap(), rules, dipan_rules::Color::Black);
    let mut grid = Grid::filled(0.0);
    for (at, letter) in position.size().points().zip(rows.bytes().filter(u8::is_ascii_alphanumeric))
    {
        let ninths =
            if letter < b'a' { f32::from(letter - b'0') } else { 96.0 - f32::from(letter) };
        grid[at] = ninths / 9.0;
    }
    let surplus = position.size().points().map(|at| grid[at]).sum();
    let forecast = Forecast { by_lead: surplus, by_ownership: surplus };
    let map = Territory::by_forecast(&position, &reading(grid), forecast);
    (position, map)
}
