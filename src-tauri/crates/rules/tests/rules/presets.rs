use dipan_rules::{Color, Count, IllegalMove, Komi, Move, PointSet, Position, Rules};

fn position(diagram: &str, rules: Rules, to_move: Color) -> Position {
    Position::from_board(diagram.parse().unwrap(), rules, to_move)
}

fn play(position: &mut Position, moves: &str) -> Result<(), IllegalMove> {
    let size = position.size();
    moves.split(' ').try_for_each(|name| position.play(size.parse_move(name).unwrap()))
}

#[test]
fn rules_are_known_by_the_names_that_servers_and_programs_write() {
    for (id, names) in [
        (
            "chinese",
            "Chinese|chinese-ogs|CN|中国规则|中國規則|koPOSITIONALscoreAREAtaxNONEsui0whbN",
        ),
        ("japanese", "JPN|日本|日本ルール|Japanese rules|koSIMPLEscoreTERRITORYtaxSEKIsui0"),
        ("korean", "Korean|한국룰"),
        ("aga", "AGA|BGA|French|règle française|koSITUATIONALscoreAREAtaxNONEsui0whbN-1fpok1"),
        ("new-zealand", r#"NZ|New Zealand|new_zealand|{"ko":"SITUATIONAL","suicide":true}"#),
        ("ing", "GOE|Ing Goe|应氏规则"),
        ("tromp-taylor", "Tromp-Taylor|koPOSITIONALscoreAREAtaxNONEsui1komi7.5"),
        ("koSIMPLEscoreAREAtaxNONEsui0whbN", "koSIMPLEscoreAREAtaxNONEsui0whbN"),
    ] {
        for name in names.split('|') {
            let rules: Rules = name.parse().expect(name);
            assert_eq!(rules.to_string(), id);
            assert_eq!([id.parse(), rules.to_sgf().parse()], [Ok(rules), Ok(rules)]);
        }
    }
}

#[test]
fn rules_that_cannot_be_followed_are_unknown_and_may_have_a_nearest() {
    for (text, nearest) in [
        ("koSITUATIONALscoreAREAtaxNONEsui0button1whbN-1", Some(Rules::AGA)),
        ("koSIMPLEscoreTERRITORYtaxALLsui0", Some(Rules::JAPANESE)),
        ("Old Chinese", Some(Rules::CHINESE)),
        ("Pair go", None),
        ("koNEVER", None),
        ("{}", None),
        ("", None),
    ] {
        assert!(text.parse::<Rules>().is_err(), "{text}");
        assert_eq!(Rules::nearest(text), nearest, "{text}");
    }
}

#[test]
fn each_has_its_komi_and_its_points_for_three_handicap_stones() {
    let terms = |rules: Rules| {
        format!("{rules} {} {}", rules.komi, Rules { handicap: 3, ..rules }.handicap_compensation())
    };
    assert_eq!(
        Rules::PRESETS.into_iter().map(terms).collect::<Vec<_>>().join(", "),
        "chinese 7.5 3, japanese 6.5 0, korean 6.5 0, aga 7.5 2, new-zealand 7 0, ing 8 0, \
         tromp-taylor 7.5 0"
    );
}

#[test]
fn a_chain_may_be_given_up_where_the_rules_allow_it_but_never_a_lone_stone() {
    for rules in Rules::PRESETS {
        let before = position("X.O.O\nOOOOO\n.....", rules, Color::Black);
        let mut after = before.clone();
        assert_eq!(play(&mut after, "D3"), Err(IllegalMove::Suicide));
        assert_eq!(play(&mut after, "B3").is_ok(), rules.allows_suicide, "{rules}");
        if rules.allows_suicide {
            assert_eq!(
                (after.board().diagram_rows()[0].as_str(), after.prisoners().white),
                ("..O.O", 2)
            );
            assert_eq!(after.board_before(1).diagram_rows(), before.board().diagram_rows());
        }
    }
}

#[test]
fn a_board_may_come_again_with_the_other_side_to_move_only_under_the_situational_rule() {
    let again = |rules| play(&mut position("..O.\nOOO.", rules, Color::Black), "A2 pass B2");
    assert_eq!(again(Rules::NEW_ZEALAND), Ok(()));
    assert_eq!(again(Rules::TROMP_TAYLOR), Err(IllegalMove::Repetition));
}

#[test]
fn with_pass_stones_a_count_by_territory_equals_the_count_by_area() {
    let mut game = position("....\n....\n....", Rules::AGA, Color::Black);
    play(&mut game, "B1 C1 B2 C2 B3 C3 A2 pass pass pass").unwrap();
    let count = Count::new(&game, &PointSet::new());
    let points = |color| count.tallies()[color].territory + game.pass_stones()[color];
    let by_territory = points(Color::Black) as f32 - points(Color::White) as f32 - 7.5;
    assert_eq!((game.pass_stones().black, by_territory), (2, count.black_lead()));

    let mut chinese = position("..\n..", Rules::CHINESE, Color::Black);
    chinese.play(Move::Pass).unwrap();
    assert_eq!(chinese.pass_stones().white, 0);
}

#[test]
fn a_tie_goes_to_black_under_ings_rules_alone() {
    for (rules, result) in [(Rules::ING, "B+0.5"), (Rules::NEW_ZEALAND, "0")] {
        let mut tied = position(".XO.\n.XO.", rules, Color::Black);
        tied.set_rules(Rules { komi: Komi::default(), ..tied.rules() });
        assert_eq!(Count::new(&tied, &PointSet::new()).outcome().to_string(), result);
    }
}
