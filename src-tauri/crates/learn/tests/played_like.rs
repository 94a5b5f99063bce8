use dipan_engine::{Cancel, Level, Rank};
use dipan_learn::{MoveTraits, RankEvidence, RankRange};
use dipan_net::Networks;
use dipan_record::{Node, Record};
use dipan_rules::{ByColor, Color, Size};

#[test]
fn more_games_narrow_the_range() {
    let game = RankEvidence { kyu: 12.0, weight: 1.0 / 30.0 };
    let [one, five] = [1, 5].map(|games| RankRange::of(&vec![game; games]).unwrap());
    let width = |range: RankRange| range.weakest.kyu() - range.strongest.kyu();
    assert!(one.rank == Rank::Kyu(12) && five.rank == one.rank && width(five) < width(one));
}

#[test]
fn wild_evidence_stays_within_the_measured_ranks_and_none_gives_no_rank() {
    let rank = |kyu, weight| RankRange::of(&[RankEvidence { kyu, weight }]).map(|range| range.rank);
    assert_eq!([rank(1e30, 1.0), rank(-1e30, 1.0)], [Some(Rank::Kyu(25)), Some(Rank::Dan(5))]);
    assert_eq!([rank(5.0, 0.0), rank(f32::NAN, 1.0), rank(5.0, -1.0)], [None; 3]);
    assert_eq!(RankRange::of(&[]), None);
}

#[test]
fn a_strong_side_is_told_from_a_weak_one_on_13x13() {
    let mut record = Record::new(Size::square(13).unwrap());
    let (mut position, mut end, cancel) =
        (record.empty_position(), Record::ROOT, Cancel::default());
    let player = |name: &str| name.parse::<Level>().unwrap().new_player(1);
    let mut players = ByColor { black: player("25k"), white: player("2k") };
    for color in Color::BOTH.into_iter().cycle().take(90) {
        let played = players[color].choose(&position, &cancel).unwrap().played().unwrap();
        position.play(played).unwrap();
        end = record.add(end, Node::with_move(color, played));
    }
    let [black, white] = Color::BOTH.map(|color| {
        let traits =
            MoveTraits::of(Networks::built_in(), &record, end, color, &cancel).unwrap().unwrap();
        RankRange::of(&[traits.into()]).unwrap().rank.kyu()
    });
    assert!(black >= white + 8.0, "{black} and {white}");
}
