//! GTP's names for points: a column letter without `I`, and a row counted from the bottom.

use crate::{BadVertex, Move, Point, Size};

const COLUMN_LETTERS: &[u8; Size::MAX_SIDE] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

impl Size {
    pub fn column_letters(self) -> impl Iterator<Item = char> {
        COLUMN_LETTERS[..self.columns()].iter().map(|&letter| char::from(letter))
    }

    /// The name of a point on this board, such as `D4`.
    pub fn vertex(self, point: Point) -> String {
        format!("{}{}", char::from(COLUMN_LETTERS[point.x()]), self.rows() - point.y())
    }

    pub fn move_name(self, played: Move) -> String {
        played.point().map_or_else(|| "pass".to_owned(), |point| self.vertex(point))
    }

    pub fn parse_vertex(self, text: &str) -> Result<Point, BadVertex> {
        let parse = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let letter = letter.as_bytes()[0].to_ascii_uppercase();
            let x = COLUMN_LETTERS.iter().position(|&known| known == letter)?;
            let row = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            self.point(x, self.rows().checked_sub(row)?)
        };
        parse().ok_or_else(|| BadVertex(text.to_owned()))
    }

    pub fn parse_move(self, text: &str) -> Result<Move, BadVertex> {
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Move::Pass);
        }
        self.parse_vertex(text).map(Move::Place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::point::SLOTS;

    #[test]
    fn vertices_skip_i_and_count_from_the_bottom() {
        let size = Size::square(19).unwrap();
        assert_eq!(size.parse_vertex("a1").ok(), size.point(0, 18));
        assert_eq!(size.parse_vertex("J19").ok(), size.point(8, 0));
        for bad in ["", "I3", "A0", "A20", "U1", "D", "D+4", "４4", "D-1"] {
            assert!(size.parse_vertex(bad).is_err(), "{bad}");
        }
    }

    #[test]
    fn every_point_has_its_own_name_and_slots_around_it() {
        let size = Size::LARGEST;
        for point in size.points() {
            assert_eq!(size.parse_vertex(&size.vertex(point)), Ok(point));
            assert!(point.diagonals().iter().all(|corner| corner.slot() < SLOTS));
        }
    }
}
