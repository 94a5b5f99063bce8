use std::iter::successors;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use dipan_rules::{Color, Move, Size};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use ts_rs::TS;

use crate::Node;

const NODES_PER_CHUNK: usize = 256;

/// Identifies a node for the life of its record, however the variations are reordered. A child's id
/// is greater than its parent's. Check an id from outside with [`Record::contains`] before using
/// it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct NodeId(u32);

impl NodeId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
struct Entry {
    node: Node,
    parent: Option<NodeId>,
    /// The first child continues the main line.
    children: SmallVec<[NodeId; 2]>,
}

/// One game with its variations. Nodes lie in one list, so nothing recurses on the tree's depth.
///
/// Clones share the list's chunks until they change one, so even a huge record is quick to clone.
#[derive(Clone, Debug)]
pub struct Record {
    size: Size,
    chunks: Vec<Arc<Vec<Entry>>>,
}

impl Record {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(size: Size) -> Record {
        let root = Entry { node: Node::default(), parent: None, children: SmallVec::new() };
        Record { size, chunks: vec![Arc::new(vec![root])] }
    }

    /// The variation after `id` that begins with this move.
    pub fn child_with_move(&self, id: NodeId, played: (Color, Move)) -> Option<NodeId> {
        self.children(id).iter().copied().find(|&child| self[child].played() == Some(played))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.entry(id).parent
    }

    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.entry(id).children
    }

    /// Adds `node` as the last variation after `parent`.
    pub fn add(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId(self.len() as u32);
        let entry = Entry { node, parent: Some(parent), children: SmallVec::new() };
        match self.chunks.get_mut(id.index() / NODES_PER_CHUNK) {
            Some(chunk) => Arc::make_mut(chunk).push(entry),
            None => self.chunks.push(Arc::new(vec![entry])),
        }
        self.entry_mut(parent).children.push(id);
        id
    }

    /// `start` and the first variation at each step after it.
    pub fn line_from(&self, start: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(start), |&id| self.children(id).first().copied())
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(Record::ROOT)
    }

    pub fn path_to(&self, end: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> = successors(Some(end), |&id| self.parent(id)).collect();
        path.reverse();
        path
    }

    /// Makes the main line pass through `id`. Other variations keep their order.
    pub fn promote(&mut self, mut id: NodeId) {
        while let Some(parent) = self.parent(id) {
            self.entry_mut(parent).children.sort_by_key(|&child| child != id);
            id = parent;
        }
    }

    /// Whether the node can be reached from the root.
    pub fn contains(&self, id: NodeId) -> bool {
        let is_attached = |id| id == Record::ROOT || self.sibling_index(id).is_some();
        id.index() < self.len() && self.path_to(id).into_iter().all(is_attached)
    }

    /// The node's index among its siblings, or `None` for the root and for a deleted node.
    pub fn sibling_index(&self, id: NodeId) -> Option<usize> {
        self.children(self.parent(id)?).iter().position(|&child| child == id)
    }

    /// Moves the node to this index among its siblings. `None` deletes it and its descendants,
    /// which keep their ids and can be put back.
    pub fn set_sibling_index(&mut self, id: NodeId, place: Option<usize>) {
        let Some(parent) = self.parent(id) else { return };
        let siblings = &mut self.entry_mut(parent).children;
        siblings.retain(|child| *child != id);
        if let Some(place) = place {
            siblings.insert(place.min(siblings.len()), id);
        }
    }

    /// Every node that was ever added, the oldest first.
    pub fn ids(&self) -> impl DoubleEndedIterator<Item = NodeId> + ExactSizeIterator + use<> {
        (0..self.len() as u32).map(NodeId)
    }

    fn len(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * NODES_PER_CHUNK + last.len())
    }

    fn entry(&self, id: NodeId) -> &Entry {
        &self.chunks[id.index() / NODES_PER_CHUNK][id.index() % NODES_PER_CHUNK]
    }

    fn entry_mut(&mut self, id: NodeId) -> &mut Entry {
        let chunk = Arc::make_mut(&mut self.chunks[id.index() / NODES_PER_CHUNK]);
        &mut chunk[id.index() % NODES_PER_CHUNK]
    }
}

impl Index<NodeId> for Record {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.entry(id).node
    }
}

impl IndexMut<NodeId> for Record {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.entry_mut(id).node
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_any_node_leaves_a_clone_as_it_was() {
        let mut record = Record::new(Size::NINE_BY_NINE);
        (0..3 * NODES_PER_CHUNK).fold(Record::ROOT, |at, _| record.add(at, Node::default()));
        let (clone, text) = (record.clone(), record.to_sgf());
        for id in record.ids() {
            record[id].set_comment("changed");
            record.add(id, Node::default());
        }
        assert_eq!(clone.to_sgf(), text);
        assert_eq!(record.to_sgf().matches("changed").count(), clone.ids().len());
    }
}
