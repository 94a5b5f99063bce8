//! Splits SGF text into tokens. It knows no Go and never fails: unexpected text becomes a `Stray`.

/// The properties in which people and programs leave brackets unescaped.
const FREE_TEXT_PROPERTIES: [&str; 12] =
    ["C", "Comment", "GC", "N", "GN", "EV", "RO", "PC", "PB", "PW", "SO", "US"];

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
    /// How many `(` are open.
    depth: usize,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Tokens { text, offset: 0, name: None, depth: 0 }
    }

    /// How much of the text has been read, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.offset as f32 / self.text.len().max(1) as f32
    }

    pub(crate) fn leave_game(&mut self) {
        while self.depth > 0 && self.next().is_some() {}
    }

    /// The line that reading has reached, from 1.
    pub(crate) fn line(&self) -> usize {
        line_at(self.text, self.offset)
    }

    /// Skips titles and mail headers, up to and including the `(` that starts the next game.
    pub(crate) fn enter_game(&mut self) -> bool {
        while let Some(distance) = self.text[self.offset..].find('(') {
            self.offset += distance + 1;
            let rest = self.text[self.offset..].trim_start();
            // Some servers leave out the root's `;`.
            let after_name = rest.trim_start_matches(|c: char| c.is_ascii_uppercase());
            if rest.starts_with(';')
                || (after_name.len() < rest.len() && after_name.starts_with('['))
            {
                self.depth = 1;
                return true;
            }
        }
        false
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let rest = &self.text[self.offset..];
        let length = rest.bytes().position(|byte| !wanted(byte)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    /// Takes the value whose `[` is next, and tells whether it had a stray bracket. Returns `None`
    /// if the text ends inside it.
    fn take_value(&mut self) -> Option<(&'a str, bool)> {
        let rest = &self.text[self.offset + 1..];
        let first_end = closing_bracket(rest.as_bytes())?;
        let mut end = first_end;
        let is_free_text = self.name.is_some_and(|name| FREE_TEXT_PROPERTIES.contains(&name));
        while is_free_text && let Some(more) = continued_text_length(&rest.as_bytes()[end + 1..]) {
            end += 1 + more;
        }
        self.offset += end + 2;
        Some((&rest[..end], end > first_end))
    }

    fn peek_past_space(&mut self) -> Option<u8> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        self.text.as_bytes().get(self.offset).copied()
    }

    fn skip_to_end(&mut self) -> Option<Token<'a>> {
        self.offset = self.text.len();
        None
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        if self.peek_past_space()?.is_ascii_alphabetic() {
            self.name = Some(self.take_while(|byte| byte.is_ascii_alphanumeric()));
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
            b'(' => {
                self.depth += 1;
                Token::Open
            }
            b')' => {
                self.depth = self.depth.saturating_sub(1);
                Token::Close
            }
            b';' => Token::Node,
            _ => Token::Stray,
        };
        self.offset += self.text[self.offset..].chars().next().map_or(0, char::len_utf8);
        self.name = None;
        Some(token)
    }
}

fn closing_bracket(text: &[u8]) -> Option<usize> {
    let mut escaped = false;
    text.iter().position(|&byte| {
        let closes = byte == b']' && !escaped;
        escaped = byte == b'\\' && !escaped;
        closes
    })
}

/// The distance to the next `]`, if `rest` continues the same text rather than the SGF.
fn continued_text_length(rest: &[u8]) -> Option<usize> {
    if follows_a_value(rest) {
        return None;
    }
    let length = closing_bracket(rest)?;
    let opens_property = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1] == b'[';
    (!rest[..length].windows(2).any(opens_property)).then_some(length)
}

/// Whether `rest` looks like SGF after a `]`: any of `;()`, and then a property or the end.
pub(crate) fn follows_a_value(rest: &[u8]) -> bool {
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

/// The line number at `offset`, counted from 1, for any kind of line end.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    let ends = |end| text.as_bytes()[..offset].iter().filter(|&&byte| byte == end).count();
    1 + ends(b'\n').max(ends(b'\r'))
}
