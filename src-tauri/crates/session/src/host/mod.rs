//! A session at work: shared between threads, thinking in the background, and saving itself.
//!
//! Start at `handle`, which answers a [`Request`]. The host does its I/O first, through the
//! services, then hands the session one input under the lock, and carries out the effects.

mod alarm;
mod desk;
mod desk_messages;
mod export;
mod games;
mod handle;
mod link;
mod lock;
mod messages;
mod players;
mod presentation;
mod real_board;
mod room;
mod settings;
mod startup;
mod stored;
mod tasks;
mod workers;

pub use self::lock::Host;
pub use self::messages::{
    Event, FileCommand, PlayerCommand, RealBoardCommand, Request, Response, RoomCommand,
};
pub use self::settings::SettingsStore;
pub use self::startup::{InitialGame, Startup};
