//! Reads the formats of three Go servers: Tygem's GIB, WBaduk's NGF and Pandanet's UGF.

mod game;
mod gib;
mod ngf;
mod ugf;

use self::game::ServerGame;
use crate::error::Warnings;
use crate::{ReadError, Record};

/// A format is told by this many bytes at the start of the text.
const HEAD_BYTES: usize = 1 << 16;

#[derive(Clone, Copy)]
pub(crate) enum ServerFormat {
    Ugf,
    Gib,
    Ngf,
}

impl ServerFormat {
    /// Returns `None` for SGF, and for text that is no record.
    pub(crate) fn of(text: &str) -> Option<ServerFormat> {
        let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
        // SGF is ruled out first, since one of its comments might quote another format.
        if head
            .trim_start()
            .strip_prefix('(')
            .is_some_and(|rest| rest.trim_start().starts_with(';'))
        {
            return None;
        }
        let fits = |format: &ServerFormat| format.parse(head, &mut Warnings::default()).is_some();
        [ServerFormat::Ugf, ServerFormat::Gib, ServerFormat::Ngf].into_iter().find(fits)
    }

    pub(crate) fn read(self, text: &str, warnings: &mut Warnings) -> Result<Record, ReadError> {
        self.parse(text, warnings).ok_or(ReadError::NotARecord)??.into_record(warnings)
    }

    fn parse<'a>(
        self,
        text: &'a str,
        warnings: &mut Warnings,
    ) -> Option<Result<ServerGame<'a>, ReadError>> {
        match self {
            ServerFormat::Ugf => ugf::read(text, warnings),
            ServerFormat::Gib => gib::read(text, warnings).map(Ok),
            ServerFormat::Ngf => ngf::read(text, warnings).map(Ok),
        }
    }
}
