/** The name of a screen. It is global so that any module can name a screen without loading the list. */
type ScreenName = keyof typeof import("../js/app/screen-list.js").SCREENS;
