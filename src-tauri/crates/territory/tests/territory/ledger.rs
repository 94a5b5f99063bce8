//! Checks the displayed figures against each other and against the weights.

use dipan_rules::{Color, Count, Grid, PointSet, Position, Rules, Scoring, Size};
use dipan_territory::{Forecast, Owner, Reading, ScoreBreakdown, Territory};

use crate::common::{random_maps, random_positions, reading};

#[test]
fn regions_add_up_to_lines_and_lines_to_the_lead() {
    for (position, map) in random_maps(400) {
        let breakdown = ScoreBreakdown::of(&position, &map);
        assert!((breakdown.black_lead() - map.estimate().black_lead).abs() <= 0.501);
        for color in Color::BOTH {
            let side = breakdown.sides[color];
            let held = breakdown.regions.iter().filter(|region| region.counts_for == color);
            assert_eq!(held.map(|region| region.worth).sum::<u32>(), side.sure + side.loose);
            assert_eq!(
                (side.sure + side.loose + side.captures + side.expected) as f32 + side.komi,
                side.total
            );
            assert!((side.total - map.estimate().points[color]).abs() <= 1.001);
            assert!(position.rules().scoring == Scoring::Territory || side.captures == 0);
        }
        for (point, &index) in position.size().points().zip(&breakdown.region_at) {
            if let Owner::Side(color) = map.owner(point) {
                assert_eq!(breakdown.regions[usize::from(index)].counts_for, color);
                assert!(map.weight(point) * color.sign() > 0.0 && map.weight(point).abs() <= 1.0);
            }
        }
    }
}

#[test]
fn the_breakdown_of_a_count_equals_its_tally() {
    for position in random_positions(300) {
        let dead: PointSet = position.board().stones().map(|(point, _)| point).step_by(7).collect();
        let count = Count::new(&position, &dead);
        let breakdown = ScoreBreakdown::of(&position, &Territory::by_count(&position, &count));
        for color in Color::BOTH {
            let (side, tally) = (breakdown.sides[color], count.tallies()[color]);
            let lines = [side.sure, side.loose, side.captures].map(|points| points as usize);
            assert_eq!(lines, [tally.stones + tally.territory, 0, tally.prisoners + tally.dead]);
            assert_eq!(side.total, tally.total);
        }
    }
}

/// Black has the left of a 9×9 board loosely and White the right. The middle line is at stake.
fn contest(to_move: Color, surplus: f32) -> (Position, Territory) {
    let mut position = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
    position.set_to_move(to_move);
    let mut grid = Grid::filled(0.0);
    for at in position.size().points() {
        grid[at] = if at.x() == 4 { to_move.sign() } else { 0.5_f32.copysign(4.0 - at.x() as f32) };
    }
    let at_stake = position.size().points().filter(|at| at.x() == 4).collect();
    let ownership = Reading { at_stake, ..reading(grid) };
    let forecast = Forecast { by_lead: surplus, by_ownership: surplus };
    let map = Territory::by_forecast(&position, &ownership, forecast);
    (position, map)
}

#[test]
fn the_lead_meets_the_forecast_and_the_land_holds_still() {
    for (to_move, surplus) in [(Color::Black, 9.0), (Color::Black, 20.0), (Color::White, -15.0)] {
        let (position, map) = contest(to_move, surplus);
        assert!((map.estimate().black_lead - (surplus - 7.5)).abs() < 0.01);
        let owners = position.size().map_rows::<_, String>(|at| map.owner(at).letter());
        assert_eq!(owners, ["BBBB?WWWW"; 9]);

        let breakdown = ScoreBreakdown::of(&position, &map);
        let at_stake = breakdown.regions[usize::from(breakdown.region_at[4])];
        assert_eq!((at_stake.counts_for, at_stake.worth), (to_move, 9));
        assert_eq!([breakdown.regions[0].worth, breakdown.regions[2].worth], [18, 18]);
        assert_eq!(breakdown.sides[to_move].expected, surplus.abs() as u32 - 9);
    }
}
