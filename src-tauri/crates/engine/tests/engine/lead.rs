//! Checks that the map's lead stays steady after a good move, and drops after a bad one.

use dipan_engine::Ownership;
use dipan_net::Networks;
use dipan_record::Record;
use dipan_rules::{Move, Position, Rules, Size};

const DEMO: &str = include_str!("../../../session/src/demo.sgf");

fn black_lead(position: &Position) -> f32 {
    Ownership::of(&*Networks::built_in().main_network(), position)
        .territory(position)
        .estimate()
        .black_lead
}

/// Returns the points that each of the first moves gains for its player.
fn gains(game: &Record, moves: usize, rules: Rules) -> Vec<f32> {
    let leads = (0..=moves).map(|number| {
        let mut position = game.position_after(number);
        position.set_rules(rules.with_komi_and_handicap_of(position.rules()));
        (position.to_move().sign(), black_lead(&position))
    });
    leads.collect::<Vec<_>>().windows(2).map(|pair| pair[0].0 * (pair[1].1 - pair[0].1)).collect()
}

fn mean(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len();
    values.sum::<f32>() / count as f32
}

fn cost(position: &Position, played: Move) -> f32 {
    let mut after = position.clone();
    after.play(played).unwrap();
    position.to_move().sign() * (black_lead(position) - black_lead(&after))
}

/// Returns 20 even games. The forecast's constant was tuned on others: the eighth of every 400.
fn professional_games() -> Vec<Record> {
    let texts = dipan_testdata::games("pro-19");
    let games = texts.iter().skip(100).step_by(400);
    let games = games.map(|text| dipan_record::read(text.as_bytes()).unwrap().first);
    games.filter(|game| game.rules().handicap == 0 && game.move_count() >= 60).take(20).collect()
}

#[test]
fn the_example_games_lead_does_not_zigzag() {
    let demo = dipan_record::read(DEMO.as_bytes()).unwrap().first;
    let gains = gains(&demo, 38, Rules::CHINESE);
    assert!(mean(gains.iter().map(|gain| gain.abs())) <= 1.5, "{gains:.1?}");
}

#[test]
fn an_empty_board_is_about_even_and_a_pass_costs_a_move() {
    for size in [Size::NINE_BY_NINE, Size::square(13).unwrap(), Size::STANDARD] {
        for rules in [Rules::CHINESE, Rules::JAPANESE] {
            let mut position = Position::new(size, rules);
            assert!(black_lead(&position).abs() < 2.5, "{size} {}", black_lead(&position));
            for vertex in ["C3", "G7", "G3", "C7"] {
                position.play(size.parse_move(vertex).unwrap()).unwrap();
            }
            let cost = cost(&position, Move::Pass);
            assert!((7.0..20.0).contains(&cost), "{size} {cost}");
        }
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn professionals_moves_leave_the_lead_where_it_was() {
    let games = professional_games();
    assert_eq!(games.len(), 20);
    for rules in [Rules::CHINESE, Rules::JAPANESE] {
        let gains: Vec<f32> = games.iter().flat_map(|game| gains(game, 60, rules)).collect();
        let (gain, step) = (mean(gains.iter().copied()), mean(gains.iter().map(|gain| gain.abs())));
        println!("{rules}: the mover's mean gain is {gain:.2}, and the mean step {step:.2}");
        assert!(gain.abs() <= 0.5 && step <= 1.5);
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_move_on_the_corner_point_costs_what_a_move_is_worth() {
    let wasted = |game: &Record| {
        let position = game.position_after(20);
        let corners =
            ["A1", "T1", "A19", "T19"].map(|vertex| game.size().parse_vertex(vertex).unwrap());
        let corner = corners.into_iter().find(|&at| position.board().is_empty(at)).unwrap();
        cost(&position, Move::Place(corner))
    };
    let costs: Vec<f32> = professional_games().iter().map(wasted).collect();
    let least = costs.iter().copied().fold(f32::INFINITY, f32::min);
    println!("it costs {:.1} on average and {least:.1} at least", mean(costs.iter().copied()));
    assert!(least >= 7.0, "{costs:.1?}");
}
