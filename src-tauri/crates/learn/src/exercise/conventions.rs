//! Reads which lines of a problem file are right. `docs/reference/sgf.md` lists the conventions.

use std::collections::HashSet;

use dipan_record::{Node, NodeId, Record};
use dipan_rules::Color;

/// The problem program uliGo marks a wrong variation with this property.
const WRONG_VARIATION: &str = "WV";

/// A short clause of a comment says that a line is right if it contains one of these words.
const RIGHT_WORDS: [&str; 7] =
    ["correct", "correctly", "solved", "success", "congratulations", "excellent", "bravo"];
const WRONG_WORDS: [&str; 5] = ["wrong", "incorrect", "failure", "failed", "nope"];
/// These count only as a whole clause, because "right" is usually a side of the board and "good" is
/// said of any move.
const RIGHT_CLAUSES: [&str; 12] = [
    "right",
    "good",
    "great",
    "perfect",
    "yes",
    "well done",
    "good job",
    "nice",
    "solution",
    "answer",
    "right answer",
    "right move",
];
const WRONG_CLAUSES: [&str; 8] =
    ["no", "fail", "bad", "try again", "not quite", "almost", "mistake", "not this"];
const FILLERS: [&str; 14] = [
    "that", "this", "it", "s", "is", "you", "re", "are", "also", "very", "the", "a", "exactly",
    "too",
];
/// These words turn "correct" into its opposite. The "t" is what is left of "isn't".
const NEGATIONS: [&str; 8] = ["not", "t", "almost", "nearly", "partly", "half", "no", "quite"];
/// Chinese, Japanese and Korean words are matched as substrings. The wrong ones are tried first,
/// since 不正解 contains 正解.
const CJK_WRONG_WORDS: [&str; 11] =
    ["不正", "不对", "不對", "失败", "失敗", "错误", "錯誤", "間違", "실패", "오답", "틀렸"];
const CJK_RIGHT_WORDS: [&str; 7] = ["正解", "正确", "正確", "成功", "정해", "정답", "성공"];

/// Returns the nodes from which a right ending can still be reached, and whether that had to be
/// guessed because the file marks no line.
pub(super) fn right_nodes(record: &Record) -> (HashSet<NodeId>, bool) {
    let pupil = record.children(Record::ROOT).iter().find_map(|&id| record[id].played());
    let pupil = pupil.map_or(Color::Black, |(color, _)| color);
    let mut verdicts: Vec<_> = record.ids().map(|id| verdict(&record[id], pupil)).collect();
    verdicts[0] = None;
    let marks_right_lines = verdicts.contains(&Some(true));
    let mut flags_wrong_lines = false;
    for (id, verdict) in record.ids().zip(&mut verdicts).skip(1).filter(|_| !marks_right_lines) {
        let is_flagged = record[id].text(WRONG_VARIATION).is_some() || has_own_triangle(record, id);
        flags_wrong_lines |= is_flagged;
        *verdict = verdict.or(is_flagged.then_some(false));
    }
    let nodes_marked =
        |wanted| record.ids().zip(&verdicts).filter(move |(_, verdict)| **verdict == Some(wanted));
    let marked_wrong: HashSet<_> = nodes_marked(false).map(|(id, _)| id).collect();

    // A child has a larger id than its parent, so going backward visits the children first.
    let mut not_wrong = HashSet::new();
    for id in record.ids().rev().filter(|id| !marked_wrong.contains(id)) {
        let children = record.children(id);
        if children.is_empty() || children.iter().any(|child| not_wrong.contains(child)) {
            not_wrong.insert(id);
        }
    }
    let children_not_wrong =
        |id| record.children(id).iter().copied().filter(|child| not_wrong.contains(child));
    let first_line = |from| std::iter::successors(Some(from), |&id| children_not_wrong(id).next());

    let (mut right, mut is_guessed) = (HashSet::new(), false);
    if marks_right_lines {
        // Some files mark only the first move as right, and leave the rest of its line unmarked.
        let mut leads_to_right_mark = HashSet::new();
        for (id, _) in nodes_marked(true) {
            let mut path = std::iter::successors(Some(id), |&id| record.parent(id));
            path.all(|id| leads_to_right_mark.insert(id));
        }
        let goes_on =
            |id| record.children(id).iter().any(|child| leads_to_right_mark.contains(child));
        right.extend(
            nodes_marked(true).filter(|&(id, _)| !goes_on(id)).flat_map(|(id, _)| first_line(id)),
        );
        right.extend(leads_to_right_mark);
    } else if flags_wrong_lines {
        let mut waiting = vec![Record::ROOT];
        while let Some(id) = waiting.pop() {
            right.insert(id);
            waiting.extend(children_not_wrong(id));
        }
    } else {
        right.extend(first_line(Record::ROOT));
        is_guessed = marked_wrong.is_empty() || children_not_wrong(Record::ROOT).nth(1).is_some();
    }
    (right, is_guessed)
}

