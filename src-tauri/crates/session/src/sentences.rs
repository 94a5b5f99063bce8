//! Puts explanations and reviews into words, for the screen, for exported files and for the command
//! line.

use dipan_learn::{Claim, ExplainedMove, Pupil, Statement, StoryEvent};
use dipan_rules::{Color, Point, Size};
use dipan_territory::Zone;
use dipan_words::{Language, Variable};
use serde_json::json;

/// Words the statements about one board, in one language.
#[derive(Clone, Copy)]
pub struct Narrator {
    pub size: Size,
    pub language: Language,
}

impl Narrator {
    /// Gives the three parts of an explanation: the stake, the move and its alternative. A part
    /// about which nothing is known is empty.
    pub fn parts(self, explained: &ExplainedMove) -> [String; 3] {
        let explanation = &explained.explanation;
        [&explanation.stake, &explanation.played, &explanation.alternative]
            .map(|part| self.tell(part))
    }

    /// Says whose move it was, and what it lost.
    pub fn headline(self, explained: &ExplainedMove) -> String {
        let mut variables = color_variables(explained.color, self.language);
        variables.push(("number", explained.number.into()));
        variables.push(("points", explained.loss.round().into()));
        match explained.is_good() {
            true if explained.explanation.says(Claim::BetterToPass) => {
                self.language.format("review-harmless", &variables)
            }
            true => self.language.format("review-good", &variables),
            false => self.language.format("review-loss", &variables),
        }
    }

    /// Gives the whole explanation as one comment, for a reader who sees the board after the move.
    pub fn comment(self, explained: &ExplainedMove) -> String {
        let look_back = (!explained.explanation.stake.is_empty())
            .then(|| self.language.text("review-look_back"));
        let opening = std::iter::once(self.headline(explained)).chain(look_back);
        paragraph(opening.chain(self.parts(explained)))
    }

    pub(crate) fn tell<'a>(self, statements: impl IntoIterator<Item = &'a Statement>) -> String {
        paragraph(statements.into_iter().map(|statement| self.sentence(statement)))
    }

    /// Explains the words in the statements that the pupil has not met yet.
    pub(crate) fn meanings<'a>(
        self,
        statements: impl IntoIterator<Item = &'a Statement>,
        pupil: Pupil,
    ) -> Vec<String> {
        let mut terms = Vec::new();
        for &term in statements.into_iter().flat_map(|statement| statement.claim.terms()) {
            if !terms.contains(&term) && !term.is_known_to(pupil) {
                terms.push(term);
            }
        }
        terms.into_iter().map(|term| self.language.format_variant("meaning", term, &[])).collect()
    }

    /// Asks the user whether their stones around a point are safe.
    pub(crate) fn warning(self, stone: Point) -> String {
        self.language.format("remark-is_it_safe", &[self.zone_variable(stone)])
    }

    fn sentence(self, statement: &Statement) -> String {
        let &Statement { claim, color, point, count, figure, certainty } = statement;
        let mut variables = color_variables(color, self.language);
        variables.push(("count", count.into()));
        variables.push(("figure", figure.into()));
        variables
            .push(("certainty", json!(certainty).as_str().unwrap_or_default().to_owned().into()));
        if let Some(point) = point {
            variables
                .extend([("point", self.size.vertex(point).into()), self.zone_variable(point)]);
        }
        self.language.format_variant("say", claim, &variables)
    }

    fn zone_variable(self, point: Point) -> Variable {
        ("zone", self.language.format_variant("zone", Zone::of(self.size, point), &[]).into())
    }
}

