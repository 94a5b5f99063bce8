//! Builds records from SGF tokens, within limits on size.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use dipan_rules::{Color, Position, Size};

use crate::error::{Warnings, excerpt};
use crate::node::Property;
use crate::syntax::{Token, Tokens};
use crate::{
    IllegalNode, Node, NodeId, ReadError, Record, TextEncoding, Warning, encoding, servers, value,
};

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub(crate) mebibytes: usize,
    pub(crate) nodes: usize,
}

const LIMITS: Limits = Limits { mebibytes: 64, nodes: 2_000_000 };
/// Saved games get higher limits, since a record grows by conversion to UTF-8 and by play.
pub(crate) const SAVED_FILE_LIMITS: Limits =
    Limits { mebibytes: 4 * LIMITS.mebibytes, nodes: 2 * LIMITS.nodes };

/// The games of one file.
#[derive(Debug)]
pub struct Collection {
    pub first: Record,
    pub others: Vec<Record>,
    /// The warnings for the whole file. Only the first game is checked for illegal moves.
    pub warnings: Vec<Warning>,
    pub encoding: TextEncoding,
}

impl Collection {
    pub fn records(&self) -> impl Iterator<Item = &Record> {
        std::iter::once(&self.first).chain(&self.others)
    }

    pub fn into_records(self) -> impl Iterator<Item = Record> {
        std::iter::once(self.first).chain(self.others)
    }

    pub fn to_sgf(&self) -> String {
        self.records().map(Record::to_sgf).collect()
    }
}

pub fn read_file(path: &Path) -> Result<Collection, ReadError> {
    read(&read_bytes(File::open(path))?)
}

/// Like [`read_file`], with the higher limits for files that Dipan has saved.
pub fn read_saved(path: &Path) -> Result<Collection, ReadError> {
    read_within(&SAVED_FILE_LIMITS.read_bytes(File::open(path))?, None, SAVED_FILE_LIMITS)
}

/// The content of a file that has just been opened, unless it is over the limit.
pub fn read_bytes(file: io::Result<File>) -> Result<Vec<u8>, ReadError> {
    LIMITS.read_bytes(file)
}

impl Limits {
    pub(crate) fn read_bytes(self, file: io::Result<File>) -> Result<Vec<u8>, ReadError> {
        let unreadable = |error: io::Error| ReadError::Unreadable { cause: error.to_string() };
        let (file, mut bytes) = (file.map_err(unreadable)?, Vec::new());
        // A pipe or a device has no length, and is read up to the limit.
        self.check_length(file.metadata().map_or(0, |metadata| metadata.len()))?;
        file.take(self.bytes() + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        Ok(bytes)
    }

    pub(crate) fn check_length(self, bytes: u64) -> Result<(), ReadError> {
        if bytes > self.bytes() {
            Err(ReadError::FileTooLarge { mebibytes: self.mebibytes })
        } else {
            Ok(())
        }
    }

    fn bytes(self) -> u64 {
        (self.mebibytes as u64) << 20
    }
}

/// Reads the games in the bytes of an SGF, GIB, NGF or UGF file.
pub fn read(bytes: &[u8]) -> Result<Collection, ReadError> {
    read_as(bytes, None)
}

/// Like [`read`], in the given encoding. With `None` the encoding is detected.
pub fn read_as(bytes: &[u8], encoding: Option<TextEncoding>) -> Result<Collection, ReadError> {
    read_within(bytes, encoding, LIMITS)
}

fn read_within(
    bytes: &[u8],
    encoding: Option<TextEncoding>,
    limits: Limits,
) -> Result<Collection, ReadError> {
    limits.check_length(bytes.len() as u64)?;
    let mut warnings = Warnings::default();
    let (text, encoding) = encoding::decode(bytes, encoding, &mut warnings);
    if text.trim().is_empty() {
        return Err(ReadError::EmptyFile);
    }
    let (first, others) = match servers::read(&text, &mut warnings) {
        Some(game) => (game?, Vec::new()),
        None => read_sgf(&text, limits, &mut warnings)?,
    };
    first.check(&mut warnings);
    Ok(Collection { first, others, warnings: warnings.0, encoding })
}

impl Record {
    /// The warnings about this game's komi, handicap, rules and illegal moves.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = Warnings::default();
        self.check(&mut warnings);
        warnings.0
    }

    fn check(&self, warnings: &mut Warnings) {
        self.check_info(warnings);
        for IllegalNode { id, number, reason } in self.illegal_moves() {
            warnings.add(|| match self.main_line().any(|main| main == id) {
                true => Warning::IllegalRecordedMove { number, reason },
                false => Warning::IllegalVariationMove { number, reason },
            });
        }
    }
}

fn read_sgf(
    text: &str,
    limits: Limits,
    warnings: &mut Warnings,
) -> Result<(Record, Vec<Record>), ReadError> {
    let mut reader = Reader::new(text, limits, warnings);
    let first = reader.next_game()?.ok_or(ReadError::NotARecord)?;
    let others = std::iter::from_fn(|| reader.next_game().transpose()).collect::<Result<_, _>>()?;
    Ok((first, others))
}

type RawProperty<'a> = (Cow<'a, str>, Cow<'a, str>);

#[derive(Clone, Copy)]
struct LineEnd {
    id: NodeId,
    moves: usize,
}

