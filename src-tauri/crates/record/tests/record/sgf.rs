use dipan_record::{Mark, Node, NodeId, ReadError, Record, Warning, read};
use dipan_rules::{Color, IllegalMove, Move, Rules, Scoring, Size};
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

fn game(text: &str) -> Record {
    read(text.as_bytes()).unwrap().first
}

fn warnings(bytes: &[u8]) -> Vec<Warning> {
    read(bytes).unwrap().warnings
}

#[test]
fn variations_and_unknown_properties_survive() {
    let text = "(;GM[1]FF[4]CA[UTF-8]SZ[5]XY[a\\:b][c];B[aa]C[\\]](;W[bb];B[])(;W[cc]))\n";
    assert_eq!(game(text).to_sgf(), text);
}

#[test]
fn promoting_a_variation_makes_it_the_main_line() {
    let mut record = game("(;SZ[3](;B[aa])(;B[bb])(;B[cc]))");
    record.promote(record.children(Record::ROOT)[2]);
    assert!(record.to_sgf().ends_with("(;B[cc])(;B[aa])(;B[bb]))\n"));
}

#[test]
fn setup_ranges_and_old_passes_are_replayed() {
    let record = game("(;SZ[4:3]AddBlack[aa:bb]AW[dc]PL[W];W[tt];AE[ab];B[ca])");
    assert_eq!(record.position_after(0).to_move(), Color::White);
    assert_eq!(record.position_after(0).board().diagram_rows(), ["XX..", "XX..", "...O"]);
    assert_eq!(record.final_position().board().diagram_rows(), ["XXX.", ".X..", "...O"]);
    assert_eq!(record.move_count(), 2);
}

#[test]
fn a_point_just_off_either_corner_is_a_pass() {
    let file = read(b"(;SZ[9];B[jj];W[``])").unwrap();
    assert!(file.to_sgf().ends_with(";B[];W[])\n") && file.warnings.is_empty());
}

#[test]
fn tt_is_a_point_on_large_boards() {
    assert_eq!(game("(;SZ[21];B[tt])").final_position().board().stones().count(), 1);
}

#[test]
fn rules_follow_komi_where_they_are_not_named() {
    assert_eq!(game("(;KM[7.5])").rules().scoring, Scoring::Area);
    assert_eq!(game("(;KM[6.5]HA[1])").rules().scoring, Scoring::Territory);
    assert_eq!(game("(;KM[6.5]HA[1])").rules().handicap, 0);
    assert_eq!(warnings(b"(;RU[Pair go])"), [Warning::NearestRules { rules: "Pair go".into() }]);
}

#[test]
fn named_rules_outrank_the_komi_and_survive_a_change_of_it() {
    assert_eq!(game("(;RU[中国规则]KM[6.5])").rules().for_even_game(), Rules::CHINESE);
    assert_eq!(game("(;RU[日本]KM[7.5])").rules().for_even_game(), Rules::JAPANESE);
    let mut record = game("(;RU[French]KM[7.5])");
    record.set_rules(Rules { komi: Default::default(), ..record.rules() });
    assert!(record.to_sgf().contains("RU[French]KM[0]"));
    assert_eq!(record.empty_position().rules().for_even_game(), Rules::AGA);
}

#[test]
fn a_suicide_is_illegal_only_where_the_rules_say_so() {
    let under = |rules| warnings(format!("(;RU[{rules}]AB[aa]AW[ab][bb][ca];B[ba])").as_bytes());
    assert_eq!((under("NZ").len(), under("AGA").len()), (0, 1));
}

#[test]
fn text_around_the_tree_and_a_missing_semicolon_do_no_harm() {
    let record = game("\u{feff}Final (game 2)\r\n\r\n(SZ[9]\r\nB[aa];W[bb])\r\nThe end");
    assert_eq!((record.size(), record.move_count()), (Size::NINE_BY_NINE, 2));
}

