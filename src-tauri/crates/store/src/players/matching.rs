//! Which player a name in a record or a file may mean.

use std::collections::BTreeSet;

use super::{Player, Players};
use crate::library::folded;

impl Players {
    /// Finds the one player whose name has all the words of this one, or lies within it. Case,
    /// accents and the order of the words do not matter. Where two could be meant, it gives neither.
    pub fn suggested_for(&self, name: &str) -> Option<&Player> {
        let wanted = words_of(name);
        let named = self.not_removed().map(|player| (player, words_of(&player.name)));
        let mut fitting: Vec<_> = named
            .filter(|(_, words)| {
                !words.is_empty()
                    && !wanted.is_empty()
                    && (words.is_subset(&wanted) || wanted.is_subset(words))
            })
            .collect();
        // "Ann Smith" does not mean "Ann" if there is an Ann Smith.
        if fitting.iter().any(|(_, words)| *words == wanted) {
            fitting.retain(|(_, words)| words.len() >= wanted.len());
        }
        let [(player, _)] = fitting[..] else { return None };
        Some(player)
    }
}

fn words_of(name: &str) -> BTreeSet<String> {
    let plain = folded(name);
    plain
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_suggested_only_where_one_player_fits_it() {
        let mut players = Players::default();
        for name in ["Ann", "Ann Smith", "Li Wei", "Li Wei", "Zoë", "小明"] {
            players.add_pupil(name).unwrap();
        }
        for (name, expected) in [
            ("SMITH, Ann", Some("Ann Smith")),
            ("zoe miller", Some("Zoë")),
            ("Li Wei 2", Some("Li Wei 2")),
            ("小明", Some("小明")),
            ("Li Wei", None),
            ("Ann", None),
            ("Annette", None),
            ("", None),
        ] {
            assert_eq!(
                players.suggested_for(name).map(|player| player.name.as_str()),
                expected,
                "{name}"
            );
        }
    }
}