pub(crate) struct Reader<'a> {
    pub(crate) tokens: Tokens<'a>,
    pub(crate) warnings: &'a mut Warnings,
    /// The number of nodes read so far, which is checked against the limit.
    pub(crate) nodes: usize,
    limits: Limits,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(text: &'a str, limits: Limits, warnings: &'a mut Warnings) -> Reader<'a> {
        Reader { tokens: Tokens::new(text), warnings, nodes: 0, limits }
    }

    pub(crate) fn next_game(&mut self) -> Result<Option<Record>, ReadError> {
        if !self.tokens.enter_game() {
            return Ok(None);
        }
        let mut game = self.read_tree()?;
        game.translate_dialects(self.warnings);
        Ok(Some(game))
    }

    fn read_tree(&mut self) -> Result<Record, ReadError> {
        let mut properties = Vec::new();
        let mut next = self.read_properties(&mut properties);
        if properties.is_empty() && next == Some(Token::Node) {
            next = self.read_properties(&mut properties);
        }
        let mut record = Record::new(board_size(&properties)?);
        // The writer adds these four properties itself.
        properties.retain(|(name, _)| !matches!(&**name, "GM" | "FF" | "CA" | "SZ"));
        let mut end = self.add_node(&mut record, None, &mut properties)?;

        let mut branch_points = Vec::new();
        while let Some(token) = next {
            if token == Token::Open {
                branch_points.push(end);
            } else if token == Token::Close {
                let Some(branch_point) = branch_points.pop() else { return Ok(record) };
                end = branch_point;
            }
            next = self.read_properties(&mut properties);
            if token == Token::Node || !properties.is_empty() {
                end = self.add_node(&mut record, Some(end), &mut properties)?;
            }
        }
        self.warnings.0.push(Warning::CutOff { number: end.moves });
        Ok(record)
    }

    /// Reads up to the next `;`, `(` or `)`, and returns that.
    fn read_properties(&mut self, properties: &mut Vec<RawProperty<'a>>) -> Option<Token<'a>> {
        let mut warned = false;
        loop {
            match self.tokens.next()? {
                Token::Property { name, value, has_stray_bracket: false } => {
                    properties.push((short_name(name), value.into()));
                }
                Token::Property { name, value, has_stray_bracket: true } => {
                    self.warnings.add(|| Warning::StrayBracket { line: self.tokens.line() });
                    properties
                        .push((short_name(name), value::escape(&value::unescape(value)).into()));
                }
                Token::Stray if warned => {}
                Token::Stray => {
                    self.warnings.add(|| Warning::StrayText { line: self.tokens.line() });
                    warned = true;
                }
                structure => return Some(structure),
            }
        }
    }

    /// Empties `properties` into a new node after `parent`, or into the root. A move in the root,
    /// or a second move in one node, gets a node of its own.
    fn add_node(
        &mut self,
        record: &mut Record,
        parent: Option<LineEnd>,
        properties: &mut Vec<RawProperty<'a>>,
    ) -> Result<LineEnd, ReadError> {
        self.count_node()?;
        let mut end = match parent {
            Some(parent) => LineEnd { id: record.add(parent.id, Node::default()), ..parent },
            None => LineEnd { id: Record::ROOT, moves: 0 },
        };
        let (id, size) = (end.id, record.size());
        for (name, raw) in properties.drain(..) {
            let mover = Color::BOTH.into_iter().find(|color| name.chars().eq([color.letter()]));
            if let Some(played) =
                mover.and_then(|color| Some((color, value::parse_move(&raw, size)?)))
            {
                if end.id == Record::ROOT || record[end.id].played.is_some() {
                    self.count_node()?;
                    end.id = record.add(end.id, Node::default());
                }
                record[end.id].played = Some(played);
                end.moves += 1;
                continue;
            }
            let is_setup = matches!(&*name, "AB" | "AW" | "AE") && !raw.is_empty();
            if mover.is_some() || (is_setup && value::parse_range(&raw, size).is_none()) {
                self.warnings.add(|| Warning::bad_value(&name, &raw));
            }
            record[id].properties.push(Property { name: name.into(), value: raw.into() });
        }
        record[id].normalize(self.warnings);
        if end.moves > Position::MAX_MOVES {
            return Err(ReadError::LineTooLong { limit: Position::MAX_MOVES });
        }
        Ok(end)
    }

    fn count_node(&mut self) -> Result<(), ReadError> {
        self.nodes += 1;
        if self.nodes > self.limits.nodes {
            Err(ReadError::TooManyNodes { limit: self.limits.nodes })
        } else {
            Ok(())
        }
    }
}

/// Old files pad names with lower-case letters: `AddBlack` is `AB`.
fn short_name(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return name.into();
    }
    let capitals: String = name.chars().filter(char::is_ascii_uppercase).collect();
    if capitals.is_empty() { name.to_ascii_uppercase().into() } else { capitals.into() }
}

fn board_size(root: &[RawProperty<'_>]) -> Result<Size, ReadError> {
    let value_of = |wanted| {
        let found = root.iter().find(|(name, _)| name == wanted);
        found.map(|(_, value)| value.trim()).filter(|value| !value.is_empty())
    };
    if let Some(game) = value_of("GM").filter(|&game| game != "1") {
        return Err(ReadError::NotGo { game: excerpt(game) });
    }
    value_of("SZ").map_or(Ok(Size::STANDARD), |size| {
        value::parse_size(size).ok_or_else(|| ReadError::UnsupportedSize { size: excerpt(size) })
    })
}
