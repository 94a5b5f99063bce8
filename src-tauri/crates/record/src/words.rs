//! Results and amounts that are written out in English, Chinese, Japanese or Korean.

use dipan_rules::{Color, Margin, Outcome};

const BLACK: &[&str] = &["black", "黑", "黒", "흑"];
const WHITE: &[&str] = &["white", "白", "백"];
const WINS: &[&str] = &["win", "won", "胜", "勝", "승"];
const LOSES: &[&str] = &["lose", "lost", "负", "負", "패"];
const DRAW: &[&str] = &["draw", "jigo", "和棋", "持碁", "ジゴ", "무승부"];
const RESIGNATION: &[&str] = &["resign", "中盘", "中盤", "中押", "불계"];
const TIME: &[&str] = &["time", "时", "時", "시간"];
const FORFEIT: &[&str] = &["forfeit", "反則", "不戦", "弃权", "반칙", "기권"];
const KOMI: &[&str] = &["komi", "贴", "貼", "コミ", "덤"];
/// Before one of the words for komi, these say that White gives it.
const REVERSE_KOMI_WORDS: &[&str] = &["reverse", "倒", "反", "逆", "역", "白", "白方", "白棋"];
/// A larger number in a title is more likely a year or a count than a komi.
const LARGEST_KOMI_IN_TITLE: f32 = 30.0;

pub(crate) fn outcome(text: &str) -> Option<Outcome> {
    let text = text.to_lowercase();
    let find = |words: &[&str]| words.iter().filter_map(|word| text.find(word)).min();
    if find(DRAW).is_some() {
        return Some(Outcome::Draw);
    }
    let named = [(find(BLACK), Color::Black), (find(WHITE), Color::White)];
    let (at, subject) =
        named.into_iter().filter_map(|(at, color)| Some((at?, color))).min_by_key(|&(at, _)| at)?;
    let winner = match (find(WINS), find(LOSES)) {
        (Some(_), None) => subject,
        (None, Some(_)) => !subject,
        (None, None) if find(&["resigned", "resigns"]).is_some() => !subject,
        _ => return None,
    };
    // The number of moves often comes first, so the margin is looked for after the colour.
    let by_points = || parse_points(&text[at..]).filter(|&margin| margin > 0.0).map(Margin::Points);
    Some(Outcome::Win {
        winner,
        margin: win_reason(&text).or_else(by_points).unwrap_or(Margin::Unknown),
    })
}

pub(crate) fn color(word: &str) -> Option<Color> {
    [(BLACK, Color::Black), (WHITE, Color::White)]
        .into_iter()
        .find_map(|(words, color)| words.contains(&word).then_some(color))
}

/// How a game was won without a count. `text` is in lower case.
pub(crate) fn win_reason(text: &str) -> Option<Margin> {
    [(RESIGNATION, Margin::Resignation), (TIME, Margin::Time), (FORFEIT, Margin::Forfeit)]
        .into_iter()
        .find_map(|(words, margin)| words.iter().any(|word| text.contains(word)).then_some(margin))
}

/// The first amount in the text, such as `6.5`, `6目半`, `반집`, `3又3/4子`. A 子 is two points.
pub(crate) fn parse_points(text: &str) -> Option<f32> {
    let mut text: String = text.chars().map(to_ascii).collect();
    for decimals in ["5", "25", "75"] {
        text = text.replace(&format!(",{decimals}"), &format!(".{decimals}"));
    }
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || c == '/';
    let mut numbers =
        text.split(|c| !is_numeric(c)).filter_map(|word| match word.split_once('/') {
            Some((numerator, denominator)) => {
                Some(numerator.parse::<f32>().ok()? / denominator.parse::<f32>().ok()?)
            }
            None => word.trim_end_matches('.').parse().ok(),
        });
    let written = numbers
        .next()
        .map(|first| first + numbers.next().filter(|&fraction| fraction < 1.0).unwrap_or(0.0));
    let half = text.contains(['半', '반', '½']).then_some(0.5);
    let amount = [written, half].into_iter().flatten().reduce(|a, b| a + b)?;
    Some(if text.contains('子') { 2.0 * amount } else { amount })
        .filter(|amount| amount.is_finite())
}

/// The komi that a title names, such as `分先:黑贴7目半` or `Club cup, komi 6.5`.
pub(crate) fn komi_in_title(title: &str) -> Option<f32> {
    let title = title.chars().map(to_ascii).collect::<String>().to_lowercase();
    let (before, after) = KOMI.iter().find_map(|word| title.split_once(word))?;
    let mut after = after.trim_start_matches([' ', ':', '=', '目', '还', '還']).to_owned();
    for (numeral, digit) in [("五目", "5目"), ("六目", "6目"), ("七目", "7目")] {
        after = after.replace(numeral, digit);
    }
    let is_amount = |c: char| c.is_ascii_digit() || ".,/又目子半집반½".contains(c);
    let (amount, rest) = after.split_at(after.find(|c| !is_amount(c)).unwrap_or(after.len()));
    // "Uchikomi 3" and "Komi 2nd round" name no komi.
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let is_apart = !before.ends_with(is_letter) && !rest.starts_with(is_letter);
    let points =
        parse_points(amount).filter(|&points| is_apart && points <= LARGEST_KOMI_IN_TITLE)?;
    let is_reverse = REVERSE_KOMI_WORDS.iter().any(|word| before.trim_end().ends_with(word));
    Some(if is_reverse { 0.0 - points } else { points })
}

/// Converts a full-width digit, sign or letter to ASCII.
pub(crate) fn to_ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        _ => c,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn results_in_words_are_understood() {
        for (words, result) in [
            ("White wins by  resign!", "W+R"),
            ("Black wins by 2.5!", "B+2.5"),
            ("Black wins by 2,5", "B+2.5"),
            ("Black loses on time", "W+T"),
            ("294수 흑0.5집승", "B+0.5"),
            ("백 반집승", "W+0.5"),
            ("257手完, 黒中押し勝ち", "B+R"),
            ("白３目半勝ち", "W+3.5"),
            ("黑胜1又3/4子", "B+3.5"),
            ("持碁", "0"),
        ] {
            assert_eq!(super::outcome(words).unwrap().to_string(), result, "{words}");
        }
        assert_eq!(super::outcome("Black to play"), None);
    }
}
