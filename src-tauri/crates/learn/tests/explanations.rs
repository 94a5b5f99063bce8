//! Explanations, hints and replays, with the real search and solver.

use dipan_engine::{Cancel, Decision, Level, SearchAnalyst, play_game};
use dipan_fight::Certainty;
use dipan_learn::Claim::*;
use dipan_learn::{
    Claim, Concept, ExplainedMove, Explainer, MistakeTheme, Pupil, Replay, Review, Reviewer,
    StoryEvent, Term, position_before,
};
use dipan_net::Networks;
use dipan_record::{Node, Record};
use dipan_rules::{Color, IllegalMove, Move, Position, Rules, Size};
use dipan_store::Progress;
use dipan_testdata::FIXED_NETWORKS;

/// Black's corner has three points in a row, and all else is settled.
const THREE_IN_A_ROW: &str = "
    . . . X O . O . .
    X X X X O . O . .
    O O O O O O O O O
    . . . . . . . . .
    O O O O O O O O O
    X X X X X X X X X
    . . . X . . X . .
    . . . X . . X . .
    . . . X . . X . .";

/// Each of the chains at the top has two liberties.
const RACE: &str = "
    X X . . O X . . O
    X O O O O X X X O
    X X X X X O O O O
    X . X . X O . O .
    X X X X X O O O O
    . . . . X O . . .
    . . . . X O . . .
    . . . . X O . . .
    . . . . X O . . .";

fn with_explainer<T>(networks: &Networks, ask: impl FnOnce(&mut Explainer) -> T) -> T {
    let network = networks.main_network();
    let analyst = &mut SearchAnalyst::new(network.clone(), 1);
    ask(&mut Explainer { analyst, network: &network, cancel: &Cancel::default() })
}

fn position(diagram: &str, to_move: Color) -> Position {
    Position::from_board(diagram.trim().parse().unwrap(), Rules::CHINESE, to_move)
}

fn why(before: &Position, played: &str) -> ExplainedMove {
    let played = before.size().parse_move(played).unwrap();
    with_explainer(&FIXED_NETWORKS, |explainer| explainer.why(before, played).unwrap())
}

fn case(name: &str) -> Record {
    dipan_record::read_file(&dipan_testdata::path(&format!("cases/{name}.sgf"))).unwrap().first
}

fn review(networks: &'static Networks, record: &Record) -> Review {
    let mut reviewer = Reviewer::new(networks, record, record.main_line().last().unwrap());
    let mut analyst = SearchAnalyst::new(networks.main_network(), 1);
    while !reviewer.is_done() {
        reviewer.advance(&mut analyst, &Cancel::default()).unwrap();
    }
    reviewer.finish()
}

#[track_caller]
fn assert_says(explained: &ExplainedMove, claims: &[Claim]) {
    let said: Vec<_> = explained.explanation.statements().map(|said| said.claim).collect();
    assert!(claims.iter().all(|claim| said.contains(claim)), "move {}: {said:?}", explained.number);
}

#[test]
fn a_missed_vital_point_is_proved_for_either_side() {
    for (color, theme) in
        [(Color::Black, MistakeTheme::GroupLeftToDie), (Color::White, MistakeTheme::KillMissed)]
    {
        let explained = why(&position(THREE_IN_A_ROW, color), "E6");
        let explanation = &explained.explanation;
        assert_says(&explained, &[NeedsEyes, VitalPoint, Dies, Lives]);
        assert!(
            explanation
                .statements()
                .filter(|said| matches!(said.claim, Dies | Lives))
                .all(|said| said.certainty == Certainty::Proved)
        );
        assert_eq!((explanation.theme, explanation.stones.len()), (Some(theme), 5));
        assert_eq!(explanation.concepts()[0], Concept::Life);
    }
}

#[test]
fn a_good_move_is_told_what_it_is_for_and_what_would_happen_without_it() {
    let explained = why(&position(THREE_IN_A_ROW, Color::Black), "B9");
    assert!(explained.is_good() && explained.explanation.theme.is_none());
    assert_says(&explained, &[NeedsEyes, BestMove, Lives, WithoutIt, Dies]);
}

#[test]
fn a_race_is_told_with_its_liberties_and_played_out_to_the_capture() {
    let before = position(RACE, Color::Black);
    let explained = why(&before, "B2");
    assert_says(&explained, &[Race, RaceLiberties, WinsRace]);
    let drawing = explained.explanation.drawing(before.board(), before.board());
    assert_eq!((drawing.liberties.len(), drawing.rivals_liberties.len()), (2, 2));

    let replay = Replay::of(&FIXED_NETWORKS.main_network(), &before, &explained);
    for (line, winner) in [(replay.played, Color::White), (replay.alternative, Color::Black)] {
        let caption = line.last().unwrap().caption[0];
        assert_eq!((caption.claim, caption.color), (Captures, winner));
        assert!(caption.count >= 4);
    }
}

#[test]
fn an_illegal_move_in_a_record_gets_no_reason() {
    let before = position(THREE_IN_A_ROW, Color::Black);
    let explained = why(&before, "E9");
    assert_says(&explained, &[NoReason, Better]);
    assert_eq!(explained.explanation.theme, None);
}

#[test]
fn a_hint_names_what_is_urgent_and_the_teacher_sees_it_too() {
    let before = position(THREE_IN_A_ROW, Color::Black);
    with_explainer(&FIXED_NETWORKS, |explainer| {
        let advice = explainer.advise(&before).unwrap();
        assert_eq!(before.size().move_name(advice.moves[0].played), "B9");
        assert!(advice.explanation.says(NeedsEyes) && advice.explanation.says(Lives));
        assert!(explainer.stone_in_danger(&before).unwrap().is_some());
        let attacker = position(THREE_IN_A_ROW, Color::White);
        assert_eq!(explainer.stone_in_danger(&attacker).unwrap(), None);
    });
}