#[test]
fn skipped_input_gives_a_warning() {
    assert_eq!(warnings(b"(;B[aa];W[b"), [Warning::CutOff { number: 1 }]);
    assert_eq!(warnings(b"(;B[aa]\n???;W[bb])"), [Warning::StrayText { line: 2 }]);
    let occupied = Warning::IllegalRecordedMove { number: 2, reason: IllegalMove::Occupied };
    assert_eq!(warnings(b"(;B[aa];W[aa])"), [occupied]);
    let off_board = Warning::BadValue { property: "B".into(), value: "kk".into() };
    assert_eq!(warnings(b"(;SZ[9];B[kk])"), [off_board]);
}

#[test]
fn a_file_without_a_game_is_refused_with_its_cause() {
    let error = |text: &str| read(text.as_bytes()).unwrap_err();
    assert_eq!(error(" \n"), ReadError::EmptyFile);
    assert_eq!(error("A shopping list (eggs)"), ReadError::NotARecord);
    assert_eq!(error("(;GM[3])"), ReadError::NotGo { game: "3".into() });
    assert_eq!(error("(;SZ[26])"), ReadError::UnsupportedSize { size: "26".into() });
    let too_long = format!("(;{})", ";B[]".repeat(10_001));
    assert_eq!(error(&too_long), ReadError::LineTooLong { limit: 10_000 });
    let too_many = format!("({})", ";".repeat(2_000_001));
    assert_eq!(error(&too_many), ReadError::TooManyNodes { limit: 2_000_000 });
    let too_deep = format!("(;{}", "(".repeat(2_000_000));
    assert_eq!(error(&too_deep), ReadError::TooManyNodes { limit: 2_000_000 });
    let branches = format!("(;{0}({0})({0}))", ";B[]".repeat(5_000));
    assert_eq!(game(&branches).move_count(), 10_000, "each line has the limit to itself");
    assert_eq!(error(&" ".repeat((64 << 20) + 1)), ReadError::FileTooLarge { mebibytes: 64 });
}

#[test]
fn depth_does_not_use_the_stack() {
    let text = format!("{}{}", "(;C[a](;)".repeat(100_000), ")".repeat(100_000));
    assert_eq!(game(&game(&text).to_sgf()).ids().count(), 200_000);
}

/// Lists each node with its number of children, depth first, so that trees can be compared.
fn outline(record: &Record) -> Vec<(&Node, usize)> {
    let mut nodes = Vec::new();
    let mut stack: Vec<NodeId> = vec![Record::ROOT];
    while let Some(id) = stack.pop() {
        nodes.push((&record[id], record.children(id).len()));
        stack.extend(record.children(id));
    }
    nodes
}

#[test]
fn random_trees_come_back_the_same_and_another_reader_accepts_them() {
    let mut random = Pcg64Mcg::seed_from_u64(2);
    let pieces = ["]", "\\", "[", ":", "\n", ";)", "围棋", "<b>", " "];
    for _ in 0..200 {
        let size = Size::new(random.random_range(2..=25), random.random_range(2..=25)).unwrap();
        let mut record = Record::new(size);
        for _ in 0..random.random_range(0..40) {
            let point = size.points().choose(&mut random).filter(|_| random.random_bool(0.9));
            let color = *Color::BOTH.choose(&mut random).unwrap();
            let mut node = Node::with_move(color, point.map_or(Move::Pass, Move::Place));
            let comment: String = pieces.choose_multiple(&mut random, 3).copied().collect();
            node.set_text("C", &comment);
            assert_eq!(node.text("C").unwrap(), comment);
            record.add(record.ids().choose(&mut random).unwrap(), node);
        }
        let text = record.to_sgf();
        assert_eq!(outline(&game(&text)), outline(&record));
        assert_eq!(sgf_parse::go::parse(&text).unwrap().len(), 1);
    }
}

#[test]
fn a_stray_bracket_stays_in_its_comment_and_swallows_no_move() {
    for comment in ["Ann [3k]: hi", "see [1] (and [2]) too", "a [b]; c", "oops] here", "[[x]]"] {
        let file = read(format!("(;SZ[9];B[aa]C[{comment}];W[bb])").as_bytes()).unwrap();
        assert_eq!(file.warnings, [Warning::StrayBracket { line: 1 }], "{comment}");
        for record in [game(&file.to_sgf()), file.first] {
            let first = record.children(Record::ROOT)[0];
            assert_eq!((record[first].comment().as_str(), record.move_count()), (comment, 2));
        }
    }
    assert_eq!(game("(;C[a] junk ;B[aa])").move_count(), 1);
    assert_eq!(game("(;C[a])\nSee [1]")[Record::ROOT].comment(), "a");
}

