//! SGF text to tokens. It knows no Go and never fails: what fits nowhere is a `Stray`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open,
    Close,
    Node,
    /// One value, still escaped. A list gives one token for each of its values.
    Property {
        name: &'a str,
        value: &'a str,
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
    pub(crate) fn new(text: &'a str) -> Self {
        Tokens { text, offset: 0, name: None }
    }

    /// The line that reading has reached, from 1.
    pub(crate) fn line(&self) -> usize {
        1 + self.text.as_bytes()[..self.offset].iter().filter(|&&byte| byte == b'\n').count()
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

    /// Takes the value whose `[` is next, or gives `None` if the text ends inside it.
    fn take_value(&mut self) -> Option<&'a str> {
        let rest = &self.text[self.offset + 1..];
        let mut escaped = false;
        let length = rest.bytes().position(|byte| {
            let closes = byte == b']' && !escaped;
            escaped = byte == b'\\' && !escaped;
            closes
        })?;
        self.offset += length + 2;
        Some(&rest[..length])
    }

    fn peek_past_space(&mut self) -> Option<u8> {
        self.take_while(|byte| byte.is_ascii_whitespace());
        self.text.as_bytes().get(self.offset).copied()
    }

    fn end_here(&mut self) -> Option<Token<'a>> {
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
                let Some(value) = self.take_value() else { return self.end_here() };
                return Some(
                    self.name.map_or(Token::Stray, |name| Token::Property { name, value }),
                );
            }
            b'(' => Token::Open,
            b')' => Token::Close,
            b';' => Token::Node,
            _ => Token::Stray,
        };
        self.offset += self.text[self.offset..].chars().next().map_or(0, char::len_utf8);
        self.name = None;
        Some(token)
    }
}
