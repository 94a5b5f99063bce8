//! Reads the verdict in one clause of a Chinese, Japanese or Korean comment. Words are matched as
//! substrings, since these languages set no spaces or join endings to them.

use dipan_rules::{ByColor, Color};

use super::verdict::Verdict;

pub(super) const COLOR_NAMES: ByColor<&[&str]> =
    ByColor { black: &["黑", "黒", "흑"], white: &["白", "백"] };

/// The wrong words are tried first, since 不正解 contains 正解.
const WRONG_WORDS: [&str; 8] = ["不正", "不对", "不對", "错误", "錯誤", "間違", "오답", "틀렸"];
const FAILURE_WORDS: [&str; 3] = ["失败", "失敗", "실패"];
const RIGHT_WORDS: [&str; 5] = ["正解", "正确", "正確", "정해", "정답"];
const SUCCESS_WORDS: [&str; 2] = ["成功", "성공"];

const NEGATIONS_BEFORE: [&str; 11] =
    ["不", "未", "没", "沒", "非", "无法", "無法", "难", "難", "差点", "差點"];
const NEGATIONS_AFTER: [&str; 12] = [
    "不了",
    "ない",
    "なかっ",
    "ません",
    "せず",
    "ならず",
    "なし",
    "아니",
    "아닙",
    "아님",
    "못",
    "않",
];
/// A negation stands at most this many characters before its word, as in 不是正解.
const NEGATION_REACH_CHARS: usize = 3;
/// After "the answer", these begin to say where it is instead.
const COPULAS_BEFORE_A_POINT: [&str; 9] = ["是", "在", "为", "為", "应", "應", "は", "은", "는"];
const COPULAS_AFTER_A_POINT: [&str; 8] = ["才是", "是", "为", "為", "が", "なら", "가", "이"];
const DIAGRAM_WORDS: [&str; 4] = ["图", "圖", "図", "도"];
/// After a colour, these show that its stones suffer the action, as in 白被杀.
const OBJECT_MARKERS: [&str; 5] = ["被", "死", "を", "을", "石を"];

/// The text on both sides of a verdict's word.
struct TextAroundWord<'a> {
    before: &'a str,
    after: &'a str,
}

/// Whose success or failure a clause tells of.
enum Subject {
    Pupil,
    Opponent,
    /// The clause names the opponent, but maybe as the one who is killed.
    Unclear,
    Unnamed,
}

/// `is_own_move` tells whether the comment is on a move of the pupil's.
pub(super) fn verdict(clause: &str, pupil: Color, is_own_move: bool) -> Option<Verdict> {
    let clause = clause.trim();
    let find = |words: &[&str]| {
        let (before, after) = words.iter().find_map(|word| clause.split_once(word))?;
        Some(TextAroundWord { before, after })
    };
    if let Some(context) = find(&FAILURE_WORDS) {
        return (!context.is_negated()).then(|| match context.subject(pupil) {
            Subject::Pupil | Subject::Unnamed => Verdict::Wrong,
            Subject::Opponent if context.follows_color_name(!pupil) => Verdict::PerhapsRight,
            Subject::Opponent | Subject::Unclear => Verdict::PerhapsWrong,
        });
    }
    if let Some(context) = find(&WRONG_WORDS) {
        return (!context.is_negated() && !context.follows_color_name(!pupil))
            .then_some(Verdict::Wrong);
    }
    if let Some(context) = find(&RIGHT_WORDS) {
        return (!context.follows_color_name(!pupil)).then(|| context.verdict_of_right_word());
    }
    let context = find(&SUCCESS_WORDS)?;
    Some(match (context.subject(pupil), context.is_negated()) {
        (Subject::Pupil, true) | (Subject::Opponent, false) => Verdict::Wrong,
        (Subject::Pupil, false) => Verdict::Solved,
        (Subject::Opponent, true) | (Subject::Unclear, false) => Verdict::PerhapsRight,
        (Subject::Unnamed, true) if is_own_move || context.before.chars().count() == 1 => {
            Verdict::Wrong
        }
        (Subject::Unnamed | Subject::Unclear, true) => Verdict::PerhapsWrong,
        (Subject::Unnamed, false) if is_own_move || context.before.is_empty() => Verdict::Solved,
        (Subject::Unnamed, false) => Verdict::PerhapsRight,
    })
}

impl TextAroundWord<'_> {
    fn verdict_of_right_word(&self) -> Verdict {
        let is_followed_by = |words: &[&str]| words.iter().any(|word| self.after.starts_with(word));
        let mut subjects = COPULAS_AFTER_A_POINT
            .iter()
            .filter_map(|link| self.before.trim_end().strip_suffix(link));
        if self.is_negated() {
            Verdict::Wrong
        } else if is_followed_by(&COPULAS_BEFORE_A_POINT)
            || subjects.any(|text| text.ends_with(|sign: char| sign.is_ascii_alphabetic()))
        {
            Verdict::PerhapsWrong
        } else if is_followed_by(&DIAGRAM_WORDS) {
            Verdict::RightLine
        } else {
            Verdict::Solved
        }
    }

    fn is_negated(&self) -> bool {
        let start = self.before.char_indices().rev().take(NEGATION_REACH_CHARS).last();
        let near = &self.before[start.map_or(0, |(index, _)| index)..];
        // 非常 means "very", and in 不活失败 the negation belongs to living.
        let is_other_word = ["非常", "不活", "不死"].iter().any(|word| near.contains(word));
        let after: String = self.after.chars().take(2 * NEGATION_REACH_CHARS + 2).collect();
        NEGATIONS_BEFORE.iter().any(|word| near.contains(word)) && !is_other_word
            || NEGATIONS_AFTER.iter().any(|word| after.contains(word))
    }

    /// Whether the word comes right after that side's name, as in 白棋失败 or 白2正解.
    fn follows_color_name(&self, color: Color) -> bool {
        let is_link = |sign: char| sign.is_ascii_digit() || "棋方的のがは이은의 ".contains(sign);
        let before = self.before.trim_end_matches(is_link);
        COLOR_NAMES[color].contains(&before)
    }

    fn subject(&self, pupil: Color) -> Subject {
        let place = |color: Color| {
            let places = COLOR_NAMES[color]
                .iter()
                .filter_map(|name| self.before.find(name).map(|start| (start, start + name.len())));
            places.min()
        };
        match (place(pupil), place(!pupil)) {
            (None, None) => Subject::Unnamed,
            (Some(own), other) if other.is_none_or(|other| own < other) => Subject::Pupil,
            (_, Some((0, end))) => {
                let rest = self.before[end..].trim_start_matches('棋');
                let is_object = OBJECT_MARKERS.iter().any(|marker| rest.starts_with(marker));
                if is_object { Subject::Unclear } else { Subject::Opponent }
            }
            // After 杀 or 吃 the opponent is killed or captured, so the pupil acts.
            (_, Some((start, _))) if self.before[..start].ends_with(['杀', '殺', '吃']) => {
                Subject::Pupil
            }
            _ => Subject::Unclear,
        }
    }
}
