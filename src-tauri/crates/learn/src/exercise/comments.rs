//! Reads an author's comment: its verdict on the line, and whose turn it says that it is.

use dipan_rules::{ByColor, Color};

use super::verdict::Verdict;
use super::{cjk, english, keywords};

const CLAUSE_ENDS: [char; 16] =
    ['.', ',', '!', '?', ':', ';', '(', ')', '\n', '。', '，', '、', '！', '？', '：', '；'];
const ENGLISH_COLOR_NAMES: ByColor<&str> = ByColor { black: "black", white: "white" };
/// These take praise back, as in "Good, but White lives".
const CONTRAST_WORDS: [&str; 12] = [
    "but ",
    "however",
    "though",
    "但",
    "不过",
    "不過",
    "可是",
    "しかし",
    "でも",
    "だが",
    "ですが",
    "지만",
];
/// After a side's name, these say that it has won the fight.
const WON_FIGHT_PHRASES: [&str; 8] =
    [" lives", " is alive", " escapes", " wins", "活", "棋活", "生", "이 살"];
const LOST_FIGHT_PHRASES: [&str; 6] = [" dies", " is dead", "'s dead", "死", "棋死", "이 죽"];
/// These ask the pupil to play on after praise.
const PLAY_ON_PHRASES: [&str; 11] = [
    "?",
    "？",
    "continue.",
    "continue!",
    "go on",
    "keep going",
    "finish",
    "继续",
    "繼續",
    "続け",
    "계속",
];
/// After a side's name, these say that it is that side's turn.
const TO_PLAY_PHRASES: [&str; 19] = [
    " to play",
    " to move",
    " to live",
    " to kill",
    " to capture",
    " to save",
    " to connect",
    " to escape",
    " to win",
    " plays first",
    "'s turn",
    "’s turn",
    "先",
    "棋先",
    "番",
    "の番",
    "선",
    " 차례",
    "차례",
];

/// Returns the verdict of a comment. `is_own_move` tells whether it is on a move of the pupil's.
pub(super) fn verdict(comment: &str, pupil: Color, is_own_move: bool) -> Option<Verdict> {
    if let Some(rest) = keywords::after_plus(comment) {
        return Some(if keywords::is_score(rest) {
            Verdict::PerhapsRight
        } else {
            Verdict::Solved
        });
    }
    for (keyword, verdict) in [("RIGHT", Verdict::Solved), ("NOTTHIS", Verdict::Wrong)] {
        if keywords::has_keyword(comment, keyword) {
            return Some(verdict);
        }
    }
    let clauses: Vec<_> = comment.split_inclusive(CLAUSE_ENDS).collect();
    let mut verdicts = (0..clauses.len()).filter_map(|index| {
        let verdict = verdict_of_first_clause(&clauses[index..], pupil, is_own_move)?;
        Some((index, verdict))
    });
    let (index, first) = verdicts.next()?;
    let mut plain_later = verdicts
        .map(|(_, verdict)| verdict)
        .filter(|verdict| matches!(verdict, Verdict::Solved | Verdict::Wrong));
    Some(match first {
        Verdict::Wrong | Verdict::RightLine => first,
        Verdict::Solved => revise_by_following_clauses(first, &clauses[index..], pupil),
        Verdict::Good | Verdict::PerhapsRight | Verdict::PerhapsWrong => {
            // "Good. Any other move fails" is still praise.
            let is_of_others = comment.contains("other") || comment.contains('他');
            let later = plain_later.next().filter(|_| !is_of_others);
            later.unwrap_or_else(|| revise_by_following_clauses(first, &clauses[index..], pupil))
        }
    })
}

/// Reads the first of the clauses.
fn verdict_of_first_clause(clauses: &[&str], pupil: Color, is_own_move: bool) -> Option<Verdict> {
    let clause = Some(clauses[0]).filter(|clause| !clause.ends_with(['?', '？']))?;
    let verdict = cjk::verdict(clause, pupil, is_own_move)
        .or_else(|| english::verdict(clause, pupil, is_own_move))?;
    let is_point = |clause: &&str| {
        let name = clause.trim_end_matches(CLAUSE_ENDS).trim();
        let letters = name.trim_end_matches(|sign: char| sign.is_ascii_digit());
        letters.len() == 1 && letters.starts_with(char::is_alphabetic)
    };
    // "Correct: A" names another move.
    let points_elsewhere = clause.ends_with([':', '：']) && clauses.get(1).is_some_and(is_point);
    Some(if verdict.is_praise() && points_elsewhere { Verdict::PerhapsWrong } else { verdict })
}

