use dipan_engine::DeadStones;
use dipan_rules::{Color, Count, PointSet, Position, Rules, surrounded_owners};
use dipan_testdata::FinishedGame;

/// Draws the board with `x` on dead stones and `?` on open points.
fn dead_and_open(rules: Rules, diagram: &str) -> Vec<String> {
    let position = Position::from_board(diagram.parse().unwrap(), rules, Color::Black);
    let dead_stones = DeadStones::with_built_in_network(&position);
    let open = dead_stones.unsettled_points(&position, dead_stones.dead());
    position.size().map_rows(|point| match point {
        _ if open.contains(point) => '?',
        _ if dead_stones.dead().contains(point) => 'x',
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
    assert_eq!(dead_and_open(Rules::JAPANESE, diagram), expected);
    expected[2] = "...?....";
    assert_eq!(dead_and_open(Rules::CHINESE, diagram), expected);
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
    assert_eq!(dead_and_open(Rules::CHINESE, diagram), ["........"; 6]);
}

#[test]
fn two_lone_stones_in_a_seki_of_eye_against_eye_are_not_dead() {
    let diagram = "
        . X O O O X . X .
        X . O . O X X X X
        O O O O X X . . .
        X X X X X . . X .
        . . . . X X X X X";
    assert!(!dead_and_open(Rules::CHINESE, diagram).concat().contains('x'));
}

#[test]
fn one_stone_settles_no_land() {
    let diagram = format!("{0}....X....\n{0}", ".........\n".repeat(4));
    assert_eq!(dead_and_open(Rules::CHINESE, &diagram).concat().matches('?').count(), 80);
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
        exact += usize::from(*DeadStones::with_built_in_network(&position).dead() == dead);
        games += 1;
    }
    println!("exactly the players' dead stones in {exact} of {games} games");
    assert!(exact * 100 >= games * 98);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn small_games_mostly_get_their_servers_result() {
    let games = dipan_testdata::finished_games().into_iter().filter(|game| game.size == 9);
    let is_exact = |game: FinishedGame| {
        let position = dipan_record::read(game.sgf.as_bytes()).unwrap().first.final_position();
        Count::new(&position, DeadStones::with_built_in_network(&position).dead())
            .outcome()
            .to_string()
            == game.result
    };
    let exact: Vec<_> = games.map(is_exact).collect();
    let right = exact.iter().filter(|&&is_right| is_right).count();
    println!("the exact result in {right} of {} games on 9×9", exact.len());
    assert!(right * 100 >= exact.len() * 97);
}

#[derive(serde::Deserialize)]
struct HardEnding {
    id: String,
    rules: String,
    board: Vec<String>,
    ownership: Vec<String>,
}

/// A point that needs sealing must be called open, and every other must have its owner.
#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn hard_endings_are_counted_as_online_go_counts_them() {
    let is_wrong = |case: &HardEnding| {
        let rules = if case.rules == "japanese" { Rules::JAPANESE } else { Rules::CHINESE };
        let board = case.board.join("\n").parse().unwrap();
        let position = Position::from_board(board, rules, Color::Black);
        let dead_stones = DeadStones::with_built_in_network(&position);
        let (owners, open) = (
            surrounded_owners(position.board(), dead_stones.dead()),
            dead_stones.unsettled_points(&position, dead_stones.dead()),
        );
        position.size().points().zip(case.ownership.concat().chars()).any(|(at, expected)| {
            match expected {
                '*' => false,
                's' => !open.contains(at),
                _ => owners[at].map_or('.', Color::letter) != expected,
            }
        })
    };
    let cases = dipan_testdata::json_lines::<HardEnding>("scoring/ogs-autoscore.jsonl");
    let wrong: Vec<_> = cases.iter().filter(|case| is_wrong(case)).map(|case| &case.id).collect();
    println!("{} of {} right; wrong: {wrong:?}", cases.len() - wrong.len(), cases.len());
    assert!(cases.len() - wrong.len() >= 28);
}
