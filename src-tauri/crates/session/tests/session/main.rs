//! Tests of the session and the host, as a front end uses them.

mod archive;
mod backup;
mod books;
mod clocks;
mod common;
mod course;
mod crashes;
mod failures;
mod flow;
mod learning;
mod library;
mod matching;
mod networks;
mod people;
mod played;
mod players;
mod recording;
mod review;
mod rooms;
mod rules;
mod saving;
mod story;
mod study;
mod systems;
