/** Holds the number of the game that began with the photo, for as long as Rust has that photo. */
export const photoGame = { number: -1 };

/** @param {number} gameNumber */
export const beganWithPhoto = (gameNumber) => gameNumber === photoGame.number;
