//! Changing a record by hand.

use std::collections::HashSet;

use dipan_record::{Details, Mark, Node, NodeId, Record};
use dipan_rules::{Color, IllegalMove, Komi, Move, Point, Rules, Ruleset};
use serde::Deserialize;
use ts_rs::TS;

use super::journal::Patch;
use super::{Event, Game, State};
use crate::Problem;

/// All but a comment and the details are made at the cursor. Each can be undone while studying.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Edit {
    /// It names its node, since the cursor may have moved while the user was typing.
    Comment {
        node: NodeId,
        text: String,
    },
    Mark {
        point: Point,
        mark: Option<Mark>,
    },
    /// Sets a stone up or clears the point, outside of play.
    Stone {
        point: Point,
        color: Option<Color>,
    },
    ToMove {
        color: Color,
    },
    /// Moves a stone that was played earlier, and keeps all the moves after it.
    Correct {
        from: Point,
        to: Point,
    },
    Details {
        details: Box<Details>,
        ruleset: Ruleset,
        komi: f32,
    },
    /// The cursor's node, with all that follows it.
    Delete,
    /// Makes the cursor's line the main line.
    Promote,
}

impl Game {
    pub(crate) fn edit(&mut self, edit: Edit) -> Result<(), Problem> {
        let size = self.record.size();
        let on_board = |point| size.contains(point).then_some(point).ok_or(IllegalMove::OffBoard);
        match edit {
            Edit::Comment { node: id, text } if self.record.contains(id) => {
                let mut node = self.record[id].clone();
                node.set_comment(&text);
                self.commit_remark(id, node, true);
            }
            Edit::Details { details, ruleset, komi } => {
                let komi = Komi::new(komi).map_err(|_| Problem::BadKomi { limit: Komi::LIMIT })?;
                self.set_details(*details, Rules { ruleset, komi, ..self.record.rules() });
            }
            _ if !self.is_studied() => return Err(Problem::NotAllowedNow),
            Edit::Mark { point, mark } => {
                let mut node = self.record[self.cursor].clone();
                node.set_mark(size, on_board(point)?, mark.as_ref());
                self.commit_remark(self.cursor, node, false);
            }
            Edit::Stone { point, color } => self.set_stone(on_board(point)?, color)?,
            Edit::ToMove { color } => {
                self.set_up(|node, _| node.set_text("PL", &color.letter().to_string()))?;
            }
            Edit::Correct { from, to } => self.correct(on_board(from)?, on_board(to)?)?,
            Edit::Delete => {
                let parent = self.record.parent(self.cursor).ok_or(Problem::NotAllowedNow)?;
                self.void_rating();
                self.commit(vec![Patch::Place(self.cursor, None)], parent);
            }
            Edit::Promote if !self.is_on_main_line() => {
                let forks = self.line().into_iter().filter(|&id| self.record.place(id) > Some(0));
                self.commit(forks.map(|id| Patch::Place(id, Some(0))).collect(), self.cursor);
            }
            Edit::Comment { .. } | Edit::Promote => return Err(Problem::NotAllowedNow),
        }
        Ok(())
    }

    pub(crate) fn is_on_main_line(&self) -> bool {
        self.record.path_to(self.cursor).into_iter().all(|id| self.record.place(id) <= Some(0))
    }

    pub(crate) fn set_details(&mut self, details: Details, rules: Rules) {
        let (mut head, mut patches) = (self.head(), Vec::new());
        if details.result.trim() != head.details().result {
            patches.push(Patch::KeepsResult(!details.result.trim().is_empty()));
        }
        head.set_details(details);
        if rules != head.rules() {
            head.set_rules(rules);
            self.void_rating();
        }
        if head[Record::ROOT] != self.record[Record::ROOT] {
            patches.push(Patch::Node(Record::ROOT, head[Record::ROOT].clone()));
            self.commit(patches, self.cursor);
        }
    }

    /// Adds the node as the cursor's last variation, and goes there.
    pub(super) fn add_variation(&mut self, node: Node) {
        let id = self.record.add(self.cursor, node);
        let place = self.record.place(id);
        self.record.set_place(id, None);
        self.void_rating();
        self.commit(vec![Patch::Place(id, place)], id);
    }

    fn set_stone(&mut self, point: Point, stone: Option<Color>) -> Result<(), Problem> {
        if self.position().board().stone(point) == stone {
            return Ok(());
        }
        let size = self.record.size();
        self.set_up(|node, before| {
            let was = before.and_then(|state| state.position.board().stone(point));
            for (name, sets) in
                [("AB", Some(Color::Black)), ("AW", Some(Color::White)), ("AE", None)]
            {
                node.set_point(name, size, point, sets == stone && stone != was);
            }
        })
    }

    /// `change` gets the node, and the state before it. SGF keeps set-up apart from moves, so after
    /// a move it gets a new node.
    fn set_up(&mut self, change: impl FnOnce(&mut Node, Option<&State>)) -> Result<(), Problem> {
        let mut node = self.record[self.cursor].clone();
        if node.played().is_some() || Event::of(&node).is_some() {
            node = Node::default();
            change(&mut node, Some(&self.state));
            self.add_variation(node);
            return Ok(());
        }
        let before = self.record.parent(self.cursor).map(|id| State::at(&self.record, id));
        change(&mut node, before.as_ref());
        self.replace(self.cursor, node)
    }

    fn correct(&mut self, from: Point, to: Point) -> Result<(), Problem> {
        let stone = self.position().board().stone(from).map(|color| (color, Move::Place(from)));
        let mut path = self.record.path_to(self.cursor).into_iter().rev();
        let found = stone.zip(path.find(|&id| self.record[id].played() == stone));
        let ((color, _), id) = found.ok_or(Problem::NoMoveThere)?;
        let mut node = self.record[id].clone();
        node.set_played(color, Move::Place(to));
        if from == to { Ok(()) } else { self.replace(id, node) }
    }

    /// Refuses if that would make a legal move illegal, in any variation.
    fn replace(&mut self, id: NodeId, node: Node) -> Result<(), Problem> {
        let known: HashSet<_> = self.record.illegal_moves().iter().map(|it| it.id).collect();
        let mut patch = Patch::Node(id, node);
        let illegal = self.imagine(&mut patch, |game| game.record.illegal_moves());
        if let Some(broken) = illegal.iter().find(|it| !known.contains(&it.id)) {
            return Err(Problem::BreaksMove { number: broken.number, reason: broken.reason });
        }
        self.void_rating();
        self.commit(vec![patch], self.cursor);
        Ok(())
    }
}
