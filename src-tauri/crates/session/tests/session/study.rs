use dipan_rules::IllegalMove;
use dipan_session::{Cell, SessionError, Setup, TreeWindow};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::common::{Table, two_people};

#[test]
fn browsing_never_makes_the_computer_move_and_the_game_waits() {
    let mut table = Table::new(Setup::default());
    let (left, sgf) = (table.play("E5 A1"), table.0.export());
    assert_eq!(table.play(">back")["move_number"], 3);
    assert_eq!(table.play(">start >forward")["phase"], "studying");
    let back = table.play("return_to_game");
    assert_eq!(
        (&back["stones"], &back["rating"]["state"], table.0.export()),
        (&left["stones"], &left["rating"]["state"], sgf)
    );
    assert_eq!(table.play(">back play_from_here")["move_number"], 4);
}

#[test]
fn variations_are_added_promoted_and_deleted() {
    let mut table = Table::new(two_people(9));
    table.play("A9 B9 C9 >back >back D9 E9");
    assert_eq!(table.moves(), ";B[aa](;W[ba];B[ca])(;W[da];B[ea]))");
    assert_eq!(table.play(">previous_variation >end")["last_move"]["point"]["x"], 2);
    table.play(">next_variation");
    table.edit(json!({"kind": "promote"})).unwrap();
    assert_eq!(table.moves(), ";B[aa](;W[da];B[ea])(;W[ba];B[ca]))");
    table.edit(json!({"kind": "delete"})).unwrap();
    assert_eq!(table.moves(), ";B[aa];W[ba];B[ca])");
}

#[test]
fn a_corrected_stone_keeps_the_later_moves_unless_it_would_break_one() {
    let mut table = Table::new(two_people(9));
    table.play("A9 B9 C9 study");
    let correct = |x| json!({"kind": "correct", "from": {"x": 0, "y": 0}, "to": {"x": x, "y": 0}});
    let refusal = SessionError::BreaksMove { number: 3, reason: IllegalMove::Occupied };
    assert_eq!(table.edit(correct(2)), Err(refusal));
    table.edit(correct(5)).unwrap();
    assert_eq!(table.moves(), ";B[fa];W[ba];B[ca])");
    assert_eq!(table.edit(correct(6)), Err(SessionError::NoMoveThere));
}

#[test]
fn set_up_stones_and_the_side_to_move_get_a_node_of_their_own() {
    let mut table = Table::new(two_people(9));
    table.play("A9 study");
    table.edit(json!({"kind": "stone", "point": {"x": 0, "y": 0}, "color": null})).unwrap();
    table.edit(json!({"kind": "stone", "point": {"x": 1, "y": 0}, "color": "white"})).unwrap();
    table.edit(json!({"kind": "to_move", "color": "black"})).unwrap();
    table.edit(json!({"kind": "move", "point": {"x": 2, "y": 0}})).unwrap();
    assert_eq!(table.moves(), ";B[aa];AE[aa]AW[ba]PL[B];B[ca])");
}

#[test]
fn any_run_of_edits_can_be_undone_and_redone_exactly() {
    let mut random = Pcg64Mcg::seed_from_u64(5);
    for _ in 0..40 {
        let mut table = Table::new(two_people(4));
        "A1 B2 C3 D4 study".split(' ').for_each(|word| table.attempt(word).unwrap());
        let original = table.0.export();
        for _ in 0..40 {
            let [point, to] = [(); 2]
                .map(|()| json!({"x": random.random_range(0..5), "y": random.random_range(0..4)}));
            let color = ["black", "white"].choose(&mut random);
            let details = json!({"name": "]\\", "result": (["", "B+R"].choose(&mut random))});
            let edits = [
                json!({"kind": "comment", "node": random.random_range(0..9), "text": "<b>]"}),
                json!({"kind": "mark", "point": point, "mark": {"kind": "label", "text": "a:b"}}),
                json!({"kind": "stone", "point": point, "color": color}),
                json!({"kind": "to_move", "color": color}),
                json!({"kind": "correct", "from": point, "to": to}),
                json!({"kind": "details", "details": details, "rules": "japanese", "komi": 2.5}),
                json!({"kind": "delete"}),
                json!({"kind": "promote"}),
            ];
            let words = [
                "A2",
                "B1",
                "C2",
                "B3",
                "pass",
                ">back",
                ">back",
                ">end",
                ">next_variation",
                "undo",
            ];
            let before = table.0.export();
            let outcome = match random.random() {
                true => table.edit(edits.choose(&mut random).unwrap().clone()),
                false => table.attempt(words.choose(&mut random).unwrap()),
            };
            assert!(outcome.is_ok() || table.0.export() == before);
        }
        let (edited, mut undone) = (table.0.export(), 0);
        while table.attempt("undo").is_ok() {
            undone += 1;
        }
        assert_eq!(table.0.export(), original);
        (0..undone).for_each(|_| table.attempt("redo").unwrap());
        assert_eq!(table.0.export(), edited);
        assert!(dipan_record::read(edited.as_bytes()).unwrap().warnings.is_empty(), "{edited}");
    }
}

#[test]
fn the_tree_comes_by_window_and_no_two_nodes_share_a_cell() {
    let mut table = Table::new(two_people(9));
    let words = "A9 B9 C9 >back D9 E9 >start F9 G9 H9 >back J9";
    words.split(' ').for_each(|word| table.attempt(word).unwrap());
    let cells = |corner, columns, rows| {
        let tree = json!(table.0.tree(TreeWindow { corner: Some(corner), columns, rows }));
        let nodes = tree["nodes"].as_array().unwrap().iter();
        nodes
            .map(|node| format!("{}{}", node["cell"]["column"], node["cell"]["row"]))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(cells(Cell { column: 0, row: 0 }, 9, 9), "00 10 20 30 31 41 12 22 32 33");
    assert_eq!(cells(Cell { column: 2, row: 2 }, 1, 1), "22 32 33");
}

#[test]
fn the_map_and_the_graph_follow_the_cursor_and_not_the_turn() {
    let mut table = Table::new(two_people(9));
    let (earlier, last) = (table.play("C3 G7"), table.play("C7"));
    assert_eq!(table.play("pass")["map"]["owners"], last["map"]["owners"]);
    let browsed = table.play(">back >back");
    assert_eq!(
        (&browsed["map"]["land"], &browsed["map"]["estimate"]),
        (&earlier["map"]["land"], &earlier["map"]["estimate"])
    );
    let lead = (browsed["map"]["estimate"]["black_lead"].as_f64().unwrap() * 10.0).round();
    assert_eq!(
        (browsed["map"]["graph"][2].as_f64(), browsed["map"]["graph"].as_array().unwrap().len()),
        (Some(lead), 5)
    );
}
