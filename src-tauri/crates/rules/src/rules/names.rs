//! What servers, programs and people call the rules.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::katago;
use super::presets::Rules;

struct RulesNames {
    rules: Rules,
    id: &'static str,
    /// Other names, in the form that [`normalize`] gives.
    aliases: &'static str,
}

const NAMES: [RulesNames; 7] = [
    RulesNames {
        rules: Rules::CHINESE,
        id: "chinese",
        aliases: "cn chn china chineseogs chinesekgs area 中国 中國 数子 數子 중국",
    },
    RulesNames {
        rules: Rules::JAPANESE,
        id: "japanese",
        aliases: "jp jpn jap japan territory 日本 日韩 日韓 数目 數目 일본",
    },
    RulesNames {
        rules: Rules::KOREAN,
        id: "korean",
        aliases: "kr ko kor korea 韩国 韓國 韓国 한국",
    },
    RulesNames {
        rules: Rules::AGA,
        id: "aga",
        aliases: "american bga british ffg french française francaise 美国 美國",
    },
    RulesNames {
        rules: Rules::NEW_ZEALAND,
        id: "new-zealand",
        aliases: "nz 新西兰 紐西蘭 ニュージーランド 뉴질랜드",
    },
    RulesNames {
        rules: Rules::ING,
        id: "ing",
        aliases: "goe inggoe sst ingsst 应氏 應氏 応氏 응씨",
    },
    RulesNames { rules: Rules::TROMP_TAYLOR, id: "tromp-taylor", aliases: "tt" },
];

/// Words for "rules", which may stand before or after a name.
const WORDS_FOR_RULES: [&str; 11] =
    ["ruleset", "rules", "rule", "règles", "règle", "规则", "規則", "ルール", "규칙", "룰", "式"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules; there are {}, or KataGo's string or JSON", NAMES.map(|names| names.id).join(", "))]
pub struct UnknownRules;

impl Rules {
    /// The supported rules that come closest to those in `text`, if it names or describes any.
    pub fn nearest(text: &str) -> Option<Rules> {
        let by_word = || text.split(|letter: char| !letter.is_alphanumeric()).find_map(by_name);
        text.parse().ok().or_else(|| Some(katago::read(text)?.nearest)).or_else(by_word)
    }

    /// The name of a preset, such as `new-zealand`.
    pub fn id(self) -> Option<&'static str> {
        NAMES.iter().find(|named| named.rules == self.for_even_game()).map(|named| named.id)
    }

    /// The text for SGF's `RU`.
    pub fn to_sgf(self) -> String {
        self.sgf_name.map_or_else(|| self.to_katago(), str::to_owned)
    }
}

impl FromStr for Rules {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Rules, UnknownRules> {
        let described = || katago::read(text).filter(|read| read.is_exact).map(|read| read.nearest);
        by_name(text).or_else(described).ok_or(UnknownRules)
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id() {
            Some(id) => f.write_str(id),
            None => f.write_str(&self.to_katago()),
        }
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

fn by_name(text: &str) -> Option<Rules> {
    let name = normalize(text);
    let has_name = |names: &&RulesNames| {
        names.id.chars().filter(|&letter| letter != '-').eq(name.chars())
            || names.aliases.split(' ').any(|alias| alias == name)
    };
    NAMES.iter().find(has_name).map(|named| named.rules)
}

/// Letters and digits alone, in lower case and without a word for "rules".
fn normalize(text: &str) -> String {
    let letters: String =
        text.to_lowercase().chars().filter(|letter| letter.is_alphanumeric()).collect();
    let rest = |word: &&str| letters.strip_suffix(word).or(letters.strip_prefix(word));
    WORDS_FOR_RULES.iter().find_map(rest).unwrap_or(&letters).to_owned()
}
