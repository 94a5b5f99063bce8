//! Reads the formats of three Go servers: Tygem's GIB, WBaduk's NGF and Pandanet's UGF.

mod game;
mod gib;
mod ngf;
mod ugf;

use crate::error::Warnings;
use crate::{ReadError, Record};

/// Reads a GIB, NGF or UGF game, or returns `None` if the text is in none of these formats.
pub(crate) fn read(text: &str, warnings: &mut Warnings) -> Option<Result<Record, ReadError>> {
    // SGF is ruled out first, since one of its comments might quote another format.
    if text.trim_start().strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';')) {
        return None;
    }
    let game = ugf::read(text, warnings)
        .or_else(|| gib::read(text, warnings).or_else(|| ngf::read(text, warnings)).map(Ok))?;
    Some(game.and_then(|game| game.into_record(warnings)))
}
