//! Rules as KataGo spells them out: `koSIMPLEscoreAREAtaxNONEsui0whbN`, or the same as JSON.

use serde_json::{Map, Value};

use super::presets::{Compensation, KoRule, Rules, Scoring};

pub(super) struct ParsedRules {
    pub(super) nearest: Rules,
    /// Whether `nearest` is exactly what was described. Dipan has no button and no group tax.
    pub(super) is_exact: bool,
}

/// Each key's name in JSON and in the compact string. `komi` must be tried before `ko`.
const KEYS: [[&str; 2]; 8] = [
    ["komi", "komi"],
    ["ko", "ko"],
    ["scoring", "score"],
    ["tax", "tax"],
    ["suicide", "sui"],
    ["hasbutton", "button"],
    ["whitehandicapbonus", "whb"],
    ["friendlypassok", "fpok"],
];

/// Parses KataGo's rules. Missing keys take their Tromp-Taylor values.
pub(super) fn read(text: &str) -> Option<ParsedRules> {
    let text = text.trim().to_lowercase();
    let settings = if text.starts_with('{') { parse_json(&text)? } else { parse_compact(&text)? };
    let (mut rules, mut tax, mut has_button) = (Rules::TROMP_TAYLOR, "none", false);
    for (key, value) in &settings {
        match (*key, value.as_str()) {
            ("ko", "simple") => rules.ko = KoRule::Simple,
            ("ko", "positional") => rules.ko = KoRule::Positional,
            ("ko", "situational") => rules.ko = KoRule::Situational,
            ("score", "area") => rules.scoring = Scoring::Area,
            ("score", "territory") => rules.scoring = Scoring::Territory,
            ("tax", kind @ ("none" | "seki" | "all")) => tax = kind,
            ("sui", flag) => rules.allows_suicide = parse_flag(flag)?,
            ("button", flag) => has_button = parse_flag(flag)?,
            ("whb", "0") => rules.compensation = Compensation::None,
            ("whb", "n") => rules.compensation = Compensation::EachStone,
            ("whb", "n-1") => rules.compensation = Compensation::AllButOne,
            ("fpok" | "komi", _) => {}
            _ => return None,
        }
    }
    let unnamed = Rules { sgf_name: None, ..rules }.for_even_game();
    // KataGo's keys cannot express that Black wins ties, so Ing's rules are never matched.
    let mut named = Rules::PRESETS.into_iter().filter(|preset| !preset.black_wins_ties);
    Some(ParsedRules {
        nearest: named.find(|preset| preset.to_katago() == unnamed.to_katago()).unwrap_or(unnamed),
        is_exact: !has_button && tax.eq_ignore_ascii_case(rules.tax()),
    })
}

impl Rules {
    pub fn to_katago(self) -> String {
        let ko = match self.ko {
            KoRule::Simple => "SIMPLE",
            KoRule::Positional => "POSITIONAL",
            KoRule::Situational => "SITUATIONAL",
        };
        let score = if self.scoring == Scoring::Area { "AREA" } else { "TERRITORY" };
        let bonus = match self.compensation {
            Compensation::None => "0",
            Compensation::EachStone => "N",
            Compensation::AllButOne => "N-1",
        };
        format!("ko{ko}score{score}tax{}sui{}whb{bonus}", self.tax(), u8::from(self.allows_suicide))
    }

    /// KataGo's `tax`: territory scoring gives nothing for an eye in seki.
    fn tax(self) -> &'static str {
        if self.scoring == Scoring::Area { "NONE" } else { "SEKI" }
    }
}

fn parse_flag(flag: &str) -> Option<bool> {
    flag.parse().ok().or(["0", "1"].contains(&flag).then_some(flag == "1"))
}

fn parse_json(text: &str) -> Option<Vec<(&'static str, String)>> {
    let setting = |(name, value): (String, Value)| {
        let [_, key] = KEYS.into_iter().find(|names| names.contains(&name.as_str()))?;
        Some((key, value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
    };
    let object: Map<String, Value> = serde_json::from_str(text).ok()?;
    object
        .into_iter()
        .map(setting)
        .collect::<Option<Vec<_>>>()
        .filter(|settings| !settings.is_empty())
}

/// Splits the compact string into keys and values. A value ends where the next key begins.
fn parse_compact(mut text: &str) -> Option<Vec<(&'static str, String)>> {
    fn split_leading_key(text: &str) -> Option<(&'static str, &str)> {
        KEYS.iter().find_map(|&[long, key]| {
            Some((key, text.strip_prefix(long).or(text.strip_prefix(key))?))
        })
    }
    let mut settings = Vec::new();
    while settings.len() < KEYS.len() {
        let (key, rest) = split_leading_key(text)?;
        let next = rest.char_indices().find(|&(at, _)| split_leading_key(&rest[at..]).is_some());
        let (value, rest) = rest.split_at(next.map_or(rest.len(), |(at, _)| at));
        settings.push((key, value.trim().to_owned()));
        if rest.is_empty() {
            return Some(settings);
        }
        text = rest;
    }
    None
}
