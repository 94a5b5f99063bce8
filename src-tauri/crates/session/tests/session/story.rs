//! The bar, the hover, the change line, Count and the result all say the same.

use dipan_rules::Rules;
use dipan_session::{Command, Session, Setup};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use crate::common::{Table, WALLS, two_people};

const COLORS: [&str; 2] = ["black", "white"];

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn total(view: &Value, color: &str) -> f64 {
    number(&view["map"]["sides"][color]["total"])
}

fn black_lead(view: &Value) -> f64 {
    total(view, "black") - total(view, "white")
}

fn assert_hover_adds_up_to_the_bar(view: &Value) {
    let (regions, owners) = (view["map"]["regions"].as_array().unwrap(), &view["map"]["owners"]);
    let region_at = view["map"]["region_at"].as_array().unwrap();
    for (owner, index) in owners.as_array().unwrap().iter().zip(region_at) {
        let side = regions[number(index) as usize]["counts_for"].as_str().unwrap();
        assert!(owner.is_null() || owner == side);
    }
    for color in COLORS {
        let held = regions.iter().filter(|region| region["counts_for"] == color);
        let side = &view["map"]["sides"][color];
        let rest = number(&side["captures"]) + number(&side["expected"]) + number(&side["komi"]);
        assert_eq!(
            held.map(|region| number(&region["worth"])).sum::<f64>() + rest,
            total(view, color)
        );
    }
}

fn assert_change_is_the_bars(before: &Value, after: &Value) {
    if before["map"]["land"].is_null() {
        return assert_eq!(after["map"]["change"], Value::Null, "there was no lead to change");
    }
    let blacks_gain = black_lead(after) - black_lead(before);
    match &after["map"]["change"] {
        Value::Null => assert!(blacks_gain.abs() < 3.0, "{blacks_gain} went untold"),
        change => {
            let sign = if change["gainer"] == "black" { 1.0 } else { -1.0 };
            assert_eq!(sign * number(&change["points"]), blacks_gain);
        }
    }
}

fn demo() -> Table {
    let mut table = Table(Session::new(crate::common::environment()));
    table.0.apply(Command::OpenDemo).unwrap();
    table.think();
    table
}

#[test]
fn hover_bar_graph_and_change_line_agree_after_any_move() {
    let (mut random, mut changes) = (Pcg64Mcg::seed_from_u64(12), 0);
    for game in 0..8 {
        let rules = [Rules::CHINESE, Rules::JAPANESE][game % 2];
        let (side, handicap) = ([7, 9, 9, 13][game / 2], 2 * usize::from(game % 3 == 0));
        let mut table = Table::new(Setup { rules, handicap, ..two_people(side) });
        table.think();
        for _ in 0..70 {
            let before = table.view();
            let column = char::from(b"ABCDEFGHJKLMN"[random.random_range(0..side)]);
            let vertex = format!("{column}{}", random.random_range(1..=side));
            let passes = random.random_bool(0.05) && !before["last_move"]["point"].is_null();
            if table.attempt(if passes { "pass" } else { &vertex }).is_err() {
                continue;
            }
            table.think();
            let view = table.view();
            assert_hover_adds_up_to_the_bar(&view);
            assert_change_is_the_bars(&before, &view);
            changes += usize::from(!view["map"]["change"].is_null());

            let graphed = number(view["map"]["graph"].as_array().unwrap().last().unwrap()) / 10.0;
            assert!((graphed - black_lead(&view)).abs() <= 0.56);
            let favours_black = number(&view["map"]["estimate"]["black_win"]) > 0.5;
            assert!(black_lead(&view).abs() < 1.0 || favours_black == (black_lead(&view) > 0.0));
        }
    }
    assert!(changes > 50, "random moves lose points, and only {changes} did");
}

#[test]
fn the_example_games_quiet_moves_change_nothing_and_a_wasted_one_is_told() {
    let mut table = demo();
    let wasted = table.play("A19")["map"]["change"].clone();
    assert_eq!(wasted["gainer"], "black");
    assert!(number(&wasted["points"]) >= 7.0, "{wasted}");

    for number in 28..=31 {
        let browse = json!({"type": "browse", "to": {"kind": "move", "number": number}});
        table.0.apply(serde_json::from_value(browse).unwrap()).unwrap();
        table.think();
        assert_eq!(table.view()["map"]["change"], Value::Null, "move {number}");
    }
}

#[test]
fn a_finished_game_has_its_result_and_no_forecast() {
    let mut table = demo();
    assert!(number(&table.play("pass")["map"]["estimate"]["black_win"]) > 0.5);
    let resigned = table.play("resign");
    assert_eq!(resigned["outcome"]["winner"], "white");
    assert_eq!(
        (number(&resigned["map"]["estimate"]["black_win"]), &resigned["map"]["change"]),
        (0.0, &Value::Null)
    );

    let counted = Table::new(two_people(5)).play(&format!("{WALLS} pass pass accept_count"));
    let margin = number(&counted["outcome"]["margin"]["points"]);
    assert_eq!(black_lead(&counted).abs(), margin);
    let graphed = number(counted["map"]["graph"].as_array().unwrap().last().unwrap()) / 10.0;
    assert_eq!((graphed, &counted["count"]["is_final"]), (black_lead(&counted), &json!(true)));
    assert_hover_adds_up_to_the_bar(&counted);
}

/// The settled points of a count in the middle of a game, after checking it against the bar.
fn settled_points(table: &mut Table) -> usize {
    let before = table.view();
    let view = table.play("show_count");
    let count = &view["count"];
    assert_eq!(count["is_final"], false);
    if count["outcome"].is_null() {
        assert_eq!(
            view["map"]["sides"], before["map"]["sides"],
            "a look at the count moves no figure"
        );
    }
    let terms = count["terms"].as_array().unwrap().iter();
    let terms = terms.filter(|term| term["term"] != "expected" && term["term"] != "dead");
    let settled: Vec<_> = terms.filter_map(|term| term["points"].as_array()).flatten().collect();
    for counted in &settled {
        let point = &counted["point"];
        let index = number(&point["y"]) * number(&view["size"]["columns"]) + number(&point["x"]);
        assert_eq!(view["map"]["owners"][index as usize], counted["color"]);
    }
    for color in COLORS {
        assert!(number(&count["tallies"][color]["total"]) <= total(&view, color));
    }
    table.play("hide_count");
    settled.len()
}

#[test]
fn the_settled_points_of_a_count_in_play_are_a_part_of_the_estimate() {
    assert!(settled_points(&mut demo()) < 100);
    for rules in [Rules::CHINESE, Rules::JAPANESE] {
        let mut table = Table::new(Setup { rules, ..two_people(7) });
        let mut most = 0;
        for word in "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 C6 D6 B2 F2 B4 F4 B6 A3 A4 F6 C7 E7".split(' ') {
            table.play(word);
            most = most.max(settled_points(&mut table));
        }
        assert!(most > 10);
    }
}

#[test]
fn an_empty_board_has_no_land() {
    for side in [9, 13, 19, 25] {
        let mut table = Table::new(two_people(side));
        table.think();
        assert_eq!(table.view()["map"]["land"], Value::Null);
        assert_ne!(table.play("D4")["map"]["land"], Value::Null);
    }
}
