//! Parses KataGo's analysis lines.

use dipan_rules::{Grid, Position};

use crate::{PositionAnalysis, Suggestion};

/// Reads the last `info` line of an answer, or returns `None` if it has no valid one. The engine's
/// figures are multiplied by `sign` to make them Black's.
pub(super) fn parse(answer: &str, position: &Position, sign: f32) -> Option<PositionAnalysis> {
    let size = position.size();
    let line = answer.lines().rfind(|line| line.starts_with("info "))?;
    let (moves, ownership) = line.split_once(" ownership ")?;
    let number = |word: &str| word.parse().ok().filter(|value: &f32| value.is_finite());

    let (mut black_ownership, mut values) = (Grid::filled(0.0), ownership.split_whitespace());
    for point in size.points() {
        black_ownership[point] = sign * number(values.next()?)?.clamp(-1.0, 1.0);
    }
    let suggestion = |info: &str| {
        let after = |key: &'static str| {
            info.split_whitespace().skip_while(move |&word| word != key).skip(1)
        };
        let mut replayed = position.clone();
        let line = after("pv").map_while(|word| size.parse_move(word).ok());
        let variation: Vec<_> = line.take_while(|&played| replayed.play(played).is_ok()).collect();
        Some(Suggestion {
            played: *variation.first()?,
            visits: after("visits").next()?.parse().ok()?,
            black_lead: sign * number(after("scoreLead").next()?)?,
            variation,
        })
    };
    // The root has one visit of its own.
    let (mut suggestions, mut visits) = (Vec::new(), 1_u32);
    for info in moves.split("info ") {
        let Some(tried) = suggestion(info) else { continue };
        // KataGo lists each mirror image of a move again, with the same visits.
        if !info.contains("isSymmetryOf") {
            visits = visits.saturating_add(tried.visits);
        }
        suggestions.push(tried);
    }
    let black_lead = suggestions.first()?.black_lead;
    Some(PositionAnalysis { visits, black_lead, black_ownership, suggestions, is_built_in: false })
}

#[cfg(test)]
mod tests {
    use dipan_rules::{Color, Rules, Size};

    use super::*;

    #[test]
    fn figures_become_blacks_and_a_variation_ends_where_it_is_illegal() {
        let mut position = Position::new(Size::square(2).unwrap(), Rules::CHINESE);
        position.set_to_move(Color::White);
        let line = "info move A1 visits 9 scoreLead 2.5 pv A1 B2 A1 info move B2 visits 9 scoreLead 2.5 isSymmetryOf A1 pv B2 info move Z9 pv Z9 ownership 1 0 0 -0.5";
        let opinion = parse(&format!("{line}\nplay A1"), &position, -1.0).unwrap();
        assert_eq!((opinion.black_lead, opinion.suggestions.len(), opinion.visits), (-2.5, 2, 10));
        assert_eq!(opinion.suggestions[0].variation.len(), 2);
        assert_eq!(opinion.black_ownership[position.size().parse_vertex("B1").unwrap()], 0.5);
        assert!(parse(line.trim_end_matches(" -0.5"), &position, -1.0).is_none());
    }
}
