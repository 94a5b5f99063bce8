//! The list of languages, the choice among them, and formatting a message in one.

use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Serialize;

macro_rules! locale_files {
    ($($tag:literal),+) => {
        &[$(LocaleFile { tag: $tag, source: include_str!(concat!("../locales/", $tag, ".ftl")) }),+]
    };
}

/// Every language, in the order of the settings menu. The first one is the default.
const LOCALE_FILES: &[LocaleFile] =
    locale_files!["en", "zh-Hans", "zh-Hant", "ja", "ko", "es", "fr", "de", "ru"];

/// A file is parsed when its language is first used, since parsing them all would delay a launch.
static LOCALES: [OnceLock<Locale>; LOCALE_FILES.len()] = [const { OnceLock::new() }; _];

struct LocaleFile {
    tag: &'static str,
    source: &'static str,
}

/// A language's parsed file, and the bundle that formats its messages.
struct Locale {
    resource: Arc<FluentResource>,
    bundle: FluentBundle<Arc<FluentResource>>,
}

impl Locale {
    /// Skips any message with a syntax error. A test makes sure that the files have none.
    fn parse(file: &LocaleFile) -> Locale {
        let parsed = FluentResource::try_new(file.source.to_owned());
        let resource = Arc::new(parsed.unwrap_or_else(|(readable, _errors)| readable));
        let mut bundle = FluentBundle::new_concurrent(vec![file.tag.parse().unwrap_or_default()]);
        // Unicode's isolation marks would end up in SGF files and on the terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(Arc::clone(&resource));
        Locale { resource, bundle }
    }
}

/// The name of a `{ $variable }` in a message, and the value to put there.
pub type Variable = (&'static str, FluentValue<'static>);

/// One of the languages that Dipan is translated into. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language {
    index: usize,
}

impl Language {
    /// Every language, in the order of the settings menu.
    pub fn all() -> impl Iterator<Item = Language> {
        (0..LOCALE_FILES.len()).map(|index| Language { index })
    }

    /// Takes the user's choice, or else the first of the system's languages that Dipan has, or
    /// else English.
    pub fn choose(chosen: Option<&str>, system_tags: &[impl AsRef<str>]) -> Language {
        let mut wanted = chosen.into_iter().chain(system_tags.iter().map(AsRef::as_ref));
        wanted.find_map(Language::for_tag).unwrap_or_default()
    }

    /// Looks for a tag such as `zh_TW.UTF-8` first as `zh-TW`, and then as `zh`.
    fn for_tag(tag: &str) -> Option<Language> {
        let subtags: Vec<_> = tag.split(['-', '_', '.']).take(2).collect();
        (1..=subtags.len()).rev().find_map(|length| {
            let prefix = subtags[..length].join("-");
            Language::all().find(|language| {
                let served = language.describe("language-system_tags");
                served.split(' ').any(|tag| tag.eq_ignore_ascii_case(&prefix))
            })
        })
    }

    /// The language's BCP 47 tag, such as `zh-Hans`.
    pub fn tag(self) -> &'static str {
        LOCALE_FILES[self.index].tag
    }

    /// Gives the text of a message that has no variables.
    pub fn text(self, id: &str) -> String {
        self.format(id, &[])
    }

    /// Gives a message with its variables filled in, or the id itself if there is no such message.
    pub fn format(self, id: &str, variables: &[Variable]) -> String {
        let bundle = &self.locale().bundle;
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let arguments: FluentArgs = variables.iter().cloned().collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// Formats the message for an enum's variant: `"color"` and `Color::Black` give `color-black`.
    pub fn format_variant(
        self,
        group: &str,
        variant: impl Serialize,
        variables: &[Variable],
    ) -> String {
        let name = serde_json::json!(variant);
        self.format(&format!("{group}-{}", name.as_str().unwrap_or_default()), variables)
    }

    pub(crate) fn resource(self) -> &'static FluentResource {
        &self.locale().resource
    }

    /// Gives one of the `language-` messages, which are plain lines, without parsing the file.
    pub(crate) fn describe(self, id: &str) -> &'static str {
        let mut lines = LOCALE_FILES[self.index].source.lines();
        lines.find_map(|line| line.strip_prefix(id)?.strip_prefix(" = ")).unwrap_or_default()
    }

    fn locale(self) -> &'static Locale {
        LOCALES[self.index].get_or_init(|| Locale::parse(&LOCALE_FILES[self.index]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_parses_and_has_each_message_once() {
        for file in LOCALE_FILES {
            let resource = FluentResource::try_new(file.source.to_owned());
            let resource =
                resource.unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", file.tag));
            let mut bundle = FluentBundle::new_concurrent(vec![file.tag.parse().unwrap()]);
            bundle.add_resource(resource).unwrap();
        }
    }

    #[test]
    fn the_language_follows_the_system_unless_one_is_chosen() {
        let choose = |chosen, system_tags: &[&str]| Language::choose(chosen, system_tags).tag();
        assert_eq!(choose(None, &["it-IT", "zh-CN", "en"]), "zh-Hans");
        for tag in ["zh-TW", "zh_HK.UTF-8", "zh-Hant-CN"] {
            assert_eq!(choose(None, &[tag]), "zh-Hant");
        }
        assert_eq!(choose(None, &["zh-Hans-HK"]), "zh-Hans");
        assert_eq!(choose(Some("xx"), &["C", ""]), "en");
        for language in Language::all() {
            assert_eq!(choose(Some(language.tag()), &["zh-CN", "ja"]), language.tag());
        }
    }

    #[test]
    fn a_language_is_described_as_its_parsed_file_has_it() {
        for language in Language::all() {
            for id in ["language-name", "language-system_tags"] {
                assert_eq!(language.describe(id), language.text(id));
            }
        }
    }

    #[test]
    fn a_count_takes_its_plural_and_is_written_plainly() {
        let games =
            |count: u32| Language::default().format("games-total", &[("count", count.into())]);
        assert_eq!([0, 1, 12345].map(games), ["0 games", "1 game", "12345 games"]);
    }
}
