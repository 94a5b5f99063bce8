//! Finds where an SGF game ends, and checks its board and its size against the limits. It builds nothing, so that a
//! refusal takes little time and no memory.

use dipan_rules::{Position, Size};

use crate::error::excerpt;
use crate::limits::Limits;
use crate::syntax::{Token, Tokens, short_name};
use crate::{ReadError, value};

/// Goes through one game. It can stop where the text at hand ends, and go on once there is more.
pub(crate) struct GameScanner {
    /// The offset in the text that the survey has reached.
    pub(crate) offset: usize,
    /// The nodes so far, with those of any earlier games that share the limit.
    pub(crate) nodes: usize,
    pub(crate) size: Size,
    /// The number of `(` that are open.
    depth: usize,
    /// The moves of the line so far, and of the line at each open variation.
    moves: usize,
    moves_at_branches: Vec<usize>,
    is_after_semicolon: bool,
    is_at_root: bool,
}

/// The properties up to a `;`, `(` or `)`.
#[derive(Default)]
struct NodeSummary<'a> {
    has_properties: bool,
    moves: usize,
    /// The first values of `GM` and `SZ`.
    game: Option<&'a str>,
    size: Option<&'a str>,
    /// It is `None` where the file is cut off.
    end: Option<Token<'a>>,
}

impl GameScanner {
    /// The game's text begins at `offset`, just after its `(`.
    pub(crate) fn new(offset: usize, nodes: usize) -> GameScanner {
        GameScanner {
            offset,
            nodes,
            size: Size::STANDARD,
            depth: 1,
            moves: 0,
            moves_at_branches: Vec::new(),
            is_after_semicolon: false,
            is_at_root: true,
        }
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.depth == 0
    }

    /// Goes on to the game's end, but not beyond `stop`.
    pub(crate) fn advance_checking_limits(
        &mut self,
        text: &str,
        stop: usize,
        limits: Limits,
    ) -> Result<(), ReadError> {
        while let Some(step) = self.scan_node(text, stop) {
            let NodeSummary { has_properties, moves, end, .. } = step;
            if self.is_after_semicolon || has_properties {
                // A move in the root, or a second move in one node, gets a node of its own.
                self.nodes += if self.is_at_root { 1 + moves } else { moves.max(1) };
                if std::mem::take(&mut self.is_at_root) {
                    self.size = step.board_size()?;
                }
            }
            self.is_after_semicolon = end == Some(Token::Node);
            self.moves += moves;
            if self.moves > Position::MAX_MOVES {
                return Err(ReadError::LineTooLong { limit: Position::MAX_MOVES });
            }
            if self.nodes.max(self.depth) > limits.nodes {
                return Err(ReadError::TooManyNodes { limit: limits.nodes });
            }
            match end {
                Some(Token::Open) => self.moves_at_branches.push(self.moves),
                Some(Token::Close) => self.moves = self.moves_at_branches.pop().unwrap_or(0),
                _ => {}
            }
        }
        Ok(())
    }

    /// Goes on like [`Survey::advance_checking_limits`], through a game that has been refused.
    pub(crate) fn skip(&mut self, text: &str, stop: usize) {
        while self.scan_node(text, stop).is_some() {}
    }

    fn scan_node<'a>(&mut self, text: &'a str, stop: usize) -> Option<NodeSummary<'a>> {
        if self.is_at_end() {
            return None;
        }
        let mut tokens = Tokens::new(text, self.offset);
        let mut step = NodeSummary::default();
        step.end = loop {
            match tokens.next() {
                Some(Token::Property { name, value, .. }) => step.add(name, value),
                Some(Token::Stray) => {}
                end => break end,
            }
        };
        if tokens.offset() > stop {
            return None;
        }
        self.offset = tokens.offset();
        self.depth = match step.end {
            Some(Token::Open) => self.depth + 1,
            Some(Token::Close) => self.depth - 1,
            Some(_) => self.depth,
            None => 0,
        };
        Some(step)
    }
}

impl<'a> NodeSummary<'a> {
    fn add(&mut self, name: &str, value: &'a str) {
        self.has_properties = true;
        match &*short_name(name) {
            "B" | "W" => self.moves += 1,
            "GM" => self.game = self.game.or(Some(value)),
            "SZ" => self.size = self.size.or(Some(value)),
            _ => {}
        }
    }

    fn board_size(&self) -> Result<Size, ReadError> {
        let [game, size] = [self.game, self.size]
            .map(|value| value.map(str::trim).filter(|value| !value.is_empty()));
        if let Some(game) = game.filter(|&game| game != "1") {
            return Err(ReadError::NotGo { game: excerpt(game) });
        }
        size.map_or(Ok(Size::STANDARD), |size| {
            value::parse_size(size)
                .ok_or_else(|| ReadError::UnsupportedSize { size: excerpt(size) })
        })
    }
}
