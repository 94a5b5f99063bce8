//! A file's text, of which only the part that is being parsed is in memory.

use std::borrow::Cow;
use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

use super::blocks::{Blocks, LOOKAHEAD_BYTES};
use super::name::TextEncoding;
use super::repair;
use crate::Warning;
use crate::error::Warnings;
use crate::syntax::count_line_ends;

/// Decodes a whole file. Valid UTF-8 is not copied.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    encoding: TextEncoding,
    warnings: &mut Warnings,
) -> io::Result<Cow<'a, str>> {
    if encoding.0 == UTF_8
        && let Ok(text) = str::from_utf8(bytes)
    {
        return Ok(text.trim_start_matches('\u{feff}').into());
    }
    let mut stream = TextStream::new(bytes, encoding, warnings)?;
    stream.discard_and_decode_more(0, usize::MAX, warnings)?;
    Ok(stream.text.into())
}

pub(crate) struct TextStream<Source> {
    blocks: Blocks<Source>,
    encoding: &'static Encoding,
    decoder: Decoder,
    text: String,
    /// The number of lines that have been dropped from the start of the text.
    lines_before: usize,
    is_complete: bool,
    is_damaged: bool,
}

impl<Source: Read> TextStream<Source> {
    /// Decodes the first block.
    pub(crate) fn new(
        source: Source,
        TextEncoding(encoding): TextEncoding,
        warnings: &mut Warnings,
    ) -> io::Result<Self> {
        let mut stream = TextStream {
            blocks: Blocks::new(source)?,
            encoding,
            decoder: encoding.new_decoder_with_bom_removal(),
            text: String::new(),
            lines_before: 0,
            is_complete: false,
            is_damaged: false,
        };
        stream.decode_block(warnings)?;
        Ok(stream)
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn lines_before(&self) -> usize {
        self.lines_before
    }

    /// Whether the text reaches to the end of the file.
    pub(crate) fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(crate) fn bytes_read(&self) -> u64 {
        self.blocks.total
    }

    /// The length of the text that has enough after it to be parsed.
    pub(crate) fn len_before_lookahead(&self) -> usize {
        let lookahead = if self.is_complete { 0 } else { LOOKAHEAD_BYTES };
        self.text.floor_char_boundary(self.text.len().saturating_sub(lookahead))
    }

    /// Drops the text before `start`. It then decodes more, until the text is longer than `length`
    /// or the file ends.
    pub(crate) fn discard_and_decode_more(
        &mut self,
        start: usize,
        length: usize,
        warnings: &mut Warnings,
    ) -> io::Result<()> {
        self.lines_before += count_line_ends(&self.text[..start]);
        self.text.drain(..start);
        while !self.is_complete && self.text.len() <= length {
            self.decode_block(warnings)?;
        }
        Ok(())
    }

    fn decode_block(&mut self, warnings: &mut Warnings) -> io::Result<()> {
        let Blocks { bytes, is_last, .. } = &self.blocks;
        let (bytes, used) = repair::mend_double_byte_characters(
            bytes,
            self.blocks.len_before_lookahead(),
            self.encoding,
        );
        let capacity = self.decoder.max_utf8_buffer_length(bytes.len());
        let mut decoded = String::with_capacity(capacity.unwrap_or_default());
        let (_, _, had_errors) = self.decoder.decode_to_string(&bytes, &mut decoded, *is_last);
        self.text += &decoded;
        self.is_complete = *is_last;
        if had_errors && !self.is_damaged {
            self.is_damaged = true;
            let damage = self.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
            let line = self.lines_before + count_line_ends(&self.text[..damage]) + 1;
            warnings
                .add(|| Warning::DamagedText { encoding: self.encoding.name().to_owned(), line });
        }
        if self.is_complete { Ok(()) } else { self.blocks.advance(used) }
    }
}
