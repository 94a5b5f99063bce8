use dipan_record::{Warning, read};
use dipan_rules::{Count, PointSet};

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn every_real_game_replays_without_an_illegal_move() {
    let mut replayed = 0;
    for text in ["pro-19", "amateur-19", "13", "9"].into_iter().flat_map(dipan_testdata::games) {
        let collection = read(text.as_bytes()).unwrap();
        // Sources wrote rules and komi as they pleased, KM[9999] included.
        let is_about_the_terms = |warning: &Warning| match warning {
            Warning::BadValue { property, .. } => property == "KM",
            other => matches!(other, Warning::NearestRules { .. }),
        };
        assert!(
            collection.warnings.iter().all(is_about_the_terms),
            "{:?} in {text}",
            collection.warnings
        );
        let moves = text.matches(";B[").count() + text.matches(";W[").count();
        assert_eq!(collection.first.final_position().move_number(), moves, "{text}");
        replayed += 1;
    }
    assert_eq!(replayed, 50_236);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_players_dead_stones_give_the_exact_result() {
    let mut counted = 0;
    for game in dipan_testdata::finished_games() {
        let (Some(dead), Some(true)) = (&game.dead, game.plain_count) else { continue };
        let position = read(game.sgf.as_bytes()).unwrap().first.final_position();
        let dead: PointSet =
            dead.iter().map(|vertex| position.size().parse_vertex(vertex).unwrap()).collect();
        assert_eq!(Count::new(&position, &dead).outcome().to_string(), game.result, "{}", game.id);
        counted += 1;
    }
    assert_eq!(counted, 577);
}