/// Older uliGo files mark a wrong move with a triangle on the stone just played.
fn has_own_triangle(record: &Record, id: NodeId) -> bool {
    let own = record[id].played().and_then(|(_, played)| played.point());
    own.is_some_and(|own| record[id].points("TR", record.size()).any(|point| point == own))
}

/// Returns `Some(true)` if the node says that the pupil is right, and `Some(false)` if it says that
/// they are wrong.
fn verdict(node: &Node, pupil: Color) -> Option<bool> {
    let has = |name: &str| node.text(name).is_some();
    let is_good_for = |color| has(if color == Color::Black { "GB" } else { "GW" });
    // A good or bad move by the opponent says nothing about the pupil's answer.
    let is_own = node.played().is_none_or(|(color, _)| color == pupil);
    if let Some(is_good) = node.is_good_move().filter(|_| is_own) {
        return Some(is_good);
    }
    let in_comment = ["N", "C"].into_iter().find_map(|name| verdict_of_text(&node.text(name)?));
    in_comment
        .or_else(|| has(WRONG_VARIATION).then_some(false))
        .or_else(|| is_good_for(pupil).then_some(true))
        .or_else(|| is_good_for(!pupil).then_some(false))
}

/// Returns the verdict of the first clause of a comment that gives one.
fn verdict_of_text(text: &str) -> Option<bool> {
    // Files from goproblems.com put "RIGHT" anywhere in the comment of a right move.
    if text.contains("RIGHT") && !text.contains("NOT RIGHT") {
        return Some(true);
    }
    let text = text.to_lowercase();
    text.split(['.', ',', '!', '?', ':', ';', '(', ')', '\n', '。', '，', '、', '！', '？'])
        .find_map(|clause| {
            let words = clause
                .split(|letter: char| !letter.is_alphabetic())
                .filter(|word| !word.is_empty());
            let words: Vec<_> = words.filter(|word| !FILLERS.contains(word)).collect();
            let (negations, rest): (Vec<&str>, Vec<&str>) =
                words.iter().partition(|word| NEGATIONS.contains(word));
            let rest =
                rest.into_iter().filter(|word| !["isn", "aren"].contains(word)).collect::<Vec<_>>();
            // In a longer clause the word is about something else, as in "the correct reply is at A".
            let has_word =
                |known: &[&str]| rest.len() <= 2 && rest.iter().any(|word| known.contains(word));
            let has_cjk_word = |signs: &[&str]| signs.iter().any(|sign| clause.contains(sign));
            let points_elsewhere = ["正解是", "正解は", "정답은", "정해는"]
                .iter()
                .any(|phrase| clause.contains(phrase));
            if WRONG_CLAUSES.contains(&&*words.join(" "))
                || has_cjk_word(&CJK_WRONG_WORDS)
                || points_elsewhere
            {
                Some(false)
            } else if has_word(&WRONG_WORDS) {
                negations.is_empty().then_some(false)
            } else if has_word(&RIGHT_WORDS)
                || RIGHT_CLAUSES.contains(&&*rest.join(" "))
                || has_cjk_word(&CJK_RIGHT_WORDS)
            {
                Some(negations.is_empty())
            } else {
                None
            }
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_are_read_as_their_authors_mean_them() {
        let right_comments = [
            "Correct",
            "Correct. Any other move is wrong.",
            "That's right!",
            "That’s right",
            "Well done",
            "Also correct. This makes two eyes as well.",
            "Black lives. RIGHT",
            "CHOICERIGHT",
            "正解",
            "Black lives, correct!",
            "Yes, White is dead.",
            "정답입니다",
            "正解です。他の手は失敗。",
        ];
        let wrong_comments = [
            "Almost correct",
            "Not quite right.",
            "That isn't correct",
            "Incorrect",
            "Wrong. Correct is A.",
            "No, White lives.",
            "不正解",
            "失败。正解在A。",
            "正解はAです",
            "Try again",
            "NOT RIGHT",
        ];
        let neither = [
            "Right away White takes the key point.",
            "Black lives on the right.",
            "White A is a bad move.",
            "The correct reply for White is at A.",
            "White has no eyes.",
            "Good shape for White",
            "",
        ];
        for (texts, verdict) in
            [(&right_comments[..], Some(true)), (&wrong_comments, Some(false)), (&neither, None)]
        {
            for text in texts {
                assert_eq!(verdict_of_text(text), verdict, "{text}");
            }
        }
    }
}
