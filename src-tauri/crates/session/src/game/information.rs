//! Changing what a record says of its game: names, date, result, rules and komi.

use dipan_record::{BadDate, Details, Record, standard_date, standard_result};
use dipan_rules::{Komi, Rules};
use dipan_store::save_format::{Event, VoidReason};

use super::Game;
use super::patch::{Change, Patch};
use crate::error::SessionError;

/// Of a text that a refusal quotes.
const LONGEST_QUOTE: usize = 40;

impl Game {
    /// Without `rules`, the record keeps its own.
    pub(super) fn edit_details(
        &mut self,
        typed: Details,
        rules: Option<Rules>,
        komi: f32,
    ) -> Result<Option<Change>, SessionError> {
        let komi = Komi::new(komi).map_err(|_| SessionError::BadKomi { limit: Komi::LIMIT })?;
        let details = standard(typed, &self.record.details())?;
        let old = self.record.rules();
        let is_changed =
            komi != old.komi || rules.is_some_and(|new| Some(new) != self.record.named_rules());
        let new = Rules { komi, handicap: old.handicap, ..rules.unwrap_or(old) };
        Ok(self.set_details(details, is_changed.then_some(new)))
    }

    pub(crate) fn rename(&mut self, name: String) -> Option<Change> {
        let mut details = self.record.details();
        details.name = name;
        self.set_details(details, None)
    }

    /// A game that was ended here has one result, which a typed one replaces.
    fn set_details(&mut self, details: Details, new_rules: Option<Rules>) -> Option<Change> {
        let (mut root, mut patches) = (self.root_alone(), Vec::new());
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
            self.void_rating(VoidReason::Edit);
            patches.push(Patch::Node(Record::ROOT, root[Record::ROOT].clone()));
        } else if root[Record::ROOT] != self.record[Record::ROOT] {
            patches.push(Patch::Remark(Record::ROOT, root[Record::ROOT].clone()));
        }
        (!patches.is_empty()).then(|| self.commit(patches, self.cursor()))
    }

    /// A record of nothing but a copy of the root.
    pub(super) fn root_alone(&self) -> Record {
        let mut root = Record::new(self.record.size());
        root[Record::ROOT] = self.record[Record::ROOT].clone();
        root
    }
}

/// With the date and the result as SGF writes them. What a file came with may stay as it is.
fn standard(mut typed: Details, old: &Details) -> Result<Details, SessionError> {
    let is_new = |text: &str, old: &str| !text.trim().is_empty() && text.trim() != old;
    let quote = |text: &str| text.trim().chars().take(LONGEST_QUOTE).collect();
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
