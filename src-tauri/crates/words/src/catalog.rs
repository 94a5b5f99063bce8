//! A language's messages, already parsed, for the window.
//!
//! The front end ships no library, so `ui/js/i18n.js` fills these patterns in itself. They cover
//! text, variables, string literals and selectors on a variable, and no other part of Fluent.

use std::collections::BTreeMap;

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;
use ts_rs::TS;

use crate::language::Language;

/// Stands for a part of Fluent that the window cannot format. The front end's tests fail on it.
const UNSUPPORTED_PLACEHOLDER: &str = "{???}";

/// Every message of one language, in the form that the window formats.
#[derive(Debug, Serialize, TS)]
pub struct Catalog {
    tag: &'static str,
    messages: BTreeMap<&'static str, Pattern>,
    /// The languages that the user can choose from.
    languages: Vec<LanguageName>,
}

#[derive(Debug, Serialize, TS)]
struct LanguageName {
    tag: &'static str,
    /// The language's name in that language itself.
    name: &'static str,
}

/// A message or a part of one.
#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
enum Pattern {
    Text(String),
    Sequence(Vec<Pattern>),
    Variable {
        variable: &'static str,
    },
    /// Takes the first variant whose key is the selector's value or its plural category.
    Select {
        selector: &'static str,
        variants: Vec<PatternVariant>,
    },
}

#[derive(Debug, Serialize, TS)]
struct PatternVariant {
    key: &'static str,
    is_default: bool,
    pattern: Pattern,
}

impl Catalog {
    /// Collects the messages of `language`, and the names of all languages.
    pub fn of(language: Language) -> Catalog {
        let messages = language.resource().entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some((message.id.name, pattern(message.value.as_ref()?))),
            _ => None,
        });
        let languages = Language::all()
            .map(|other| LanguageName { tag: other.tag(), name: other.describe("language-name") });
        Catalog {
            tag: language.tag(),
            messages: messages.collect(),
            languages: languages.collect(),
        }
    }
}

fn pattern(parsed: &ast::Pattern<&'static str>) -> Pattern {
    let part = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => Pattern::Text((*value).to_owned()),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    match &parsed.elements[..] {
        [only] => part(only),
        elements => Pattern::Sequence(elements.iter().map(part).collect()),
    }
}

fn placeable(expression: &Expression<&'static str>) -> Pattern {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Pattern::Text(unescape_unicode_to_string(value).into_owned())
        }
        Expression::Inline(InlineExpression::VariableReference { id }) => {
            Pattern::Variable { variable: id.name }
        }
        Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
            Pattern::Select { selector: id.name, variants: variants.iter().map(variant).collect() }
        }
        _ => Pattern::Text(UNSUPPORTED_PLACEHOLDER.to_owned()),
    }
}

fn variant(parsed: &ast::Variant<&'static str>) -> PatternVariant {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        parsed.key;
    PatternVariant { key, is_default: parsed.default, pattern: pattern(&parsed.value) }
}