#[test]
fn a_word_is_explained_until_its_lesson_is_done_or_the_player_is_strong() {
    let mut progress = Progress::default();
    progress.solved.extend(["atari".to_owned(), "skip:life".to_owned()]);
    let knows = |kyu| {
        let pupil = Pupil { kyu, ..Pupil::unranked(&progress, 0) };
        [Term::Atari, Term::Eye, Term::Ladder, Term::Sente].map(|term| term.is_known_to(pupil))
    };
    assert_eq!(knows(None), [true, true, false, false]);
    assert_eq!(knows(Some(18.0)), [true, true, true, false]);
    assert_eq!(knows(Some(8.0)), [true; 4]);
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn a_hint_says_to_pass_when_nothing_is_left() {
    for name in ["hint-nothing-left", "hint-nothing-left-2"] {
        let end = case(name).final_position();
        let advice =
            with_explainer(Networks::built_in(), |explainer| explainer.advise(&end).unwrap());
        assert!(advice.moves.is_empty(), "{name}: {:?}", advice.moves);
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn mistakes_in_fights_are_told_as_fights() {
    let cases: [(_, _, &[Claim]); 12] = [
        ("review-15k", 60, &[InAtari, MissesCapture, Captures]),
        ("review-15k", 146, &[Race, WinsRace]),
        ("review-15k", 147, &[Race, WinsRace]),
        ("review-8k", 128, &[AttackFallsShort]),
        ("review-8k", 142, &[NeedsEyes, AlsoAtari]),
        ("review-8k", 151, &[NeedsEyes]),
        ("review-8k-2", 38, &[Gote]),
        ("review-8k-2", 39, &[DoesNotKill]),
        ("review-8k-2", 46, &[NeedlessAnswer]),
        ("review-8k-2", 160, &[NeedsEyes, VitalPoint, Lives]),
        ("review-8k-2", 163, &[NeedsEyes, VitalPoint, Lives]),
        ("review-9x9-2", 19, &[AtariAnsweredByCapture]),
    ];
    for (name, number, claims) in cases {
        let record = case(name);
        let node = record.node_at_move_number(number);
        let (before, (_, played)) =
            (position_before(&record, node), record[node].played().unwrap());
        let explained = with_explainer(Networks::built_in(), |explainer| {
            explainer.why(&before, played).unwrap()
        });
        assert_says(&explained, claims);
        assert!(!explained.explanation.says(TooLow), "{name}, move {number}");
    }
}

#[test]
#[ignore = "needs DIPAN_TEST_DATA"]
fn each_side_gets_three_to_five_lessons_from_while_the_game_was_open_and_one_praise() {
    for name in ["review-15k", "review-8k"] {
        let review = review(Networks::built_in(), &case(name));
        for color in Color::BOTH {
            let lessons: Vec<_> = review.lessons_for(Some(color)).collect();
            assert!((3..=5).contains(&lessons.len()), "{name}: {color:?} has {}", lessons.len());
            assert!(
                lessons.iter().any(|lesson| Some(lesson.number) == review.turning_point),
                "{name}"
            );
            let lead_before =
                |lesson: &ExplainedMove| review.moves[lesson.number - 2].black_lead.abs();
            let is_late = |lesson: &&&ExplainedMove| lead_before(lesson) > 30.0 + lesson.loss;
            let own = lessons.iter().filter(|lesson| lesson.color == color).count();
            let most_late = usize::from(own == 3);
            assert!(
                lessons.iter().filter(is_late).count() <= most_late,
                "{name}: only a third lesson may be late"
            );
            assert!(review.well_played.iter().any(|praised| praised.color == color));
            assert!(review.costliest_theme(color).is_some());
        }
        for event in &review.story {
            let &StoryEvent::Slide { color, number, last, .. } = event else { continue };
            let is_inside = |lesson: &ExplainedMove| {
                lesson.color == color && (number..=last).contains(&lesson.number)
            };
            assert!(!review.mistakes.iter().any(is_inside), "{name}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn slow_a_beginner_who_lost_heavily_gets_lessons() {
    let mut heavy_losses = 0;
    for seed in 0..8 {
        let new_player = |name: &str| {
            let level: Level = name.parse().unwrap();
            level.new_player_with_networks(FIXED_NETWORKS.main_network(), &FIXED_NETWORKS, seed)
        };
        let mut players = [new_player("first-day"), new_player("1k")];
        let mut game = Position::new(Size::NINE_BY_NINE, Rules::CHINESE);
        play_game(&mut game, 200, |position| -> Result<Decision, IllegalMove> {
            Ok(players[position.move_number() % 2].choose(position, &Cancel::default()).unwrap())
        })
        .unwrap();
        let mut record = Record::new(game.size());
        let add = |parent, (color, played): (Color, Move)| {
            record.add(parent, Node::with_move(color, played))
        };
        game.moves().fold(Record::ROOT, add);

        let review = review(&FIXED_NETWORKS, &record);
        if review.moves.last().unwrap().black_lead < -30.0 {
            heavy_losses += 1;
            assert!(
                review.mistakes.iter().any(|mistake| mistake.color == Color::Black),
                "game {seed}"
            );
        }
    }
    assert!(heavy_losses >= 4, "only {heavy_losses} games were lost heavily");
}
