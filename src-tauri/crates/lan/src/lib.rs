//! A game between two devices on one network. `docs/lan.md` is the protocol.
//!
//! A [`Match`] is the game as both sides keep it, and changes only by [`Act`]s. The host puts the acts
//! in order and keeps the time; the guest replays them with its own rules. A [`Link`] runs one side:
//! it takes the user's acts, and reports every change as a [`Room`], which is all that it needs to go
//! on after a restart.

mod act;
mod discovery;
mod door;
mod game;
mod guest;
mod host;
mod link;
mod message;
mod room;
mod terms;
mod wire;

pub use act::{Act, Objection};
pub use discovery::{Found, find_rooms, own_addresses};
pub use game::{Entry, Match, Request, Stage};
pub use link::{Link, Status, Update};
pub use message::{Departure, Refusal};
pub use room::{DEFAULT_PORT, Room};
pub use terms::Terms;
