//! Checks a map's shapes against the grid that they come from.

use dipan_rules::{Color, Count, Point, PointSet, Position, Rules};
use dipan_territory::{Line, MapShapes, Owner, Territory};

use crate::common::{map_from_ownership, random_maps};

fn place(point: Point) -> [f32; 2] {
    [point.x() as f32, point.y() as f32]
}

/// Whether a place is inside the outlines, by the even-odd rule.
fn encloses(outlines: &[Line], [x, y]: [f32; 2]) -> bool {
    let segments = outlines.iter().flat_map(|line| line.vertices().windows(2));
    let crossed = segments.filter(|ends| {
        let ([x0, y0], [x1, y1]) = (ends[0], ends[1]);
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossed.count() % 2 == 1
}

#[test]
fn every_point_has_its_owner_in_the_field_and_in_the_outlines() {
    for (position, map) in random_maps(150) {
        let land = MapShapes::of(position.board(), &map);
        for color in Color::BOTH {
            let outlines = land.outline(color, 0.1);
            assert!(outlines.iter().all(|line| line.vertices().first() == line.vertices().last()));
            for point in position.size().points() {
                let ([x, y], is_owned) = (place(point), map.owner(point) == Owner::Side(color));
                assert_eq!(land.shade(x, y) * color.sign() > 0.11, is_owned, "{point:?}");
                assert_eq!(land.shade(x, y) * color.sign() > 0.09, is_owned, "{point:?}");
                assert_eq!(encloses(&outlines, [x, y]), is_owned, "{point:?}");
            }
        }
    }
}

#[test]
fn the_border_lies_where_the_field_is_zero_and_the_band_on_nobodys_land() {
    let mut vertices = 0;
    for (position, map) in random_maps(60) {
        let land = MapShapes::of(position.board(), &map);
        for &[x, y] in land.border().iter().flat_map(|stroke| stroke.line.vertices()) {
            assert!(land.shade(x, y).abs() < 0.001);
            vertices += 1;
        }
        for point in position.size().points().filter(|&at| map.owner(at) != Owner::Contested) {
            assert!(!encloses(land.band(), place(point)));
        }
    }
    assert!(vertices > 1000);
}

#[test]
fn the_border_is_firm_between_walls_and_absent_over_open_ground() {
    let (position, map) = map_from_ownership(&"..XO..\n".repeat(4), &"999iii".repeat(4));
    let land = MapShapes::of(position.board(), &map);
    let [stroke] = land.border() else { panic!("{:?}", land.border()) };
    let mut ends = stroke
        .line
        .vertices()
        .iter()
        .map(|vertex| vertex.map(|at| (at * 10.0).round()))
        .collect::<Vec<_>>();
    ends.sort_by(|a, b| a[1].total_cmp(&b[1]));
    assert_eq!((stroke.firmness, ends), (1.0, vec![[25.0, -5.0], [25.0, 35.0]]));

    let (position, map) = map_from_ownership(&"........\n".repeat(4), &"22100abb".repeat(4));
    let land = MapShapes::of(position.board(), &map);
    assert!(land.border().is_empty() && encloses(land.band(), [3.5, 1.5]));
}

#[test]
fn wide_ground_that_nobody_has_claimed_stays_bare() {
    let (position, map) =
        map_from_ownership(&"X..........O\n".repeat(4), &"9500000000ei".repeat(4));
    assert_eq!(MapShapes::of(position.board(), &map).band(), []);
}

#[test]
fn a_lone_stone_gets_no_ring_and_one_empty_point_is_no_island() {
    let board = ".......\n.......\n..X....\n.......\n.......";
    let (position, map) = map_from_ownership(board, "eeeeeee eeeeeee ee6ee3e eeeeeee eeeeeee");
    let owners = position.size().map_rows::<_, String>(|at| map.owner(at).letter());
    assert_eq!(owners[2], "WWBWWWW");
    assert_eq!(MapShapes::of(position.board(), &map).border(), []);
}

#[test]
fn a_wall_on_nobodys_land_has_none_of_the_other_colour_behind_it() {
    let diagram = format!("{0}{1}{0}", ".........\n".repeat(3), "....XO...\n".repeat(3));
    let position = Position::from_board(diagram.parse().unwrap(), Rules::JAPANESE, Color::Black);
    let territory = Territory::by_count(&position, &Count::new(&position, &PointSet::new()));
    let shapes = MapShapes::of(position.board(), &territory);
    for tenths in 0..40 {
        let (x, y) = (tenths as f32 / 10.0, 4.0);
        assert!(shapes.shade(x, y) >= 0.0 && shapes.shade(9.0 - x, y) <= 0.0, "{x}");
    }
    let vertices = shapes.border().iter().flat_map(|stroke| stroke.line.vertices());
    let from_middle: Vec<_> = vertices.map(|[x, _]| (x - 4.5).abs()).collect();
    assert!(!from_middle.is_empty() && from_middle.iter().all(|&far| far < 0.6), "{from_middle:?}");
}
