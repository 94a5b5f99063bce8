use dipan_rules::{Board, Color, Point, Size};

use crate::Spot;
use crate::dice::Dice;
use crate::noise::hills;

/// Makes a board that is anything from empty to full, with its stones in clumps as in a game.
pub fn random_board(seed: u64, size: Size) -> Board {
    roll_board(&mut Dice::new(seed), size)
}

pub(crate) fn roll_board(dice: &mut Dice, size: Size) -> Board {
    let (density, seed) = (dice.pick(&[-1.0, 0.08, 0.2, 0.4, 0.6, 0.8, 0.9, 1.0]), dice.seed());
    let mut stone = |point: Point| {
        let at = Spot::new(point.x() as f32, point.y() as f32);
        let is_black = hills(seed, at / 1.7) + 0.15 * dice.bell() > 0.5;
        let is_taken = dice
            .chance((density + 1.2 * (hills(!seed, at / 4.0) - 0.5)).clamp(0.25 * density, 0.92));
        is_taken.then_some(if is_black { Color::Black } else { Color::White })
    };
    let stones: Vec<_> = size.points().map(&mut stone).collect();
    Board::from_fn(size, |point| stones[point.y() * size.columns() + point.x()])
}
