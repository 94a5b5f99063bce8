//! Converts dates and results as people type them to SGF's forms.

use chrono::NaiveDate;
use dipan_rules::{Color, Margin, Outcome};

use crate::words;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadDate {
    #[error("not a date")]
    Unknown,
    #[error("day and month could be either way round")]
    Ambiguous,
}

/// Converts a typed date to `YYYY-MM-DD`, or as much of that as is given. An SGF list of days is
/// left unchanged.
pub fn standard_date(text: &str) -> Result<String, BadDate> {
    let text: String = text.trim().chars().map(words::to_ascii).collect();
    let is_date_part = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit() || byte == b'-');
    match text.split_once(',') {
        Some((first, more)) if single_date(first).is_ok_and(|date| date == first) => {
            let is_list = more.split(',').all(|part| part.len() >= 2 && is_date_part(part));
            if is_list { Ok(text) } else { single_date(&text) }
        }
        _ => single_date(&text),
    }
}

fn single_date(text: &str) -> Result<String, BadDate> {
    let text = text.to_lowercase();
    let digits = text
        .split(|character: char| !character.is_ascii_digit())
        .filter(|digits| !digits.is_empty());
    let numbers: Vec<u32> =
        digits.map(|digits| digits.parse().unwrap_or(u32::MAX)).take(4).collect();
    let mut words = text.split(|character: char| !character.is_ascii_alphabetic());
    let month = words.find_map(|word| (1..).zip(MONTHS).find(|(_, name)| word.starts_with(name)));
    let has_other_words =
        text.contains(|character: char| character.is_ascii_alphabetic()) && month.is_none();
    let parts = match (month.map(|(number, _)| number), &numbers[..]) {
        _ if has_other_words => return Err(BadDate::Unknown),
        (Some(month), &[year @ 1000..=9999]) => vec![year, month],
        (Some(month), &[day, year @ 1000..=9999] | &[year @ 1000..=9999, day]) => {
            vec![year, month, day]
        }
        (None, &[packed @ 10_000_000..=99_999_999]) => {
            vec![packed / 10_000, packed / 100 % 100, packed % 100]
        }
        (None, &[1000..=9999, ..]) if numbers.len() <= 3 => numbers,
        (None, &[month, year @ 1000..=9999]) => vec![year, month],
        // Dates that are written with dots have the day first.
        (None, &[day, month, year @ 1000..=9999])
            if text.contains('.') || day > 12 || day == month =>
        {
            vec![year, month, day]
        }
        (None, &[month, day @ 13..=31, year @ 1000..=9999]) => vec![year, month, day],
        (None, &[_, _, 1000..=9999]) => return Err(BadDate::Ambiguous),
        _ => return Err(BadDate::Unknown),
    };
    let part = |index: usize| parts.get(index).copied().unwrap_or(1);
    NaiveDate::from_ymd_opt(part(0) as i32, part(1), part(2)).ok_or(BadDate::Unknown)?;
    Ok(parts.iter().map(|part| format!("{part:02}")).collect::<Vec<_>>().join("-"))
}

/// Converts a typed result, such as `b 3,5` or `Black by 3½`, to SGF's `B+3.5`. `?` stays, as SGF's
/// unknown result.
pub fn standard_result(text: &str) -> Option<String> {
    let text = text.trim().chars().map(words::to_ascii).collect::<String>().to_lowercase();
    let outcome = match text.as_str() {
        "?" => return Some(text),
        "tie" | "=" => Outcome::Draw,
        "no result" => Outcome::NoResult,
        _ if !text.contains('+') => {
            Outcome::parse(&text).or_else(|| short_result(&text)).or(words::outcome(&text))?
        }
        _ => short_result(&text)?,
    };
    Some(outcome.to_string())
}

/// Parses a winner followed by a margin, with or without a word or a sign between them.
fn short_result(text: &str) -> Option<Outcome> {
    let is_letter = |character: char| character.is_alphabetic();
    let (side, rest) = text.split_at(text.find(|character| !is_letter(character))?);
    let winner = Color::from_name(side).or_else(|| words::color(side))?;
    let rest = rest.trim_start_matches([' ', '+']);
    let margin = match rest.strip_prefix("by ").or(rest.strip_prefix("on ")).unwrap_or(rest) {
        "" => Margin::Unknown,
        "r" | "res" => Margin::Resignation,
        "t" => Margin::Time,
        "f" => Margin::Forfeit,
        amount if amount.starts_with(char::is_numeric) => {
            Margin::Points(words::parse_points(amount).filter(|&points| points > 0.0)?)
        }
        word if word.chars().all(is_letter) && !word.starts_with("resigns") => {
            words::win_reason(word)?
        }
        _ => return None,
    };
    // "Black resigned" names the loser.
    (!rest.starts_with("resigned")).then_some(Outcome::Win { winner, margin })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_are_read_in_any_order_that_leaves_no_doubt() {
        let user_input = "2024-05-06|2024/5/6|2024.5.6|20240506|2024年5月6日|２０２４年５月６日|\
            2024년 5월 6일|6.5.2024|6 May 2024|May 6th, 2024| 2024-5-6 ";
        for text in user_input.split('|') {
            assert_eq!(standard_date(text).as_deref(), Ok("2024-05-06"), "{text}");
        }
        for (text, date) in [
            ("13/5/2024", "2024-05-13"),
            ("5/13/2024", "2024-05-13"),
            ("May 2024", "2024-05"),
            ("1846", "1846"),
            ("1996-12-27,28,1997-01-03", "1996-12-27,28,1997-01-03"),
        ] {
            assert_eq!(standard_date(text).as_deref(), Ok(date));
        }
        assert_eq!(standard_date("6/5/2024"), Err(BadDate::Ambiguous));
        for text in ["last week", "2023-02-29", "6.5.24", "2024-13", "99999999999", "spring 2024"] {
            assert_eq!(standard_date(text), Err(BadDate::Unknown), "{text}");
        }
    }

    #[test]
    fn results_are_read_as_they_are_typed_or_not_at_all() {
        for (result, user_input) in [
            (
                "B+3.5",
                "B+3.5|b + 3,5|B3.5|black by 3½|Black wins by 3.5 points|黑+3.5|黒３目半勝ち",
            ),
            (
                "W+R",
                "W+R|w+res|W+Resign|white by resignation|Black resigned|Black resigns|白中盘胜",
            ),
            ("W+T", "w t|White on time|Black loses on time"),
            ("B+", "B+|Black wins"),
            ("0", "0|draw|Jigo|tie"),
        ] {
            for text in user_input.split('|') {
                assert_eq!(standard_result(text).as_deref(), Some(result), "{text}");
            }
        }
        for text in ["I won", "B+lots", "B+-3", "3.5", "Black"] {
            assert_eq!(standard_result(text), None, "{text}");
        }
    }
}
