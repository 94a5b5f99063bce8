//! The app's own words, from its locales.

use clap::ValueEnum;
use serde_json::Deserializer;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum Language {
    En,
    #[value(name = "zh-Hans")]
    ZhHans,
    #[value(name = "zh-Hant")]
    ZhHant,
    Ja,
    Ko,
}

impl Language {
    /// Each entry of a locale is a key and a text, both written as in JSON.
    pub(crate) fn text(self, key: &str) -> String {
        let locale = match self {
            Language::En => include_str!("../../../../ui/locales/en.js"),
            Language::ZhHans => include_str!("../../../../ui/locales/zh-Hans.js"),
            Language::ZhHant => include_str!("../../../../ui/locales/zh-Hant.js"),
            Language::Ja => include_str!("../../../../ui/locales/ja.js"),
            Language::Ko => include_str!("../../../../ui/locales/ko.js"),
        };
        let (_, rest) = locale.split_once(&format!("\"{key}\":")).unwrap_or_default();
        Deserializer::from_str(rest).into_iter().flatten().next().unwrap_or_else(|| key.to_owned())
    }
}
