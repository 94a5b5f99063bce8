use dipan_engine::Survey;
use dipan_rules::{Color, PointSet, Position, Rules, Ruleset};

/// The board with `x` on dead stones and `?` on open points.
fn survey(ruleset: Ruleset, diagram: &str) -> Vec<String> {
    let position =
        Position::from_board(diagram.parse().unwrap(), Rules::even(ruleset), Color::Black);
    let survey = Survey::blocking(&position);
    let open = survey.open(&position, survey.dead());
    position.size().map_rows(|point| match point {
        _ if open.contains(point) => '?',
        _ if survey.dead().contains(point) => 'x',
        _ => '.',
    })
}

#[test]
fn a_lone_invader_is_dead_and_a_neutral_point_is_open_only_where_it_counts() {
    let diagram = "
        . X . X O . O .
        X X X X O O O O
        . . X . O . . .
        O . X X O O O .
        . . X O O . O .";
    let mut expected = ["........", "........", "........", "x.......", "........"];
    assert_eq!(survey(Ruleset::Japanese, diagram), expected);
    expected[2] = "...?....";
    assert_eq!(survey(Ruleset::Chinese, diagram), expected);
}

#[test]
fn a_seki_is_alive_and_settled() {
    let diagram = "
        O X . O X . X .
        O X . O X X X X
        O X X O X . . .
        O O O X X X X X
        . . O O O O O O
        . O . O . O . .";
    assert_eq!(survey(Ruleset::Chinese, diagram), ["........"; 6]);
}

#[test]
fn one_stone_settles_no_land() {
    let diagram = format!("{0}....X....\n{0}", ".........\n".repeat(4));
    assert_eq!(survey(Ruleset::Chinese, &diagram).concat().matches('?').count(), 80);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_dead_stones_are_mostly_the_players() {
    let (mut exact, mut games) = (0, 0);
    for game in dipan_testdata::finished_games() {
        let (Some(dead), Some(false)) = (&game.dead, game.doubtful) else { continue };
        let position = dipan_record::read(game.sgf.as_bytes()).unwrap().first.final_position();
        let dead: PointSet =
            dead.iter().map(|vertex| position.size().parse_vertex(vertex).unwrap()).collect();
        exact += usize::from(*Survey::blocking(&position).dead() == dead);
        games += 1;
    }
    println!("exactly the players' dead stones in {exact} of {games} games");
    assert!(exact * 100 >= games * 90);
}
