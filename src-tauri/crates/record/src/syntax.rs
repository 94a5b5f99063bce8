//! Splits SGF text into tokens. It knows no Go and never fails: unexpected text becomes a `Stray`.

use std::borrow::Cow;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value, still escaped. A list gives one token for each of its values.
    Property {
        name: &'a str,
        value: &'a str,
        /// Whether the value holds a `]` that is not escaped.
        has_stray_bracket: bool,
    },
    Stray,
}

pub(crate) struct Tokens<'a> {
    text: &'a str,
    offset: usize,
    /// The property that a further `[` would add a value to.
    name: Option<&'a str>,
}

impl<'a> Tokens<'a> {
    /// The `offset` must be just after a `(`, `)` or `;`.
    pub(crate) fn new(text: &'a str, offset: usize) -> Self {
        Tokens { text, offset, name: None }
    }

    pub(crate) fn offset(&self) -> usize {
        self.offset
    }

    /// The line that reading has reached, from 1.
    pub(crate) fn line(&self) -> usize {
        count_line_ends(&self.text[..self.offset]) + 1
    }

    #[inline]
    fn take_name(&mut self) -> &'a str {
        let start = self.offset;
        while self.text.as_bytes().get(self.offset).is_some_and(u8::is_ascii_alphanumeric) {
            self.offset += 1;
        }
        &self.text[start..self.offset]
    }

    /// Takes the value whose `[` is next, and tells whether it had a stray bracket. Returns `None`
    /// if the text ends inside it.
    #[inline]
    fn take_value(&mut self) -> Option<(&'a str, bool)> {
        let rest = &self.text[self.offset + 1..];
        let first_end = closing_bracket(rest.as_bytes())?;
        let mut end = first_end;
        let is_free_text = self.name.is_some_and(holds_free_text);
        while is_free_text && let Some(more) = continued_text_length(&rest.as_bytes()[end + 1..]) {
            end += 1 + more;
        }
        self.offset += end + 2;
        Some((&rest[..end], end > first_end))
    }

    #[inline]
    fn peek_past_space(&mut self) -> Option<u8> {
        loop {
            let byte = *self.text.as_bytes().get(self.offset)?;
            if !byte.is_ascii_whitespace() {
                return Some(byte);
            }
            self.offset += 1;
        }
    }

    fn skip_to_end(&mut self) -> Option<Token<'a>> {
        self.offset = self.text.len();
        None
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        if self.peek_past_space()?.is_ascii_alphabetic() {
            self.name = Some(self.take_name());
            if self.peek_past_space()? != b'[' {
                self.name = None;
                return Some(Token::Stray);
            }
        }
        let token = match self.peek_past_space()? {
            b'[' => {
                let Some((value, has_stray_bracket)) = self.take_value() else {
                    return self.skip_to_end();
                };
                let property = |name| Token::Property { name, value, has_stray_bracket };
                return Some(self.name.map_or(Token::Stray, property));
            }
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => Token::Stray,
        };
        self.offset = self.text.ceil_char_boundary(self.offset + 1);
        self.name = None;
        Some(token)
    }
}

/// Whether people and programs leave brackets unescaped in this property.
fn holds_free_text(name: &str) -> bool {
    matches!(
        name,
        "C" | "Comment" | "GC" | "N" | "GN" | "EV" | "RO" | "PC" | "PB" | "PW" | "SO" | "US"
    )
}

#[inline]
fn closing_bracket(text: &[u8]) -> Option<usize> {
    let mut offset = 0;
    loop {
        match text.get(offset)? {
            b']' => return Some(offset),
            b'\\' => offset += 2,
            _ => offset += 1,
        }
    }
}

/// The distance to the next `]`, if `rest` continues the same text rather than the SGF.
fn continued_text_length(rest: &[u8]) -> Option<usize> {
    if looks_like_sgf_after_value(rest) {
        return None;
    }
    let length = closing_bracket(rest)?;
    let opens_property = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1] == b'[';
    (!rest[..length].windows(2).any(opens_property)).then_some(length)
}

/// Whether `rest` looks like SGF after a `]`: any of `;()`, and then a property or the end.
pub(crate) fn looks_like_sgf_after_value(rest: &[u8]) -> bool {
    let is_structure = |byte: &u8| byte.is_ascii_whitespace() || b";()".contains(byte);
    let (structure, rest) =
        rest.split_at(rest.iter().take_while(|byte| is_structure(byte)).count());
    let (name, rest) =
        rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count());
    // Any text may follow the tree's last `)` on a new line.
    let ends_tree = structure.windows(2).any(|pair| matches!(pair, b")\n" | b")\r"));
    let is_capitals = name.iter().all(u8::is_ascii_uppercase);
    let next = if is_capitals { rest.trim_ascii_start() } else { rest };
    ends_tree || next.first().map_or(is_capitals, |&byte| byte == b'[')
}

/// Skips titles and mail headers, and gives the offset after the `(` that starts the next game.
pub(crate) fn offset_after_game_opening(text: &str, mut offset: usize) -> Option<usize> {
    loop {
        offset += text[offset..].find('(')? + 1;
        let rest = text[offset..].trim_start();
        // Some servers leave out the root's `;`.
        let after_name = rest.trim_start_matches(|c: char| c.is_ascii_uppercase());
        if rest.starts_with(';') || (after_name.len() < rest.len() && after_name.starts_with('[')) {
            return Some(offset);
        }
    }
}

/// The number of line ends, of any kind.
pub(crate) fn count_line_ends(text: &str) -> usize {
    text.matches('\n').count().max(text.matches('\r').count())
}

/// Old files pad names with lower-case letters: `AddBlack` is `AB`.
#[inline]
pub(crate) fn short_name(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return name.into();
    }
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { name.to_ascii_uppercase().into() } else { capitals.into() }
}
