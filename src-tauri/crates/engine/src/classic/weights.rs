//! What each feature of a move is worth to the Classic opponent.

pub(super) const STONE_CAPTURED: i32 = 100;
pub(super) const ENEMY_IN_ATARI: i32 = 100;
pub(super) const DOUBLE_ATARI: i32 = 180;
pub(super) const ENEMY_TWO_TO_ONE: i32 = 50;
pub(super) const ENEMY_THREE_TO_TWO: i32 = 10;
pub(super) const RESCUE_FROM_ONE: i32 = 90;
pub(super) const RESCUE_FROM_TWO: i32 = 50;
pub(super) const LEFT_WITH_ONE: i32 = -70;
pub(super) const LEFT_WITH_TWO: i32 = -40;
pub(super) const FRIENDLY_NEIGHBOR: i32 = 15;
pub(super) const ENEMY_NEIGHBOR: i32 = 8;
pub(super) const EMPTY_NEIGHBOR: i32 = 3;
pub(super) const THREE_FRIENDS_NEAR: i32 = 15;
pub(super) const FIVE_FRIENDS_NEAR: i32 = 10;
pub(super) const OPENING_STAR_POINT: i32 = 15;
pub(super) const OPENING_THREE_FOUR: i32 = 10;
pub(super) const CENTER: i32 = 4;
pub(super) const EDGE: i32 = -10;
pub(super) const OWN_LAND_FILLED: i32 = -60;
