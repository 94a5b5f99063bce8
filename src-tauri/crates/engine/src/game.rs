//! Plays a game to its end between computer players.

use dipan_rules::{Color, IllegalMove, Position};

use crate::Decision;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameEnd {
    TwoPasses,
    ResignationBy(Color),
    MoveLimit,
}

/// Plays on from `position`, asking `choose` for each move. An illegal move is an error.
pub fn play_game<E: From<IllegalMove>>(
    position: &mut Position,
    max_moves: usize,
    mut choose: impl FnMut(&Position) -> Result<Decision, E>,
) -> Result<GameEnd, E> {
    while position.passes() < 2 {
        if position.move_number() >= max_moves {
            return Ok(GameEnd::MoveLimit);
        }
        match choose(position)? {
            Decision::Play(played) => position.play(played)?,
            Decision::Resign => return Ok(GameEnd::ResignationBy(position.to_move())),
        }
    }
    Ok(GameEnd::TwoPasses)
}
