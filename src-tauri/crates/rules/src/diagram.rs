//! Boards as rows of `X`, `O` and `.`, top row first.

use std::fmt;
use std::str::FromStr;

use crate::{Board, Color, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a diagram is 2 to 25 equal rows of `X`, `O` and `.`")]
pub struct BadDiagram;

impl Board {
    pub fn diagram_rows(&self) -> Vec<String> {
        self.size().map_rows(|point| match self.stone(point) {
            Some(Color::Black) => 'X',
            Some(Color::White) => 'O',
            None => '.',
        })
    }
}

impl FromStr for Board {
    type Err = BadDiagram;

    /// Spaces and blank lines are ignored.
    fn from_str(diagram: &str) -> Result<Board, BadDiagram> {
        let stone = |mark| match mark {
            'X' => Ok(Some(Color::Black)),
            'O' => Ok(Some(Color::White)),
            '.' => Ok(None),
            _ => Err(BadDiagram),
        };
        let rows = diagram
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| line.chars().filter(|mark| !mark.is_whitespace()).map(stone).collect())
            .collect::<Result<Vec<Vec<_>>, _>>()?;
        let columns = rows.first().map_or(0, Vec::len);
        match Size::new(columns, rows.len()) {
            Ok(size) if rows.iter().all(|row| row.len() == columns) => {
                Ok(Board::from_fn(size, |point| rows[point.y()][point.x()]))
            }
            _ => Err(BadDiagram),
        }
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.diagram_rows().iter().try_for_each(|row| write!(f, "\n{row}"))
    }
}
