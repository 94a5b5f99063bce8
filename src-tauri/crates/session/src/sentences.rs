//! Puts a review into words, for the screen, for exported files and for the command line.

use dipan_learn::{Mistake, StoryEvent};
use dipan_rules::{Color, Size};
use dipan_words::{Language, Variable};
use serde::Serialize;
use ts_rs::TS;

/// The three sentences that tell a player about a mistake.
#[derive(Clone, Debug, Serialize, TS)]
pub struct MistakeSentences {
    /// Says whose move it was, and how many points it lost.
    loss: String,
    /// Says why the move lost them.
    why: String,
    /// Names the better move.
    better: String,
}

impl MistakeSentences {
    /// Explains the mistake by its theme or, if it has none, by where the land was lost.
    pub fn of(mistake: &Mistake, size: Size, language: Language) -> MistakeSentences {
        let zone_name = |zone| language.format_variant("zone", zone, &[]).into();
        let mut variables = color_variables(mistake.color, language);
        variables.push(("number", mistake.number.into()));
        variables.push(("points", mistake.loss.round().into()));
        let why = if let Some(diagnosis) = &mistake.diagnosis {
            variables.push(("zone", zone_name(diagnosis.zone)));
            variables.push(("point", size.vertex(diagnosis.point).into()));
            variables.push(("count", diagnosis.stones.len().into()));
            language.format_variant("why", diagnosis.theme, &variables)
        } else {
            variables.push(("zone", zone_name(mistake.zone_of_largest_loss(size))));
            language.format("why-land", &variables)
        };
        let best = match mistake.best() {
            Some(point) => size.vertex(point),
            None => language.text("action-pass"),
        };
        MistakeSentences {
            loss: language.format("review-loss", &variables),
            why,
            better: language.format("review-better", &[("point", best.into())]),
        }
    }

    /// Joins the sentences into one comment for a game record.
    pub fn comment(&self) -> String {
        format!("{} {} {}", self.loss, self.why, self.better)
    }
}

/// Gives the sentence that tells one event of a game's story.
pub fn story_sentence(event: StoryEvent, size: Size, language: Language) -> String {
    let sentence = |id, color, number: usize, figures: &[Variable]| {
        let variables =
            [&color_variables(color, language)[..], &[("number", number.into())], figures];
        language.format(id, &variables.concat())
    };
    let rounded = |points: f32| ("points", points.round().into());
    match event {
        StoryEvent::Close => language.text("story-close"),
        StoryEvent::Led { color, number } => sentence("story-led", color, number, &[]),
        StoryEvent::Turned { color, number, points } => {
            sentence("story-turned", color, number, &[rounded(points)])
        }
        StoryEvent::Slide { color, number, last, points } => {
            sentence("story-slide", color, number, &[rounded(points), ("last", last.into())])
        }
        StoryEvent::GoodMove { color, number, usual, points } => {
            let usual = ("usual", size.vertex(usual).into());
            sentence("story-good_move", color, number, &[rounded(points), usual])
        }
    }
}

/// Gives the variables that name the sides: `color` or `own` is this one, and `other` its opponent.
pub(crate) fn color_variables(color: Color, language: Language) -> Vec<Variable> {
    let sides = [("color", color), ("own", color), ("other", !color)];
    sides.map(|(name, side)| (name, language.format_variant("color", side, &[]).into())).into()
}

#[cfg(test)]
mod tests {
    use dipan_learn::MistakeTheme;
    use serde_json::{Value, json};

    use super::*;

    /// Reads a mistake as the first release stored it, with later fields added to it.
    fn comment(later_fields: Value, language: Language) -> String {
        let mut stored = json!({
            "number": 7, "color": "black", "point": {"x": 6, "y": 6}, "loss": 4.6,
            "variation": [{"x": 2, "y": 2}], "also_good": [],
            "swing": "0".repeat(78) + "999", "reason": "bigger_area", "zone": "upper_left",
        });
        stored.as_object_mut().unwrap().extend(later_fields.as_object().unwrap().clone());
        MistakeSentences::of(&serde_json::from_value(stored).unwrap(), Size::NINE_BY_NINE, language)
            .comment()
    }

    #[test]
    fn every_theme_has_its_whole_sentence_in_every_language() {
        let point = json!({"x": 2, "y": 2});
        for language in Language::all() {
            for theme in MistakeTheme::ALL {
                let diagnosis =
                    json!({"theme": theme, "zone": "top", "stones": [point], "point": point});
                let text = comment(json!({"finding": diagnosis}), language);
                assert!(!text.contains(['{', '_']) && text.contains("C7"), "{text}");
                assert_ne!(text, comment(json!({}), language));
            }
        }
    }

    #[test]
    fn a_stored_mistake_without_a_theme_says_where_the_land_went() {
        assert_eq!(
            comment(json!({}), Language::default()),
            "Black’s move 7 lost about 5 points. \
             This move lets White gain land, most of it in the lower right. Better: C7."
        );
    }

    #[test]
    fn a_story_names_its_sides_and_figures() {
        let (color, number, points) = (Color::White, 149, 12.4);
        let turned = StoryEvent::Turned { color, number, points };
        assert_eq!(
            story_sentence(turned, Size::STANDARD, Language::default()),
            "Black led by up to 12 points, but from move 149 White was ahead."
        );
        let usual = Size::STANDARD.points().next().unwrap();
        for event in [
            turned,
            StoryEvent::Led { color, number },
            StoryEvent::Slide { color, number, last: 160, points },
            StoryEvent::GoodMove { color, number, usual, points },
        ] {
            for language in Language::all() {
                let text = story_sentence(event, Size::STANDARD, language);
                assert!(!text.contains('{') && text.contains("149"), "{text}");
            }
        }
    }
}
