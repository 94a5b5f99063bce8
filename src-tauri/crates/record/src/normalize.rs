//! Puts a node's properties into the form that FF[4] asks for: each name once.

use std::collections::HashMap;

use crate::dialects::FOX_APP_NAME;
use crate::error::{Warnings, excerpt};
use crate::node::Property;
use crate::{Node, Warning};

const COMMENTS: [&str; 2] = ["C", "GC"];
const SINGLE_VALUED: [&str; 25] = [
    "AN", "AP", "BL", "BR", "BT", "CP", "DT", "EV", "GN", "HA", "KM", "MN", "N", "OT", "PB", "PC",
    "PL", "PW", "RE", "RO", "RU", "TM", "WL", "WR", "WT",
];

impl Node {
    /// Merges repeated properties. Lists and comments are joined, and a single-valued property
    /// keeps its first nonempty value.
    pub(crate) fn normalize(&mut self, warnings: &mut Warnings) {
        self.modernise_marks();
        if self.properties.len() < 2 {
            return;
        }
        let mut group_indexes: HashMap<Box<str>, usize> = HashMap::new();
        let mut groups: Vec<Vec<Property>> = Vec::new();
        for property in self.properties.drain(..) {
            let index = *group_indexes.entry(property.name.clone()).or_insert(groups.len());
            groups.resize_with(groups.len().max(index + 1), Vec::new);
            groups[index].push(property);
        }
        for mut group in groups {
            let name = group[0].name.clone();
            let values = || {
                group
                    .iter()
                    .map(|property| &*property.value)
                    .filter(|value| !value.trim().is_empty())
            };
            let value = if group.len() == 1
                || (&*name == "AP" && values().any(|value| value == FOX_APP_NAME))
            {
                None
            } else if COMMENTS.contains(&&*name) {
                Some(values().collect::<Vec<_>>().join("\n"))
            } else if SINGLE_VALUED.contains(&&*name) {
                let first = values().next().unwrap_or_default();
                for other in values().filter(|&other| other != first) {
                    warnings.add(|| Warning::Repeated {
                        property: name.to_string(),
                        value: excerpt(other),
                    });
                }
                Some(first.to_owned())
            } else {
                None
            };
            match value {
                Some(value) => self.properties.push(Property { name, value: value.into() }),
                None => self.properties.append(&mut group),
            }
        }
    }

    /// Converts old marks. Before FF[4], `M` was a cross and `L` labelled its points A, B, C.
    /// Online-Go.com wrote a cross as `XX`.
    fn modernise_marks(&mut self) {
        let mut letters = ('A'..='Z').cycle();
        for Property { name, value } in &mut self.properties {
            if value.len() != 2 || !value.bytes().all(|byte| byte.is_ascii_lowercase()) {
                continue;
            }
            if matches!(&**name, "M" | "XX") {
                *name = "MA".into();
            } else if &**name == "L" {
                *name = "LB".into();
                *value = format!("{value}:{}", letters.next().unwrap_or('A')).into();
            }
        }
    }
}
