//! Reads the verdict in one clause of an English comment.

use dipan_rules::Color;

use super::verdict::Verdict;

/// A short clause gives a verdict if it contains a word of one of these four lists.
const RIGHT_WORDS: [&str; 6] =
    ["correct", "correctly", "solved", "congratulations", "excellent", "bravo"];
const SUCCESS_WORDS: [&str; 4] = ["success", "successful", "succeeds", "succeeded"];
const WRONG_WORDS: [&str; 3] = ["wrong", "incorrect", "nope"];
const FAILURE_WORDS: [&str; 3] = ["failure", "failed", "fails"];
/// These leave a verdict plain, where other nouns narrow it, as in "correct direction".
const ANSWER_NOUNS: [&str; 12] = [
    "move",
    "answer",
    "solution",
    "variation",
    "line",
    "sequence",
    "problem",
    "play",
    "played",
    "job",
    "work",
    "diagram",
];

/// These count only as a whole clause, because "right" is usually a side of the board and "good" is
/// said of any move.
const PRAISE_OF_THE_PUPIL: [&str; 7] =
    ["right", "perfect", "yes", "well done", "good job", "right answer", "right move"];
const PRAISE_OF_A_MOVE: [&str; 3] = ["good", "great", "nice"];
const SOLUTION_HEADINGS: [&str; 2] = ["solution", "answer"];
const CLAUSES_MEANING_WRONG: [&str; 7] =
    ["no", "not", "fail", "bad", "try again", "almost", "mistake"];

const FILLERS: [&str; 20] = [
    "that", "this", "it", "s", "is", "was", "you", "re", "are", "also", "very", "the", "a",
    "exactly", "too", "quite", "still", "indeed", "isn", "aren",
];
/// These words turn "correct" into its opposite. The "t" is what is left of "isn't".
const NEGATIONS: [&str; 7] = ["not", "t", "almost", "nearly", "partly", "half", "no"];

/// `is_own_move` tells whether the comment is on a move of the pupil's.
pub(super) fn verdict(clause: &str, pupil: Color, is_own_move: bool) -> Option<Verdict> {
    let written = clause.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
    let written: Vec<_> = written.collect();
    let (mut words, mut subject, mut names_point) = (Vec::new(), None, false);
    for (index, word) in written.iter().enumerate() {
        let word = word.to_lowercase();
        if is_point_label(&written, index) {
            names_point = true;
        } else if let Some(color) = color_named(&word) {
            subject = subject.or(Some(color));
        } else if !FILLERS.contains(&&*word) {
            words.push(word);
        }
    }
    let (negations, rest): (Vec<&str>, Vec<&str>) =
        words.iter().map(String::as_str).partition(|word| NEGATIONS.contains(word));
    // In a longer clause the word is about something else, as in "the correct reply is at A".
    if rest.len() > 2 {
        return None;
    }
    let count = |known: &[&str]| rest.iter().filter(|word| known.contains(word)).count();
    let is_one_of = |known: &[&str]| subject.is_none() && known.contains(&&*rest.join(" "));
    let (is_negated, is_of_opponent) = (!negations.is_empty(), subject == Some(!pupil));
    let praises = count(&RIGHT_WORDS) + count(&SUCCESS_WORDS);
    let is_plain = |verdicts: usize| verdicts + count(&ANSWER_NOUNS) == rest.len();

    let praise = if praises > 0 {
        if is_plain(praises) { Verdict::Solved } else { Verdict::PerhapsRight }
    } else if is_one_of(&PRAISE_OF_THE_PUPIL) {
        Verdict::Good
    } else if is_one_of(&PRAISE_OF_A_MOVE) {
        if is_own_move { Verdict::Good } else { Verdict::PerhapsRight }
    } else if is_one_of(&SOLUTION_HEADINGS) {
        Verdict::RightLine
    } else if names_point {
        return None;
    } else if subject.is_none() && CLAUSES_MEANING_WRONG.contains(&&*words.join(" ")) {
        return Some(Verdict::Wrong);
    } else if is_negated {
        return None;
    } else if count(&FAILURE_WORDS) > 0 {
        let blame = if is_plain(1) { Verdict::Wrong } else { Verdict::PerhapsWrong };
        return Some(if is_of_opponent { Verdict::PerhapsRight } else { blame });
    } else {
        return (count(&WRONG_WORDS) > 0 && !is_of_opponent).then_some(Verdict::Wrong);
    };

    if names_point {
        // "Correct is A" blames this move, and "A is also correct" says nothing of it.
        let is_addition = written.iter().any(|word| ["also", "too"].contains(word));
        (!is_addition && !is_negated && !is_of_opponent).then_some(Verdict::PerhapsWrong)
    } else if is_of_opponent {
        let verdict = if is_negated { Verdict::PerhapsRight } else { Verdict::Wrong };
        (count(&SUCCESS_WORDS) > 0).then_some(verdict)
    } else {
        Some(if is_negated { Verdict::Wrong } else { praise })
    }
}

fn color_named(word: &str) -> Option<Color> {
    match word {
        "black" => Some(Color::Black),
        "white" => Some(Color::White),
        _ => None,
    }
}

/// Whether the word is a letter that names a point, and not an article or the end of "that's".
fn is_point_label(words: &[&str], index: usize) -> bool {
    match words[index] {
        "A" | "a" => words.get(index + 1).is_none_or(|next| ["is", "was"].contains(next)),
        "I" | "s" | "t" => false,
        "S" | "T" if index > 0 && words[index - 1].chars().all(char::is_uppercase) => false,
        word => word.len() == 1,
    }
}
