use crate::history::History;
use crate::{Board, ByColor, Color, Grid, IllegalMove, KoRule, Move, Point, Rules, Size};

/// A board with its rules, the side to move, the prisoners and the history of moves.
#[derive(Clone, Debug)]
pub struct Position {
    board: Board,
    rules: Rules,
    to_move: Color,
    prisoners: ByColor<usize>,
    passes: usize,
    total_passes: ByColor<usize>,
    move_number: usize,
    last_move: Option<(Color, Move)>,
    history: History,
}

impl Position {
    /// The longest line of play that Dipan handles.
    pub const MAX_MOVES: usize = 10_000;

    /// An empty board with Black to move. Handicap stones are added with [`Position::set_up`].
    pub fn new(size: Size, rules: Rules) -> Position {
        Position::from_board(Board::new(size), rules, Color::Black)
    }

    pub fn from_board(board: Board, rules: Rules, to_move: Color) -> Position {
        Position {
            history: History::starting_at(&board),
            board,
            rules,
            to_move,
            prisoners: ByColor::default(),
            passes: 0,
            total_passes: ByColor::default(),
            move_number: 0,
            last_move: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn set_to_move(&mut self, color: Color) {
        self.to_move = color;
    }

    /// The stones that each side has captured.
    pub fn prisoners(&self) -> ByColor<usize> {
        self.prisoners
    }

    /// Sets the prisoners that were taken before the moves that this position knows of.
    pub fn set_prisoners(&mut self, prisoners: ByColor<usize>) {
        self.prisoners = prisoners;
    }

    /// The prisoners that each side has been handed for the other's passes.
    pub fn pass_stones(&self) -> ByColor<usize> {
        let has_pass_stones = self.rules.has_pass_stones;
        ByColor::from_fn(|color| if has_pass_stones { self.total_passes[!color] } else { 0 })
    }

    /// The number of consecutive passes that have just been played.
    pub fn passes(&self) -> usize {
        self.passes
    }

    /// Forgets the passes, for when the players resume after counting.
    pub fn reset_passes(&mut self) {
        self.passes = 0;
    }

    /// The number of moves played so far, passes included.
    pub fn move_number(&self) -> usize {
        self.move_number
    }

    pub fn last_move(&self) -> Option<(Color, Move)> {
        self.last_move
    }

    /// The moves since stones were last set up, or since a recorded move that broke the rules.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Color, Move)> + ExactSizeIterator {
        self.history.moves()
    }

    /// The board before the last `count` of [`moves`](Position::moves).
    pub fn board_before(&self, count: usize) -> Board {
        self.history.rewind(&self.board, count)
    }

    /// Whether the side to move has passed on this very board before.
    pub fn has_passed_on_this_board(&self) -> bool {
        self.history.has_passed_with_board(self.to_move, self.board.hash())
    }

    /// Whether `color` may play there, regardless of whose turn it is.
    pub fn check(&self, color: Color, point: Point) -> Result<(), IllegalMove> {
        let hash = match self.board.check(color, point) {
            Ok(()) if self.rules.ko == KoRule::Simple => return Ok(()),
            Ok(()) if !self.history.has_held_stone(point) => return Ok(()),
            Ok(()) => self.board.hash_after(color, point),
            Err(IllegalMove::Suicide) if self.rules.allows_suicide => {
                self.board.hash_after_suicide(color, point).ok_or(IllegalMove::Suicide)?
            }
            Err(reason) => return Err(reason),
        };
        let repeats = match self.rules.ko {
            KoRule::Simple => false,
            KoRule::Positional => self.history.has_seen(hash),
            KoRule::Situational => self.history.has_seen_with_mover(!color, hash),
        };
        if repeats { Err(IllegalMove::Repetition) } else { Ok(()) }
    }

    /// Whether a move that the board allows would bring back an earlier board.
    pub fn would_repeat(&self, color: Color, point: Point) -> bool {
        self.history.has_held_stone(point)
            && self.history.has_seen(self.board.hash_after(color, point))
    }

    /// Whether the last stone closed a long cycle, which the simple ko rule lets end with no result.
    pub fn is_in_cycle(&self) -> bool {
        self.rules.ko == KoRule::Simple
            && matches!(self.last_move, Some((_, Move::Place(_))))
            && self.history.has_seen(self.board.hash())
    }

    pub fn play(&mut self, played: Move) -> Result<(), IllegalMove> {
        self.play_as(self.to_move, played)
    }

    /// Plays for either side, as GTP allows.
    pub fn play_as(&mut self, color: Color, played: Move) -> Result<(), IllegalMove> {
        if let Move::Place(point) = played {
            self.check(color, point)?;
        }
        self.play_as_recorded(color, played);
        Ok(())
    }

    /// Plays a move from a record, legal or not. A suicide takes its own chain off, and a move
    /// where no stone can go only uses up the turn.
    pub fn play_as_recorded(&mut self, color: Color, played: Move) {
        self.history.push(&self.board, color, played);
        match played {
            Move::Place(point) if self.board.is_empty(point) => {
                let lost = self.board.place(color, point, |stone| self.history.push_capture(stone));
                if lost[color] > 1 && self.rules.allows_suicide {
                    self.history.mark_suicide();
                } else if lost[color] > 0 {
                    self.history = History::starting_at(&self.board);
                }
                self.prisoners.black += lost.white;
                self.prisoners.white += lost.black;
            }
            Move::Place(_) => {
                self.board.pass();
                self.history = History::starting_at(&self.board);
            }
            Move::Pass => {
                self.board.pass();
                self.total_passes[color] += 1;
            }
        }
        self.passes = if played == Move::Pass { self.passes + 1 } else { 0 };
        self.move_number += 1;
        self.last_move = Some((color, played));
        self.to_move = !color;
    }

    /// Puts stones on points or clears them, outside of play. Nothing is captured.
    pub fn set_up(&mut self, changes: impl IntoIterator<Item = (Point, Option<Color>)>) {
        let mut stones = Grid::filled(None);
        self.board.stones().for_each(|(point, color)| stones[point] = Some(color));
        for (point, stone) in changes {
            stones[point] = stone;
        }
        self.board = Board::from_fn(self.size(), |point| stones[point]);
        self.history = History::starting_at(&self.board);
        self.passes = 0;
    }
}
