//! What servers, programs and people call the rules.

use std::fmt;
use std::str::FromStr;

use super::{Rulebook, katago};

pub(super) struct Named {
    pub(super) book: Rulebook,
    id: &'static str,
    /// Other names, as [`plain`] leaves them.
    aliases: &'static str,
}

pub(super) const NAMED: [Named; 7] = [
    Named {
        book: Rulebook::CHINESE,
        id: "chinese",
        aliases: "cn chn china chineseogs chinesekgs area 中国 中國 数子 數子 중국",
    },
    Named {
        book: Rulebook::JAPANESE,
        id: "japanese",
        aliases: "jp jpn jap japan territory 日本 日韩 日韓 数目 數目 일본",
    },
    Named {
        book: Rulebook::KOREAN, id: "korean", aliases: "kr ko kor korea 韩国 韓國 韓国 한국"
    },
    Named {
        book: Rulebook::AGA,
        id: "aga",
        aliases: "american bga british ffg french française francaise 美国 美國",
    },
    Named {
        book: Rulebook::NEW_ZEALAND,
        id: "new-zealand",
        aliases: "nz 新西兰 紐西蘭 ニュージーランド 뉴질랜드",
    },
    Named {
        book: Rulebook::ING, id: "ing", aliases: "goe inggoe sst ingsst 应氏 應氏 応氏 응씨"
    },
    Named { book: Rulebook::TROMP_TAYLOR, id: "tromp-taylor", aliases: "tt" },
];

/// Words for "rules", which may stand before or after a name.
const RULES: [&str; 11] =
    ["ruleset", "rules", "rule", "règles", "règle", "规则", "規則", "ルール", "규칙", "룰", "式"];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rules; there are {}, or KataGo's string or JSON", NAMED.map(|it| it.id).join(", "))]
#[non_exhaustive]
pub struct UnknownRules;

impl Rulebook {
    /// The closest to rules that Dipan cannot follow to the letter, if their text gives a clue.
    pub fn nearest(text: &str) -> Option<Rulebook> {
        let by_word = || text.split(|it: char| !it.is_alphanumeric()).find_map(by_name);
        text.parse().ok().or_else(|| Some(katago::read(text)?.nearest)).or_else(by_word)
    }

    /// `None` for one that has no name.
    pub fn id(self) -> Option<&'static str> {
        NAMED.iter().find(|named| named.book == self).map(|named| named.id)
    }

    /// For SGF's `RU`.
    pub fn title(self) -> String {
        self.title.map_or_else(|| self.to_katago(), str::to_owned)
    }
}

impl FromStr for Rulebook {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Rulebook, UnknownRules> {
        let described = || katago::read(text).filter(|it| it.is_exact).map(|it| it.nearest);
        by_name(text).or_else(described).ok_or(UnknownRules)
    }
}

impl fmt::Display for Rulebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.id() {
            Some(id) => f.write_str(id),
            None => f.write_str(&self.to_katago()),
        }
    }
}

impl TryFrom<String> for Rulebook {
    type Error = UnknownRules;

    fn try_from(text: String) -> Result<Rulebook, UnknownRules> {
        text.parse()
    }
}

impl From<Rulebook> for String {
    fn from(book: Rulebook) -> String {
        book.to_string()
    }
}

fn by_name(text: &str) -> Option<Rulebook> {
    let name = plain(text);
    let goes_by = |it: &&Named| {
        it.id.chars().filter(|&letter| letter != '-').eq(name.chars())
            || it.aliases.split(' ').any(|alias| alias == name)
    };
    NAMED.iter().find(goes_by).map(|named| named.book)
}

/// Letters and digits alone, in lower case and without a word for "rules".
fn plain(text: &str) -> String {
    let letters: String = text.to_lowercase().chars().filter(|it| it.is_alphanumeric()).collect();
    let rest = |word: &&str| letters.strip_suffix(word).or(letters.strip_prefix(word));
    RULES.iter().find_map(rest).unwrap_or(&letters).to_owned()
}
