//! KataGo's transformer as the judge, and what happens where it is absent or damaged.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dipan_net::Transformer;
use dipan_session::{Environment, InitialGame, Seat};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::common::{App, environment, two_people};

fn real_file() -> PathBuf {
    dipan_testdata::path("networks/b7c96h3tfrs-test5-cnorm.bin.gz")
}

fn start_with(transformer: Transformer, folder: &Path) -> App {
    let environment = Environment { transformer: Arc::new(transformer), ..environment() };
    App::start_in(environment, folder, InitialGame::LastGame)
}

/// Analyses the position on the board until the search has made `visits`.
fn analyse(app: &App, visits: u64) -> Value {
    app.hurry("start_analysis");
    let view = app.until(|view| view["studying"]["analysis"]["visits"].as_u64() >= Some(visits));
    app.hurry("stop_analysis");
    view
}

fn review(app: &App) -> Value {
    app.hurry("review");
    app.until(|view| !view["studying"]["mistakes"].is_null())["studying"].take()
}

#[test]
fn without_the_transformer_the_review_says_that_dipans_own_network_judged() {
    let folder = tempdir().unwrap();
    let app = start_with(Transformer::default(), folder.path());
    app.new_game(two_people(5));
    app.play("C3 A1 study");
    assert_eq!(review(&app)["by_own_network"], true);
    assert_eq!(app.view()["notices"].take(), json!([]));
}

#[test]
fn a_missing_cut_or_altered_file_is_reported_once_and_dipans_own_network_takes_over() {
    for (length, cause) in [(None, "missing"), (Some(1_000), "cut"), (Some(3_033_068), "altered")] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("network.bin");
        length.into_iter().for_each(|length| fs::write(&file, vec![7; length]).unwrap());
        let app = start_with(Transformer::at(file), &folder.path().join("data"));
        let mut setup = two_people(9);
        setup.seats.white = Seat::Computer { level: "3d".parse().unwrap() };
        app.new_game(setup);
        assert_eq!(app.play("E5")["move_number"], 2);
        app.play("study");
        assert_eq!(analyse(&app, 1)["studying"]["analysis"]["analyst"]["kind"], "built_in");
        let notices = app.view()["notices"].take();
        assert_eq!(notices.as_array().unwrap().len(), 1, "{notices}");
        assert!(notices.to_string().contains(&format!(r#""cause":"{cause}""#)), "{notices}");
    }
}

#[test]
fn in_analyse_the_headline_and_the_bar_are_the_searchs() {
    let folder = tempdir().unwrap();
    let app = start_with(Transformer::default(), folder.path());
    app.new_game(two_people(9));
    app.play("E5 C3 C4 D3 B3 E4 F4 D4 D5 F3 study");
    let view = analyse(&app, 300);
    let (map, best) = (&view["map"], &view["studying"]["analysis"]["candidates"][0]);
    let total = |color: &str| map["sides"][color]["total"].as_f64().unwrap();
    let difference = total("black") - total("white") - best["movers_lead"].as_f64().unwrap();
    assert!(map["source"] == "search" && difference.abs() <= 1.5, "{difference}");
    assert_eq!(app.until(|view| view["map"]["is_current"] == true)["map"]["source"], "network");
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn the_transformer_analyses_and_finds_a_dan_games_worst_mistake() {
    let folder = tempdir().unwrap();
    let app = start_with(Transformer::at(real_file()), folder.path());
    app.paste(&fs::read_to_string(dipan_testdata::path("cases/review-dan.sgf")).unwrap());
    app.play("study");
    assert_eq!(analyse(&app, 1)["studying"]["analysis"]["analyst"]["kind"], "transformer");
    let studying = review(&app);
    assert_eq!(studying["by_own_network"], false);
    // KataGo's b10c128 also finds that this move loses the most.
    let mistakes = studying["mistakes"].as_array().unwrap();
    assert!(mistakes.iter().any(|mistake| mistake["number"] == 105), "{mistakes:?}");
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn all_users_share_one_copy_of_the_transformer() {
    let transformer = Transformer::at(real_file());
    let [first, second] = [(); 2].map(|()| transformer.network().unwrap().unwrap());
    assert!(Arc::ptr_eq(&first, &second));
}
