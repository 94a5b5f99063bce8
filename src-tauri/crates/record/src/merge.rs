//! Merges two versions of one record, so that nothing is lost that either has.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use crate::{Node, Record};

/// A node may have many of these marks, so both versions' marks are kept.
const MARKS: [&str; 8] = ["CR", "SQ", "TR", "MA", "LB", "AR", "LN", "SL"];

impl Node {
    /// Gives a text that is the same for two nodes with the same move and the same values of the
    /// named properties.
    pub fn merge_key(&self, names: &[&str]) -> String {
        let values: BTreeSet<_> =
            self.normalized_properties().filter(|(name, _)| names.contains(name)).collect();
        format!("{:?} {values:?}", self.played)
    }

    /// Returns whether this node has changed.
    fn absorb(&mut self, other: &Node, precedence: Ordering) -> bool {
        if self == other {
            return false;
        }
        let mut is_changed = false;
        for (name, theirs) in other.values_by_property() {
            let own = self.values_by_property().remove(name).unwrap_or_default();
            let prefers_own = precedence.then(own.cmp(&theirs)).is_ge() && !own.is_empty();
            let values: Vec<String> = match name {
                _ if theirs.is_subset(&own) => continue,
                "C" | "GC" if prefers_own => vec![joined_comments(&own, &theirs)],
                "C" | "GC" => vec![joined_comments(&theirs, &own)],
                _ if MARKS.contains(&name) => own.union(&theirs).cloned().collect(),
                _ if prefers_own => continue,
                _ => theirs.into_iter().collect(),
            };
            if !values.iter().eq(&own) {
                self.set_values(name, values.iter().map(|text| crate::value::escape(text)));
                is_changed = true;
            }
        }
        is_changed
    }

    fn values_by_property(&self) -> BTreeMap<&str, BTreeSet<String>> {
        let mut properties = BTreeMap::<_, BTreeSet<_>>::new();
        for (name, text) in self.normalized_properties() {
            properties.entry(name).or_default().insert(text);
        }
        properties
    }
}

impl Record {
    /// Adds the variations, comments, marks and information that only `other` has, and returns
    /// whether there were any. Nodes match by their [`merge_key`](Node::merge_key). Where two values
    /// conflict, `precedence` compares this record with the other, and the greater one's value holds.
    pub fn absorb(&mut self, other: &Record, step_names: &[&str], precedence: Ordering) -> bool {
        let mut is_changed = false;
        let mut pairs = vec![(Record::ROOT, Record::ROOT)];
        while let Some((id, other_id)) = pairs.pop() {
            is_changed |= self[id].absorb(&other[other_id], precedence);
            let mut unmatched = HashMap::<_, VecDeque<_>>::new();
            for &child in self.children(id) {
                unmatched.entry(self[child].merge_key(step_names)).or_default().push_back(child);
            }
            for &child in other.children(other_id) {
                let same = unmatched.get_mut(&other[child].merge_key(step_names));
                let own = same.and_then(VecDeque::pop_front).unwrap_or_else(|| {
                    is_changed = true;
                    self.add(id, other[child].clone())
                });
                pairs.push((own, child));
            }
        }
        is_changed
    }

    /// Whether every move of `other`'s main line is in this record, in some variation.
    pub fn contains_main_line_of(&self, other: &Record) -> bool {
        let mut ends = vec![Record::ROOT];
        other.main_line().skip(1).all(|id| {
            let children = ends.iter().flat_map(|&end| self.children(end)).copied();
            ends = children.filter(|&child| self[child].played == other[id].played).collect();
            !ends.is_empty()
        })
    }
}

/// Keeps every paragraph of both, unless it is only a part of another.
fn joined_comments(first: &BTreeSet<String>, second: &BTreeSet<String>) -> String {
    let [first, second] = [first, second].map(|texts| texts.iter().cloned().collect::<String>());
    if second.contains(&first) {
        return second;
    }
    let missing = second.split("\n\n").filter(|paragraph| !first.contains(paragraph));
    std::iter::once(first.as_str()).chain(missing).collect::<Vec<_>>().join("\n\n")
}
