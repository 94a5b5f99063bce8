//! A review in words. They are the app's own, which `ui/js/study/sentences.js` puts together alike.

use dipan_learn::{Beat, Mistake};
use dipan_rules::{Color, Size};
use serde::Serialize;
use serde_json::json;

use crate::language::Language;

impl Language {
    pub(super) fn comment(self, size: Size, mistake: &Mistake) -> String {
        let &Mistake { color, number, loss, .. } = mistake;
        let mut values = self.sides(color);
        values.extend([("number", number.to_string()), ("points", loss.round().to_string())]);
        let why = match &mistake.finding {
            Some(finding) => {
                values.push(("zone", self.word("zone", finding.zone)));
                values.push(("point", size.vertex(finding.point)));
                values.push(("count", finding.stones.len().to_string()));
                finding.theme.name()
            }
            None => {
                values.push(("zone", self.word("zone", mistake.losing_zone(size))));
                "land".to_owned()
            }
        };
        let best = mistake.best().map_or_else(|| self.text("action-pass"), |at| size.vertex(at));
        let sentences = [
            self.fill("review-loss", &values),
            self.fill(&format!("why-{why}"), &values),
            self.fill("review-better", &[("point", best)]),
        ];
        sentences.join(" ")
    }

    pub(super) fn tell(self, size: Size, beat: Beat) -> String {
        let fields = json!(beat);
        let color = serde_json::from_value(fields["color"].clone());
        let mut values = self.sides(color.unwrap_or(Color::Black));
        for name in ["number", "last", "points"] {
            values.extend(fields[name].as_f64().map(|figure| (name, figure.round().to_string())));
        }
        if let Beat::GoodMove { usual, .. } = beat {
            values.push(("usual", size.vertex(usual)));
        }
        self.fill(&format!("story-{}", fields["kind"].as_str().unwrap_or_default()), &values)
    }

    fn sides(self, color: Color) -> Vec<(&'static str, String)> {
        let sides = [("color", color), ("own", color), ("other", !color)];
        sides.map(|(name, color)| (name, self.word("color", color))).into()
    }

    fn word(self, group: &str, name: impl Serialize) -> String {
        self.text(&format!("{group}-{}", json!(name).as_str().unwrap_or_default()))
    }

    /// A text that depends on `{count}` has its singular and its plural, with `|` between them.
    fn fill(self, key: &str, values: &[(&str, String)]) -> String {
        let (text, is_one) = (self.text(key), values.contains(&("count", "1".to_owned())));
        let (one, other) = text.split_once('|').unwrap_or((&text, &text));
        let put = |text: String, (name, value): &(&str, String)| {
            text.replace(&format!("{{{name}}}"), value)
        };
        values.iter().fold(if is_one { one } else { other }.to_owned(), put)
    }
}

#[cfg(test)]
mod tests {
    use clap::ValueEnum;
    use dipan_learn::Theme;

    use super::*;

    #[test]
    fn every_theme_has_its_whole_sentence_in_every_language() {
        for (language, theme) in
            Language::value_variants().iter().flat_map(|it| Theme::ALL.map(|theme| (it, theme)))
        {
            let point = json!({"x": 2, "y": 2});
            let mistake = json!({
                "number": 7, "color": "black", "point": point, "loss": 4.6, "variation": [point],
                "also_good": [], "swing": "", "reason": "bigger_area", "zone": "top",
                "finding": {"theme": theme, "zone": "top", "stones": [point], "point": point},
            });
            let text = language.comment(Size::SMALL, &serde_json::from_value(mistake).unwrap());
            assert!(!text.contains(['{', '|', '_']) && text.contains("C7"), "{text}");
        }
    }

    #[test]
    fn a_story_names_its_sides_and_figures() {
        let beat = Beat::Turned { color: Color::White, number: 149, points: 12.4 };
        assert_eq!(
            Language::En.tell(Size::STANDARD, beat),
            "Black led by up to 12 points, but from move 149 White was ahead."
        );
    }
}
