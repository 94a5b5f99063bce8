//! Checks that the land changes where a move has an effect, and not with the turn.

use dipan_engine::{Ownership, StoneStatus};
use dipan_net::Networks;
use dipan_rules::{Point, Position};
use dipan_territory::{ScoreBreakdown, Territory};

fn read(position: &Position) -> (Ownership, Territory) {
    let ownership = Ownership::of(&*Networks::built_in().main_network(), position);
    let territory = ownership.territory(position);
    (ownership, territory)
}

/// The rules for steadying the land were tuned on the first 200 games.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn land_far_from_a_move_hardly_shifts() {
    let texts = dipan_testdata::games("amateur-19");
    let games = texts
        .iter()
        .skip(200)
        .step_by(100)
        .map(|text| dipan_record::read(text.as_bytes()).unwrap().first);
    let mut shifts = Vec::new();
    for game in games.filter(|game| game.move_count() >= 120).take(30) {
        let positions: Vec<_> = (79..=120).map(|number| game.position_after(number)).collect();
        let maps: Vec<_> = positions.iter().map(|position| read(position).1).collect();
        for (pair, position) in maps.windows(2).zip(&positions[1..]) {
            let Some(stone) = position.last_move().and_then(|(_, played)| played.point()) else {
                continue;
            };
            let is_far =
                |at: &Point| at.x().abs_diff(stone.x()).max(at.y().abs_diff(stone.y())) > 5;
            let far = game.size().points().filter(is_far);
            shifts.push(far.map(|at| pair[1].weight(at) - pair[0].weight(at)).sum::<f32>().abs());
        }
    }
    let mean = shifts.iter().sum::<f32>() / shifts.len() as f32;
    println!("over {} moves, far land shifts by a net {mean:.2} points a move", shifts.len());
    assert!(shifts.len() >= 1_000 && mean <= 3.0);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn threats_and_their_answers_flip_neither_totals_nor_a_corner_nor_a_status() {
    let sgf = std::fs::read(dipan_testdata::path("cases/totals-swing.sgf")).unwrap();
    let mut position = dipan_record::read(&sgf).unwrap().first.final_position();
    let size = position.size();
    let (mut figures, mut statuses) = (Vec::new(), Vec::<Option<StoneStatus>>::new());
    for vertex in ["H12", "G12", "G13", "H14", "G11", "F12", "H11"] {
        position.play(size.parse_move(vertex).unwrap()).unwrap();
        let (ownership, territory) = read(&position);
        let ScoreBreakdown { sides, regions, region_at } =
            ScoreBreakdown::of(&position, &territory);
        let corners =
            [18, 342, 360].map(|index| regions[usize::from(region_at[index])].worth as f32);
        figures.push([&[sides.black.total, sides.white.total][..], &corners].concat());
        statuses.push(ownership.stone_status(position.board(), size.parse_vertex("L12").unwrap()));
    }
    println!("{figures:?} {statuses:?}");
    for three in figures.windows(3) {
        let flips = (0..5).map(|index| three[1][index] - three[0][index].midpoint(three[2][index]));
        assert!(flips.map(f32::abs).all(|flip| flip <= 8.0), "{figures:?}");
    }
    assert!(statuses.windows(3).all(|three| three[0] != three[2] || three[0] == three[1]));
}
