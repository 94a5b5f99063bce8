//! How problem files say which lines are right. `docs/reference/sgf.md` lists the ways.

use std::collections::HashSet;

use dipan_record::{Node, NodeId, Record};
use dipan_rules::Color;

/// uliGo's "wrong variation".
const WRONG_VARIATION: &str = "WV";

/// A clause gives its verdict if it holds one of these words...
const PRAISE: [&str; 7] =
    ["correct", "correctly", "solved", "success", "congratulations", "excellent", "bravo"];
const BLAME: [&str; 5] = ["wrong", "incorrect", "failure", "failed", "nope"];
/// ...or is no more than one of these, since "right" is mostly a side and "good" is said of any move.
const BARE_PRAISE: [&str; 12] = [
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
const BARE_BLAME: [&str; 8] =
    ["no", "fail", "bad", "try again", "not quite", "almost", "mistake", "not this"];
const FILLERS: [&str; 14] = [
    "that", "this", "it", "s", "is", "you", "re", "are", "also", "very", "the", "a", "exactly",
    "too",
];
/// They turn praise into blame.
const HEDGES: [&str; 8] = ["not", "t", "almost", "nearly", "partly", "half", "no", "quite"];
/// Scripts without spaces. Blame comes first, since 不正解 holds 正解.
const SIGNS_OF_BLAME: [&str; 11] =
    ["不正", "不对", "不對", "失败", "失敗", "错误", "錯誤", "間違", "실패", "오답", "틀렸"];
const SIGNS_OF_PRAISE: [&str; 7] = ["正解", "正确", "正確", "成功", "정해", "정답", "성공"];

/// The nodes from which a right end can still be reached, and whether that is a guess.
pub(super) fn right_nodes(record: &Record) -> (HashSet<NodeId>, bool) {
    let pupil = record.children(Record::ROOT).iter().find_map(|&id| record[id].played());
    let pupil = pupil.map_or(Color::Black, |(color, _)| color);
    let mut verdicts: Vec<_> = record.ids().map(|id| verdict(&record[id], pupil)).collect();
    verdicts[0] = None;
    let is_praised = verdicts.contains(&Some(true));
    let mut flags_wrong_lines = false;
    for (id, verdict) in record.ids().zip(&mut verdicts).skip(1).filter(|_| !is_praised) {
        let is_flagged = record[id].text(WRONG_VARIATION).is_some() || has_own_triangle(record, id);
        flags_wrong_lines |= is_flagged;
        *verdict = verdict.or(is_flagged.then_some(false));
    }
    let with = |wanted| record.ids().zip(&verdicts).filter(move |it| *it.1 == Some(wanted));
    let blamed: HashSet<_> = with(false).map(|(id, _)| id).collect();

    // Ids grow along a line, so going backward meets the children first.
    let mut sound = HashSet::new();
    for id in record.ids().rev().filter(|id| !blamed.contains(id)) {
        let children = record.children(id);
        if children.is_empty() || children.iter().any(|child| sound.contains(child)) {
            sound.insert(id);
        }
    }
    let sound_after = |id| record.children(id).iter().copied().filter(|it| sound.contains(it));
    let first_line = |from| std::iter::successors(Some(from), |&id| sound_after(id).next());

    let (mut right, mut is_guessed) = (HashSet::new(), false);
    if is_praised {
        // Some files praise the first move, and leave the rest of the line unmarked.
        let mut leads_to_praise = HashSet::new();
        for (id, _) in with(true) {
            let mut path = std::iter::successors(Some(id), |&id| record.parent(id));
            path.all(|id| leads_to_praise.insert(id));
        }
        let goes_on = |id| record.children(id).iter().any(|it| leads_to_praise.contains(it));
        right.extend(with(true).filter(|&(id, _)| !goes_on(id)).flat_map(|(id, _)| first_line(id)));
        right.extend(leads_to_praise);
    } else if flags_wrong_lines {
        let mut waiting = vec![Record::ROOT];
        while let Some(id) = waiting.pop() {
            right.insert(id);
            waiting.extend(sound_after(id));
        }
    } else {
        right.extend(first_line(Record::ROOT));
        is_guessed = blamed.is_empty() || sound_after(Record::ROOT).nth(1).is_some();
    }
    (right, is_guessed)
}

/// uliGo's older sign of a wrong move.
fn has_own_triangle(record: &Record, id: NodeId) -> bool {
    let own = record[id].played().and_then(|(_, played)| played.point());
    own.is_some_and(|own| record[id].points("TR", record.size()).any(|it| it == own))
}

/// Whether the node says that the pupil is right, or wrong.
fn verdict(node: &Node, pupil: Color) -> Option<bool> {
    let has = |name: &str| node.text(name).is_some();
    let is_good_for = |color| has(if color == Color::Black { "GB" } else { "GW" });
    // A good or bad move of the opponent's says nothing of the pupil's.
    let is_own = node.played().is_none_or(|(color, _)| color == pupil);
    if let Some(is_good) = node.is_good_move().filter(|_| is_own) {
        return Some(is_good);
    }
    let said = ["N", "C"].into_iter().find_map(|name| verdict_of_text(&node.text(name)?));
    said.or_else(|| has(WRONG_VARIATION).then_some(false))
        .or_else(|| is_good_for(pupil).then_some(true))
        .or_else(|| is_good_for(!pupil).then_some(false))
}

/// By the first clause that gives one.
fn verdict_of_text(text: &str) -> Option<bool> {
    // goproblems.com's marker, wherever it stands.
    if text.contains("RIGHT") && !text.contains("NOT RIGHT") {
        return Some(true);
    }
    let text = text.to_lowercase();
    text.split(['.', ',', '!', '?', ':', ';', '(', ')', '\n', '。', '，', '、', '！', '？'])
        .find_map(|clause| {
            let words = clause.split(|it: char| !it.is_alphabetic()).filter(|it| !it.is_empty());
            let words: Vec<_> = words.filter(|it| !FILLERS.contains(it)).collect();
            let (hedges, rest): (Vec<&str>, Vec<&str>) =
                words.iter().partition(|it| HEDGES.contains(it));
            let rest =
                rest.into_iter().filter(|it| !["isn", "aren"].contains(it)).collect::<Vec<_>>();
            // In a longer clause the word is about something else, as in "the correct reply is at A".
            let holds =
                |known: &[&str]| rest.len() <= 2 && rest.iter().any(|it| known.contains(it));
            let shows = |signs: &[&str]| signs.iter().any(|sign| clause.contains(sign));
            let points_elsewhere =
                ["正解是", "正解は", "정답은", "정해는"].iter().any(|it| clause.contains(it));
            if BARE_BLAME.contains(&&*words.join(" ")) || shows(&SIGNS_OF_BLAME) || points_elsewhere
            {
                Some(false)
            } else if holds(&BLAME) {
                hedges.is_empty().then_some(false)
            } else if holds(&PRAISE)
                || BARE_PRAISE.contains(&&*rest.join(" "))
                || shows(&SIGNS_OF_PRAISE)
            {
                Some(hedges.is_empty())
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
        let praise = [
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
        let blame = [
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
        for (texts, verdict) in [(&praise[..], Some(true)), (&blame, Some(false)), (&neither, None)]
        {
            texts.iter().for_each(|text| assert_eq!(verdict_of_text(text), verdict, "{text}"));
        }
    }
}
