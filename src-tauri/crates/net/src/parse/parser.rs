//! The parser's state, and the checks that all kinds of layer share.

use crate::source::{LoadError, TokenReader};

pub(super) type Result<T> = std::result::Result<T, LoadError>;

pub(super) fn unsupported(feature: impl Into<String>) -> LoadError {
    LoadError::Unsupported { feature: feature.into() }
}

pub(super) fn expect_channels(found: usize, expected: usize) -> Result<()> {
    if found == expected {
        return Ok(());
    }
    Err(LoadError::damaged(format!("a layer has {found} channels where {expected} fit")))
}

pub(super) struct Parser<'a> {
    pub(super) source: TokenReader<'a>,
    pub(super) version: u32,
    pub(super) blocks_left: usize,
    pub(super) weights_left: usize,
}

impl Parser<'_> {
    /// Reads the flags that files reserve from version `since` on. A set flag means a feature that
    /// Dipan lacks.
    pub(super) fn expect_unset_flags(
        &mut self,
        since: u32,
        count: usize,
        feature: &str,
    ) -> Result<()> {
        for _ in 0..if self.version >= since { count } else { 0 } {
            if self.source.number::<i64>()? != 0 {
                return Err(unsupported(feature));
            }
        }
        Ok(())
    }

    pub(super) fn flag(&mut self) -> Result<bool> {
        match self.source.number::<u8>()? {
            number @ 0..=1 => Ok(number == 1),
            number => Err(LoadError::damaged(format!("a switch is set to {number}"))),
        }
    }
}