#[test]
fn repeated_properties_are_written_once() {
    let file = read(b"(;AB[aa]C[one]PB[]AB[bb]PB[Ann]C[two]PB[Bob]L[cc][dd]M[ee])").unwrap();
    let tidy = "AB[aa][bb]C[one\ntwo]PB[Ann]LB[cc:A][dd:B]MA[ee])\n";
    assert!(file.to_sgf().ends_with(tidy), "{}", file.to_sgf());
    assert_eq!(file.warnings, [Warning::Repeated { property: "PB".into(), value: "Bob".into() }]);
}

#[test]
fn an_illegal_move_is_found_in_any_variation_and_a_flood_of_warnings_says_so() {
    let found = warnings(b"(;B[aa](;W[bb];B[cc])(;W[cc](;B[dd])(;B[cc])))");
    assert_eq!(found, [Warning::IllegalVariationMove { number: 3, reason: IllegalMove::Occupied }]);
    let flood = warnings(format!("(;{})", ";B[aa]".repeat(99)).as_bytes());
    assert_eq!(flood[50..], [Warning::TooMany { limit: 50 }]);
}

#[test]
fn a_point_has_one_mark_and_a_label_stays_text() {
    let (mut record, size) = (game("(;SZ[9]TR[aa:ab]XX[y])"), Size::NINE_BY_NINE);
    let [corner, below] = ["A9", "A8"].map(|vertex| size.parse_vertex(vertex).unwrap());
    let label = Mark::Label("a:]\\<b>".into());
    record[Record::ROOT].set_mark(size, corner, Some(&label));
    let marks = game(&record.to_sgf())[Record::ROOT].marks(size);
    assert_eq!(marks, [(corner, label), (below, Mark::Triangle)]);
}

#[test]
fn information_below_the_root_a_decimal_comma_and_a_pass_off_the_board_are_read() {
    let file = read(b"(;SZ[9]PB[Ann];PW[Bob]KM[5,5]RE[B+2,5]GC[Hi];B[jj];W[aa]GN[A ko])").unwrap();
    let (record, details) = (&file.first, file.first.details());
    assert_eq!([details.black, details.white, details.name], ["Ann", "Bob", ""]);
    assert_eq!(format!("{} {}", record.rules().komi, record.outcome().unwrap()), "5.5 B+2.5");
    assert!(file.to_sgf().ends_with("GC[Hi];;B[];W[aa]GN[A ko])\n") && file.warnings.is_empty());
}

#[test]
fn a_move_has_one_annotation() {
    let mut record = game("(;TE[1]IT[])");
    record[Record::ROOT].set_good_move(Some(false));
    assert!(record.to_sgf().ends_with("SZ[19]BM[1])\n"));
}

#[test]
fn the_quick_search_for_illegal_moves_finds_what_a_replay_of_each_line_does() {
    let (mut random, size) = (Pcg64Mcg::seed_from_u64(5), Size::square(3).unwrap());
    for _ in 0..100 {
        let mut record = Record::new(size);
        for _ in 0..40 {
            let point = size.points().choose(&mut random).unwrap();
            let mut node =
                Node::with_move(*Color::BOTH.choose(&mut random).unwrap(), Move::Place(point));
            if random.random_bool(0.2) {
                node = Node::default();
                node.set_points(["AB", "AE"].choose(&mut random).unwrap(), [point]);
            }
            record.add(record.ids().rev().take(3).choose(&mut random).unwrap(), node);
        }
        let first = record.ids().choose(&mut random).unwrap();
        let is_illegal = |&id: &NodeId| {
            let Some((color, Move::Place(point))) = record[id].played() else { return false };
            let before = record.position_at(record.parent(id).unwrap());
            record.path_to(id).contains(&first) && before.check(color, point).is_err()
        };
        let mut found: Vec<_> =
            record.illegal_moves_from(first).iter().map(|illegal| illegal.id).collect();
        found.sort();
        assert_eq!(found, record.ids().filter(is_illegal).collect::<Vec<_>>());
    }
}
