use dipan_store::{JudgedGame, Progress};
use serde_json::{Value, json};

fn absorbed(own: &Value, other: &Value) -> Value {
    let [mut own, other] =
        [own, other].map(|value| serde_json::from_value::<Progress>(value.clone()).unwrap());
    own.absorb(other);
    json!(own)
}

#[test]
fn games_from_before_the_history_are_neither_lost_nor_doubled() {
    let old = json!({"standings": {"9x9": {"elo": 100.0, "games": 10}}});
    let new = json!({
        "standings": {"9x9": {"elo": 50.0, "games": 1}},
        "history": {"9x9": [{"at": 5, "elo_before": 0.0, "elo_after": 50.0}]},
    });
    let merged = absorbed(&old, &new);
    assert_eq!(merged["standings"]["9x9"], json!({"elo": 50.0, "games": 11}));
    for (own, other) in [(&new, &old), (&merged, &old), (&merged, &new)] {
        assert_eq!(absorbed(own, other)["standings"], merged["standings"]);
    }
    assert_eq!(absorbed(&old, &old)["standings"], old["standings"]);
}

#[test]
fn a_mistake_keeps_its_later_practice_and_unknown_keys_survive() {
    let card = |sgf, due, days| json!({"sgf": sgf, "due": due, "days": days});
    let own = json!({"mistakes": [card("a", 30, 20), card("b", 12, 1)]});
    let other =
        json!({"mistakes": [card("a", 12, 1), card("b", 30, 20), card("c", 1, 0)], "future": 1});
    let merged = absorbed(&own, &other);
    assert_eq!(merged["mistakes"], json!([card("a", 12, 1), card("b", 12, 1), card("c", 1, 0)]));
    assert_eq!(merged["future"], 1);
}

#[test]
fn the_ten_latest_judged_games_of_two_devices_are_kept_each_once() {
    let judged = |id: i64, at| JudgedGame { id: id.to_string(), at, kyu: 10.0, weight: 0.1 };
    let (mut here, mut there) = (Progress::default(), Progress::default());
    (0..8).for_each(|id| here.add_judged(judged(id, id)));
    (6..12).for_each(|id| there.add_judged(judged(id, id + 100)));
    here.absorb(there.clone());
    here.absorb(there);
    let times: Vec<_> = here.played_like.iter().map(|game| game.at).collect();
    assert_eq!(times, [2, 3, 4, 5, 106, 107, 108, 109, 110, 111]);
}