/// Weighs the verdict of the first of the clauses against what follows it.
fn revise_by_following_clauses(verdict: Verdict, clauses: &[&str], pupil: Color) -> Verdict {
    let near = clauses[..clauses.len().min(2)].concat().to_lowercase();
    let objects = CONTRAST_WORDS.iter().any(|word| near.contains(word));
    let says = |color, endings| {
        near.char_indices().any(|(at, _)| starts_with_color_and_phrase(&near[at..], color, endings))
    };
    let is_lost = objects && (says(!pupil, &WON_FIGHT_PHRASES) || says(pupil, &LOST_FIGHT_PHRASES));
    let asks_on = || {
        let text = clauses.concat().to_lowercase();
        PLAY_ON_PHRASES.iter().any(|request| text.contains(request))
    };
    match verdict {
        Verdict::Solved if is_lost => Verdict::PerhapsWrong,
        Verdict::Solved if asks_on() => Verdict::Good,
        Verdict::Good | Verdict::PerhapsRight if is_lost => Verdict::Wrong,
        Verdict::Good | Verdict::PerhapsRight if objects => Verdict::PerhapsWrong,
        _ => verdict,
    }
}

/// Returns the side that a comment asks to play, as "Black to live" and 白先 do.
pub(super) fn side_to_play(comment: &str) -> Option<Color> {
    comment.to_lowercase().split(CLAUSE_ENDS).find_map(|clause| {
        let clause = clause.trim_start_matches(|sign: char| !sign.is_alphabetic());
        let clause = ["now ", "it's ", "it is "]
            .iter()
            .fold(clause, |clause, start| clause.strip_prefix(start).unwrap_or(clause));
        // 白先手 says that White keeps sente.
        let is_sente = clause.contains("先手") || clause.contains("선수");
        Color::BOTH.into_iter().find(|&color| {
            !is_sente && starts_with_color_and_phrase(clause, color, &TO_PLAY_PHRASES)
        })
    })
}

/// Whether the text begins with that side's name, followed by one of the endings.
fn starts_with_color_and_phrase(text: &str, color: Color, endings: &[&str]) -> bool {
    let names = cjk::COLOR_NAMES[color].iter().copied().chain([ENGLISH_COLOR_NAMES[color]]);
    let mut rests = names.filter_map(|name| text.strip_prefix(name));
    rests.any(|rest| endings.iter().any(|ending| rest.starts_with(ending)))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks comments on a move by Black, who is the pupil. They are separated by `|`.
    fn assert_verdict(expected: Option<Verdict>, comments: &str) {
        for comment in comments.split('|') {
            assert_eq!(verdict(comment.trim(), Color::Black, true), expected, "{comment}");
        }
    }

    #[test]
    fn plain_praise_is_read_as_praise() {
        assert_verdict(
            Some(Verdict::Solved),
            "Correct | Correct. Any other move is wrong. | Also correct. This makes two eyes.
            | Black lives. RIGHT | CHOICERIGHT | + | +Seki | Black lives, correct! | A correct move
            | Also correct, but there's a better move. | Black succeeds | 正解 | 정답입니다
            | 正解です。他の手は失敗。 | 黑杀白成功 | 杀白成功 | 白失败，正解 | 白死で正解 | 非常正确",
        );
        assert_verdict(
            Some(Verdict::Good),
            "That's right! | That’s right | Well done | Quite right | Yes, White is dead.
            | Correct! What next?",
        );
        assert_verdict(Some(Verdict::RightLine), "Solution | 正解图");
    }

    #[test]
    fn praise_that_is_negated_or_for_the_opponent_is_blame() {
        assert_verdict(
            Some(Verdict::Wrong),
            "Almost correct | Not quite right. | That isn't correct | Incorrect | Try again
            | Wrong. Correct is A. | No, White lives. | NOT RIGHT | Not quite | NOTTHIS
            | Good, but White lives. | Looks correct, but Black dies. | White succeeds. | Nice. Wrong!
            | 不正解 | 失败。正解在A。 | 白成功做活，黑失败 | 黑杀棋不成功 | 白棋点眼成功 | 这不是正解
            | 黑没有成功 | 正解ではありません | 白の成功 | 정답이 아닙니다 | 백 성공 | 黑不活失败",
        );
    }

    #[test]
    fn words_with_two_readings_are_unsure() {
        assert_verdict(
            Some(Verdict::PerhapsWrong),
            "Correct is A. | B is correct | The correct move is C3 | Correct: A | 正解はAです
            | A是正解 | Good, but there is more. | Correct, but White lives. | 白生きで失敗",
        );
        assert_verdict(
            Some(Verdict::PerhapsRight),
            "Correct direction | White fails | +3.5 | 白失败 | 白を殺して成功",
        );
        for comment in ["Good", "点眼成功"] {
            assert_eq!(verdict(comment, Color::Black, false), Some(Verdict::PerhapsRight));
        }
    }

    #[test]
    fn other_comments_give_no_verdict() {
        assert_verdict(
            None,
            "Right away White takes the key point. | Black lives on the right. | Is this correct?
            | White A is a bad move. | The correct reply for White is at A. | White has no eyes.
            | Good shape for White | A is also correct | A is wrong | White is wrong | COPYRIGHT
            | 白2正解 | ",
        );
    }

    #[test]
    fn only_a_request_names_the_side_to_play() {
        for comment in
            ["White to play.", "problem 1, white to live", "Now it's White's turn", "3. 白先活"]
        {
            assert_eq!(side_to_play(comment), Some(Color::White), "{comment}");
        }
        for comment in ["This forces White to play at A.", "白先手", "如果白先", "Black lives"]
        {
            assert_eq!(side_to_play(comment), None, "{comment}");
        }
    }
}
