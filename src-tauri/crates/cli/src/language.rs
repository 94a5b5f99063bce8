//! The `--language` option.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use dipan_words::Language;

/// Accepts the tag of any language that Dipan has.
pub(crate) fn parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::tag))
        .map(|tag| Language::choose(None, &[tag]))
}
