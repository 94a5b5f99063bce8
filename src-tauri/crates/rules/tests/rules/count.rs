use dipan_rules::{
    Board, Color, Count, Komi, Life, Outcome, PointSet, Position, Rules, toggle_dead,
};

const FINISHED: &str = "
    O . X O . .
    . . X O . .
    O . X O . .
    . X . O . .";

fn count(rules: Rules, click: Option<&str>) -> Count {
    let position = Position::from_board(FINISHED.parse().unwrap(), rules, Color::Black);
    let mut dead = PointSet::new();
    if let Some(vertex) = click {
        toggle_dead(position.board(), &mut dead, position.size().parse_vertex(vertex).unwrap());
    }
    Count::new(&position, &dead)
}

#[test]
fn area_is_living_stones_and_surrounded_points() {
    let count = count(Rules::CHINESE, Some("A4"));
    let tallies = count.tallies();
    assert_eq!((tallies.black.stones, tallies.black.territory, tallies.black.dead), (4, 7, 0));
    assert_eq!((tallies.white.stones, tallies.white.territory), (4, 8));
    assert_eq!(count.outcome().to_string(), "W+8.5");
}

#[test]
fn territory_counts_a_dead_stone_twice() {
    let count = count(Rules::JAPANESE, Some("A2"));
    let black = count.tallies().black;
    assert_eq!((black.stones, black.territory, black.dead), (0, 7, 2));
    assert_eq!(count.outcome().to_string(), "W+5.5");
}

#[test]
fn unmarked_stones_spoil_the_land_around_them() {
    assert_eq!(count(Rules::CHINESE, None).tallies().black.territory, 0);
}

#[test]
fn white_gets_a_point_a_handicap_stone_under_chinese_rules_only() {
    for (rules, white) in [(Rules::CHINESE, 15.0), (Rules::JAPANESE, 8.0)] {
        let rules = Rules { komi: Komi::default(), handicap: 3, ..rules };
        assert_eq!(count(rules, Some("A4")).tallies().white.total, white);
    }
}

#[test]
fn equal_scores_draw() {
    let rules = Rules { komi: Komi::new(-1.0).unwrap(), ..Rules::CHINESE };
    assert_eq!(count(rules, Some("A4")).outcome(), Outcome::Draw);
}

#[test]
fn a_second_click_anywhere_in_the_area_revives_it() {
    let board: Board = FINISHED.parse().unwrap();
    let at = |vertex| board.size().parse_vertex(vertex).unwrap();
    let mut dead = PointSet::new();
    toggle_dead(&board, &mut dead, at("A4"));
    assert_eq!(dead, PointSet::from_iter([at("A4"), at("A2")]));
    toggle_dead(&board, &mut dead, at("A2"));
    assert!(dead.is_empty());
}

#[test]
fn komi_is_a_finite_number() {
    assert!([f32::NAN, f32::INFINITY, 626.0].iter().all(|&komi| Komi::new(komi).is_err()));
}

fn life(diagram: &str) -> Vec<String> {
    let board: Board = diagram.parse().unwrap();
    let life = Life::of(&board);
    board.size().map_rows(|point| life.owner(point).map_or('.', Color::letter))
}

#[test]
fn two_eyes_live_and_kill_what_is_inside() {
    let diagram = "
        . X . O X . .
        X X X X X . .
        . . . . . . .
        . . . . . . .";
    assert_eq!(life(diagram), ["BBBBB..", "BBBBB..", ".......", "......."]);
}

#[test]
fn one_eye_and_a_false_one_do_not_live() {
    let diagram = "
        . X . X O . .
        X X X O O . .
        O O O . . . .
        . . . . . . .";
    assert_eq!(life(diagram), ["......."; 4]);
}

#[test]
fn japanese_rules_give_nothing_for_eyes_in_seki_or_for_a_false_eye() {
    let board = "
        . X . O . O X . . X . X O . .
        X X X O O O X . . X X O O . .
        O O O X X X X . . X O O . . .
        . . O O O O X X X X O . . . .";
    let owners = |rules| {
        let position = Position::from_board(board.parse().unwrap(), rules, Color::Black);
        let count = Count::new(&position, &PointSet::new());
        position
            .size()
            .map_rows::<_, String>(|at| count.owner(at).map_or('.', Color::letter))
            .remove(0)
    };
    assert_eq!(owners(Rules::CHINESE), "BB.WWWBBBBBBWWW");
    assert_eq!(owners(Rules::JAPANESE), ".B.W.WBBBB.BWWW");
}
