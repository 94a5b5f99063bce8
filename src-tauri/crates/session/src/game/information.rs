//! Changing what a record says of its game: names, date, result, rules and komi.

use dipan_record::{BadDate, Details, Record, standard_date, standard_result};
use dipan_rules::{Komi, Rules};
use dipan_store::save_format::{Event, VoidReason};

use super::Game;
use super::patch::{Patch, ReversibleEdit};
use crate::error::SessionError;

/// An error message quotes at most this many characters of what the user typed.
const MOST_QUOTED_CHARS: usize = 40;

impl Game {
    /// Without `rules`, the record keeps its own.
    pub(super) fn edit_details(
        &mut self,
        typed: Details,
        rules: Option<Rules>,
        komi: f32,
    ) -> Result<Option<ReversibleEdit>, SessionError> {
        let komi = Komi::new(komi).map_err(|_| SessionError::BadKomi { limit: Komi::LIMIT })?;
        let details = standardize_date_and_result(typed, &self.record.details())?;
        let old = self.record.rules();
        let is_changed =
            komi != old.komi || rules.is_some_and(|new| Some(new) != self.record.named_rules());
        let new = Rules { komi, handicap: old.handicap, ..rules.unwrap_or(old) };
        Ok(self.set_details(details, is_changed.then_some(new)))
    }

    pub(crate) fn rename(&mut self, name: String) -> Option<ReversibleEdit> {
        let mut details = self.record.details();
        details.name = name;
        self.set_details(details, None)
    }

    /// Sets the game's information. If the game ended in Dipan, a typed result replaces that ending
    /// too.
    fn set_details(
        &mut self,
        details: Details,
        new_rules: Option<Rules>,
    ) -> Option<ReversibleEdit> {
        let (mut root, mut patches) = (self.root_only_record(), Vec::new());
        root.set_details(details);
        if let Some(ending) = self.ending().filter(|_| root.outcome() != self.record.outcome()) {
            if root.details().result.is_empty() {
                root.set_outcome(Some(ending));
            }
            let mut end = self.record[self.played.head].clone();
            Event::End(root.outcome().unwrap_or(ending)).write(&mut end);
            patches.push(Patch::Remark(self.played.head, end));
        }
        if let Some(rules) = new_rules {
            root.set_rules(rules);
            self.void_pending_rating(VoidReason::Edit);
            patches.push(Patch::Node(Record::ROOT, root[Record::ROOT].clone()));
        } else if root[Record::ROOT] != self.record[Record::ROOT] {
            patches.push(Patch::Remark(Record::ROOT, root[Record::ROOT].clone()));
        }
        (!patches.is_empty()).then(|| self.commit(patches, self.cursor()))
    }

    /// Makes a record that holds only a copy of the root node.
    pub(super) fn root_only_record(&self) -> Record {
        let mut root = Record::new(self.record.size());
        root[Record::ROOT] = self.record[Record::ROOT].clone();
        root
    }
}

/// Rewrites a newly typed date and result in SGF's form. Values that the file came with stay as
/// they are.
fn standardize_date_and_result(mut typed: Details, old: &Details) -> Result<Details, SessionError> {
    let is_new = |text: &str, old: &str| !text.trim().is_empty() && text.trim() != old;
    let quote = |text: &str| text.trim().chars().take(MOST_QUOTED_CHARS).collect();
    if is_new(&typed.date, &old.date) {
        typed.date = standard_date(&typed.date).map_err(|cause| match cause {
            BadDate::Ambiguous => SessionError::AmbiguousDate { text: quote(&typed.date) },
            _ => SessionError::BadDate { text: quote(&typed.date) },
        })?;
    }
    if is_new(&typed.result, &old.result) {
        let unknown = SessionError::BadResult { text: quote(&typed.result) };
        typed.result = standard_result(&typed.result).ok_or(unknown)?;
    }
    Ok(typed)
}