/// Joins sentences with spaces. Chinese and Japanese put none after the end of a sentence.
pub(crate) fn paragraph(sentences: impl IntoIterator<Item = String>) -> String {
    let mut text = String::new();
    for sentence in sentences.into_iter().filter(|sentence| !sentence.is_empty()) {
        if !text.is_empty() && !text.ends_with(['。', '！', '？']) {
            text.push(' ');
        }
        text += &sentence;
    }
    text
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
        StoryEvent::LeftBook { color, number, usual, points } => {
            let usual = ("usual", size.vertex(usual).into());
            sentence("story-left_book", color, number, &[rounded(points), usual])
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
    use dipan_fight::Certainty;
    use dipan_learn::{MistakeTheme, Review, Term};
    use serde_json::Value;
    use strum::IntoEnumIterator;

    use super::*;

    /// Reads a mistake as the first release stored it, with the finding that the second added.
    fn stored_comment(finding: Value) -> String {
        let mistake = json!({
            "number": 7, "color": "black", "point": {"x": 6, "y": 6}, "loss": 4.6,
            "variation": [{"x": 2, "y": 2}], "also_good": [], "finding": finding,
            "swing": "0".repeat(78) + "999", "reason": "bigger_area", "zone": "upper_left",
        });
        let stored = json!({"moves": [], "mistakes": [mistake], "fingerprint": ""});
        let review = Review::from_json(&stored.to_string()).unwrap();
        assert_eq!(Review::from_json(&json!(review).to_string()).unwrap(), review);
        Narrator { size: Size::NINE_BY_NINE, language: Language::default() }
            .comment(&review.mistakes[0])
    }

    #[test]
    fn every_claim_and_term_has_its_whole_sentence_in_every_language() {
        let size = Size::NINE_BY_NINE;
        for language in Language::all() {
            let said = Claim::iter().flat_map(|claim| {
                [(1, Certainty::Proved), (3, Certainty::Likely)].map(|(count, certainty)| {
                    let statement =
                        Statement { count, certainty, ..claim.at(Color::Black, size.point(2, 2)) };
                    Narrator { size, language }.sentence(&statement)
                })
            });
            for text in
                said.chain(Term::iter().map(|term| language.format_variant("meaning", term, &[])))
            {
                assert!(!text.contains(['{', '_']) && text.ends_with(['.', '。']), "{text}");
            }
        }
    }

    #[test]
    fn an_outcome_that_is_not_proved_is_worded_so_in_every_language() {
        for language in Language::all() {
            let is_fate = |claim: &Claim| (Claim::Dies..=Claim::CutOff).contains(claim);
            for claim in Claim::iter().filter(is_fate).chain([Claim::Links, Claim::GuardsCut]) {
                let [proved, likely] = [Certainty::Proved, Certainty::Likely].map(|certainty| {
                    let statement = Statement { certainty, ..claim.at(Color::Black, None) };
                    Narrator { size: Size::STANDARD, language }.sentence(&statement)
                });
                assert_ne!(proved, likely);
            }
        }
    }

    #[test]
    fn a_stored_finding_is_told_in_todays_words() {
        let finding = |theme| {
            let stones = json!([{"x": 4, "y": 0}, {"x": 5, "y": 0}]);
            json!({"theme": theme, "zone": "top", "stones": stones, "point": {"x": 3, "y": 0}})
        };
        assert_eq!(
            stored_comment(finding(MistakeTheme::AtariIgnored)),
            "Black’s move 7 lost about 5 points. Look at the position before it. Black’s 2 marked \
             stones at the top are in atari. White at D9 captures 2 stones. Better is C7."
        );
        for theme in MistakeTheme::iter() {
            assert!(!stored_comment(finding(theme)).contains('{'), "{theme:?}");
        }
        assert_eq!(
            stored_comment(finding(MistakeTheme::FirstLineEarly)),
            stored_comment(Value::Null)
        );
        assert!(stored_comment(Value::Null).contains("no simple reason"));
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
            StoryEvent::LeftBook { color, number, usual, points },
            StoryEvent::GoodMove { color, number, usual, points },
        ] {
            for language in Language::all() {
                let text = story_sentence(event, Size::STANDARD, language);
                assert!(!text.contains('{') && text.contains("149"), "{text}");
            }
        }
    }

    #[test]
    fn a_paragraph_has_spaces_only_where_the_script_uses_them() {
        let joined = |sentences: &[&str]| paragraph(sentences.iter().map(|&it| it.to_owned()));
        assert_eq!(joined(&["Right!", "", "Why?", "It lives."]), "Right! Why? It lives.");
        assert_eq!(joined(&["对！", "为什么？", "活了。", "好。"]), "对！为什么？活了。好。");
    }
}
