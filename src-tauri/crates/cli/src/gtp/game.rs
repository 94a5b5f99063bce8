//! The game that a GTP controller is playing.

use anyhow::{Context, Result, ensure};
use dipan_record::{Node, NodeId, Record};
use dipan_rules::{Color, Move, Point, Position, Rules, Size};

pub(crate) struct GtpGame {
    record: Record,
    cursor: NodeId,
    position: Position,
}

impl GtpGame {
    pub(crate) fn new(size: Size, rules: Rules) -> GtpGame {
        let mut record = Record::new(size);
        record.set_rules(rules);
        GtpGame::after_moves(record, usize::MAX)
    }

    /// Starts from the position after that many moves of the record's main line.
    pub(crate) fn after_moves(record: Record, moves: usize) -> GtpGame {
        GtpGame {
            position: record.position_after(moves),
            cursor: record.node_at_move_number(moves),
            record,
        }
    }

    pub(crate) fn position(&self) -> &Position {
        &self.position
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) {
        self.record.set_rules(rules);
        self.position.set_rules(rules);
    }

    pub(crate) fn place_handicap(&mut self, stones: &[Point]) -> Result<()> {
        ensure!(self.position.board().stones().next().is_none(), "board not empty");
        let mut record = Record::new(self.position.size());
        record.set_rules(Rules { handicap: stones.len(), ..self.position.rules() });
        record[Record::ROOT].set_points("AB", stones.iter().copied());
        *self = GtpGame::after_moves(record, 0);
        Ok(())
    }

    pub(crate) fn play(&mut self, color: Color, played: Move) -> Result<()> {
        let limit = Position::MAX_MOVES;
        ensure!(self.position.move_number() < limit, "over the limit of {limit} moves");
        self.position.play_as(color, played).ok().context("illegal move")?;
        self.cursor = self.record.add(self.cursor, Node::with_move(color, played));
        Ok(())
    }

    pub(crate) fn undo(&mut self) -> Result<()> {
        let path = self.record.path_to(self.cursor);
        let last_move = path.iter().rposition(|&id| self.record[id].played().is_some());
        let kept = &path[..last_move.context("cannot undo")?];
        self.cursor = kept.last().copied().unwrap_or(Record::ROOT);
        self.position = self.record.empty_position();
        kept.iter().for_each(|&id| self.record.apply(id, &mut self.position));
        Ok(())
    }

    pub(crate) fn into_record(self) -> Record {
        self.record
    }
}
