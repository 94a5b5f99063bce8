/** Holds the number of the game that was started at the end of a chapter, so that it can lead on. */
export const chapterGame = { number: -1 };
