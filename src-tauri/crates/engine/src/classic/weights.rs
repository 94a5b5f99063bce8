//! What each feature of a move is worth to the Classic opponent.
//!
//! Looking ahead adds these up, so each must be about what the feature really gains. A threat that
//! outweighs its answer makes the search chase ataris, and a large bonus for company builds clumps:
//! with either, the deeper levels lose to the shallow one.

pub(super) const STONE_CAPTURED: i32 = 250;
/// In place of the capture. Taking a ko must be worth less than connecting one, or games go round.
pub(super) const KO_TAKEN: i32 = 70;
/// For each point that the move gains on the distance map. The look-ahead is too hurried to count it.
pub(super) const LAND_GAINED: i32 = 4;
pub(super) const ENEMY_IN_ATARI: i32 = 30;
pub(super) const DOUBLE_ATARI: i32 = 60;
pub(super) const ENEMY_TWO_TO_ONE: i32 = 10;
pub(super) const ENEMY_THREE_TO_TWO: i32 = 10;
pub(super) const RESCUE_FROM_ONE: i32 = 50;
pub(super) const RESCUE_FROM_TWO: i32 = 10;
pub(super) const LEFT_WITH_ONE: i32 = -70;
pub(super) const LEFT_WITH_TWO: i32 = -15;
pub(super) const FRIENDLY_NEIGHBOR: i32 = 5;
pub(super) const ENEMY_NEIGHBOR: i32 = 8;
pub(super) const EMPTY_NEIGHBOR: i32 = 4;
pub(super) const THREE_FRIENDS_NEAR: i32 = 2;
pub(super) const FIVE_FRIENDS_NEAR: i32 = 1;
pub(super) const OPENING_STAR_POINT: i32 = 15;
pub(super) const OPENING_THREE_FOUR: i32 = 10;
pub(super) const CENTER: i32 = 4;
pub(super) const EDGE: i32 = -20;
pub(super) const OWN_LAND_FILLED: i32 = -60;
