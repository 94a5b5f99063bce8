//! The variation tree on a grid: a column for each step from the root, and rows so that no two
//! lines cross. The screen asks only for the window that it shows.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use dipan_record::{NodeId, Record};
use dipan_rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Game;

const MOST_WINDOW_CELLS_PER_SIDE: usize = 200;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct TreeWindow {
    /// The top left cell to show. Without one, the window is centred on the cursor.
    pub corner: Option<Cell>,
    pub columns: usize,
    pub rows: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Cell {
    pub column: usize,
    pub row: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct TreeView {
    /// The top left cell that is shown. It is moved if the wanted one lies outside the tree.
    corner: Cell,
    nodes: Vec<TreeNode>,
    links: Vec<Link>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct TreeNode {
    id: NodeId,
    cell: Cell,
    color: Option<Color>,
    has_comment: bool,
    is_in_line: bool,
}

/// The line that joins a variation to its fork. It runs down from `fork`, slants into `row`, and
/// goes on to `last_column`.
#[derive(Clone, Copy, Debug, Serialize, TS)]
struct Link {
    fork: Cell,
    row: usize,
    last_column: usize,
}

/// A node and the first variation at each step after it.
struct Branch {
    nodes: std::ops::Range<usize>,
    start: Cell,
    fork_row: usize,
}

/// A game's tree as it was at one moment, which can be laid out without holding anything up.
pub(crate) struct Tree {
    game: Game,
    layout: Arc<OnceLock<Layout>>,
}

impl Tree {
    pub(super) fn new(game: Game, layout: Arc<OnceLock<Layout>>) -> Tree {
        Tree { game, layout }
    }

    pub(crate) fn view(&self, window: TreeWindow) -> TreeView {
        let (game, record) = (&self.game, self.game.record());
        let layout = self.layout.get_or_init(|| Layout::new(record));
        layout.view(record, game.cursor(), &game.current_line_nodes(), window)
    }
}

pub(super) struct Layout {
    nodes: Vec<NodeId>,
    branches: Vec<Branch>,
    /// The number of rows that are taken in each column.
    rows_in_use: Vec<usize>,
}

impl Layout {
    fn new(record: &Record) -> Layout {
        let mut layout =
            Layout { nodes: Vec::new(), branches: Vec::new(), rows_in_use: Vec::new() };
        let Layout { nodes, branches, rows_in_use } = &mut layout;
        // The latest fork is taken first, so that earlier variations pass below the later ones.
        let mut waiting = vec![(Record::ROOT, 0, 0)];
        while let Some((first, column, fork_row)) = waiting.pop() {
            let offset = nodes.len();
            nodes.extend(record.line_from(first));
            let end = column + nodes.len() - offset;
            rows_in_use.resize(rows_in_use.len().max(end), 0);
            let below_fork = if first == Record::ROOT { 0 } else { fork_row + 1 };
            let row = rows_in_use[column..end].iter().copied().fold(below_fork, usize::max);
            rows_in_use[column..end].fill(row + 1);
            if let Some(fork) = column.checked_sub(1) {
                rows_in_use[fork] = rows_in_use[fork].max(row);
            }
            for (&id, column) in nodes[offset..].iter().zip(column..) {
                let others = record.children(id).iter().skip(1).rev();
                waiting.extend(others.map(|&child| (child, column + 1, row)));
            }
            branches.push(Branch {
                nodes: offset..nodes.len(),
                start: Cell { column, row },
                fork_row,
            });
        }
        layout
    }

    fn view(
        &self,
        record: &Record,
        cursor: NodeId,
        line: &[NodeId],
        window: TreeWindow,
    ) -> TreeView {
        let (columns, rows) = (
            window.columns.min(MOST_WINDOW_CELLS_PER_SIDE),
            window.rows.min(MOST_WINDOW_CELLS_PER_SIDE),
        );
        let wanted = window.corner.unwrap_or_else(|| {
            let Cell { column, row } = self.cell_of(cursor);
            Cell { column: column.saturating_sub(columns / 2), row: row.saturating_sub(rows / 2) }
        });
        let height = self.rows_in_use.iter().copied().max().unwrap_or(0);
        let corner = Cell {
            column: wanted.column.min(self.rows_in_use.len().saturating_sub(columns)),
            row: wanted.row.min(height.saturating_sub(rows)),
        };
        // One more each way fills the part of a cell that is left at the edge.
        let (columns, rows) =
            (corner.column..corner.column + columns + 1, corner.row..corner.row + rows + 1);
        let line: HashSet<_> = line.iter().skip(columns.start).take(columns.len()).collect();

        let mut view = TreeView { corner, nodes: Vec::new(), links: Vec::new() };
        for Branch { nodes, start, fork_row } in &self.branches {
            let fork = Cell { column: start.column.saturating_sub(1), row: *fork_row };
            let link = Link { fork, row: start.row, last_column: start.column + nodes.len() - 1 };
            let is_beside = link.last_column < columns.start || fork.column >= columns.end;
            if is_beside || start.row < rows.start || fork.row >= rows.end {
                continue;
            }
            if !rows.contains(&start.row) {
                // Of many variations that leave through the bottom, one draws the line for all.
                let is_new =
                    view.links.last().is_none_or(|last| last.fork != fork || last.row < rows.end);
                view.links.extend(Some(link).filter(|_| is_new && columns.contains(&fork.column)));
                continue;
            }
            view.links.push(link);
            for column in
                columns.clone().filter(|column| (start.column..=link.last_column).contains(column))
            {
                let id = self.nodes[nodes.start + column - start.column];
                view.nodes.push(TreeNode {
                    id,
                    cell: Cell { column, row: start.row },
                    color: record[id].played().map(|(color, _)| color),
                    has_comment: !record[id].comment().is_empty(),
                    is_in_line: line.contains(&id),
                });
            }
        }
        view
    }

    fn cell_of(&self, id: NodeId) -> Cell {
        let index = self.nodes.iter().position(|&node| node == id).unwrap_or(0);
        let branch =
            &self.branches[self.branches.partition_point(|branch| branch.nodes.end <= index)];
        Cell { column: branch.start.column + index - branch.nodes.start, row: branch.start.row }
    }
}
