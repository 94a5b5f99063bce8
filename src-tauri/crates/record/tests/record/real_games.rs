use dipan_record::{Collection, Warning, read, read_file};
use dipan_rules::{Color, Count, PointSet};
use serde_json::{Value, json};

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn every_real_game_replays_without_an_illegal_move() {
    let mut replayed = 0;
    for text in ["pro-19", "amateur-19", "13", "9"].into_iter().flat_map(dipan_testdata::games) {
        let collection = read(text.as_bytes()).unwrap();
        // Sources wrote rules and komi as they pleased, KM[9999] included.
        let is_about_the_terms = |warning: &Warning| match warning {
            Warning::BadValue { property, .. } | Warning::Interpreted { property, .. } => {
                property == "KM"
            }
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
    let (mut counted, mut wrong) = (0, Vec::new());
    for game in dipan_testdata::finished_games() {
        let Some(dead) = &game.dead else { continue };
        let position = read(game.sgf.as_bytes()).unwrap().first.final_position();
        let dead: PointSet =
            dead.iter().map(|vertex| position.size().parse_vertex(vertex).unwrap()).collect();
        let result = Count::new(&position, &dead).outcome().to_string();
        wrong.extend((result != game.result).then_some((game.id, result, game.result)));
        counted += 1;
    }
    assert_eq!((counted, wrong), (613, Vec::new()));
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn real_files_give_their_known_values_before_and_after_writing() {
    let mut files = 0;
    for folder in ["records", "quirks"] {
        for expected in dipan_testdata::json_lines::<Value>(&format!("{folder}/expected.jsonl")) {
            let name = format!("{folder}/{}", expected["file"].as_str().unwrap());
            let original = read_file(&dipan_testdata::path(&name)).expect(&name);
            let written = read(original.to_sgf().as_bytes()).unwrap();
            for Collection { first, others, .. } in [original, written] {
                let (size, rules) = (first.size(), first.rules());
                let found = json!({
                    "games": 1 + others.len(),
                    "size": if size.is_square() { json!(size.rows()) } else { json!([size.columns(), size.rows()]) },
                    "komi": rules.komi,
                    "handicap": rules.handicap,
                    "black": first.player(Color::Black),
                    "white": first.player(Color::White),
                    "result": first.outcome().map(|outcome| outcome.to_string()),
                    "moves": first.move_count(),
                    "final": first.final_position().board().diagram_rows(),
                });
                for (key, value) in found.as_object().unwrap() {
                    // Null means that the right value is not known.
                    assert!(
                        expected[key].is_null() || expected[key] == *value,
                        "{key} of {name}: {value}"
                    );
                }
            }
            files += 1;
        }
    }
    assert_eq!(files, 137);
}
