//! Builds a record from SGF tokens.

use std::borrow::Cow;
use std::ops::Range;

use dipan_rules::{Color, Size};

use crate::error::Warnings;
use crate::node::Property;
use crate::syntax::{Token, Tokens, short_name};
use crate::{Node, NodeId, Record, Warning, value};

type RawProperty<'a> = (Cow<'a, str>, Cow<'a, str>);

#[derive(Clone, Copy)]
struct LineEnd {
    id: NodeId,
    moves: usize,
}

/// Builds the game that a [`GameScanner`](crate::survey::GameScanner) has found in `span` of the text. The
/// file has `lines_before` more lines before the text.
pub(crate) fn read_game(
    text: &str,
    span: Range<usize>,
    size: Size,
    lines_before: usize,
    warnings: &mut Warnings,
) -> Record {
    let tokens = Tokens::new(&text[..span.end], span.start);
    let mut game = Reader { tokens, lines_before, warnings }.read_tree(size);
    game.translate_dialects(warnings);
    game
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    lines_before: usize,
    warnings: &'a mut Warnings,
}

impl<'a> Reader<'a> {
    fn read_tree(&mut self, size: Size) -> Record {
        let mut properties = Vec::new();
        let mut next = self.read_root(&mut properties);
        let mut record = Record::new(size);
        // The writer adds these four properties itself.
        properties.retain(|(name, _)| !matches!(&**name, "GM" | "FF" | "CA" | "SZ"));
        let mut end = self.add_node(&mut record, None, &mut properties);

        let mut branch_points = Vec::new();
        while let Some(token) = next {
            if token == Token::Open {
                branch_points.push(end);
            } else if token == Token::Close {
                let Some(branch_point) = branch_points.pop() else { return record };
                end = branch_point;
            }
            next = self.read_properties(&mut properties);
            if token == Token::Node || !properties.is_empty() {
                end = self.add_node(&mut record, Some(end), &mut properties);
            }
        }
        self.warnings.0.push(Warning::CutOff { number: end.moves });
        record
    }

    /// Reads the root's properties, with or without a `;` before them.
    fn read_root(&mut self, properties: &mut Vec<RawProperty<'a>>) -> Option<Token<'a>> {
        match self.read_properties(properties) {
            Some(Token::Node) if properties.is_empty() => self.read_properties(properties),
            next => next,
        }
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
                    self.warnings.add(|| Warning::StrayBracket {
                        line: self.lines_before + self.tokens.line(),
                    });
                    properties
                        .push((short_name(name), value::escape(&value::unescape(value)).into()));
                }
                Token::Stray if warned => {}
                Token::Stray => {
                    self.warnings.add(|| Warning::StrayText {
                        line: self.lines_before + self.tokens.line(),
                    });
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
    ) -> LineEnd {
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
        end
    }
}
