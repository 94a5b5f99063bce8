//! What each feature of a move is worth to the Classic opponent.
//!
//! The look-ahead adds these up, so each must be about what the feature really gains. A threat that
//! outweighs its answer makes the search chase ataris, and a large bonus for friendly neighbours
//! builds clumps. With either, the deeper levels lose to the shallow one.

pub(super) const SCORE_PER_CAPTURED_STONE: i32 = 250;
/// Taking a ko scores this instead of a capture. It must be less than connecting, or games would
/// cycle.
pub(super) const KO_CAPTURE_SCORE: i32 = 70;
/// The score for each point gained on the distance map. The look-ahead skips it to save time.
pub(super) const SCORE_PER_TERRITORY_POINT: i32 = 4;
pub(super) const ENEMY_IN_ATARI: i32 = 30;
pub(super) const DOUBLE_ATARI: i32 = 60;
pub(super) const ENEMY_LIBERTIES_TWO_TO_ONE: i32 = 10;
pub(super) const ENEMY_LIBERTIES_THREE_TO_TWO: i32 = 10;
pub(super) const RESCUE_FROM_ATARI: i32 = 50;
pub(super) const RESCUE_FROM_TWO_LIBERTIES: i32 = 10;
pub(super) const ONE_LIBERTY_LEFT: i32 = -70;
pub(super) const TWO_LIBERTIES_LEFT: i32 = -15;
pub(super) const FRIENDLY_NEIGHBOR: i32 = 5;
pub(super) const ENEMY_NEIGHBOR: i32 = 8;
pub(super) const EMPTY_NEIGHBOR: i32 = 4;
pub(super) const THREE_FRIENDS_NEAR: i32 = 2;
pub(super) const FIVE_FRIENDS_NEAR: i32 = 1;
pub(super) const OPENING_STAR_POINT: i32 = 15;
pub(super) const OPENING_THREE_FOUR: i32 = 10;
pub(super) const CENTER_BONUS: i32 = 4;
pub(super) const FIRST_LINE_PENALTY: i32 = -20;
pub(super) const OWN_TERRITORY_FILLED: i32 = -60;
