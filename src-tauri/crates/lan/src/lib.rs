//! A game between two devices on one network. See `docs/reference/room-protocol.md`.
//!
//! Start with [`Match`], the game as both sides keep it, which changes only by [`Act`]s. The host
//! orders the acts and runs the clocks, and the guest replays and checks them. A [`Link`] runs one
//! side: it takes the user's acts, and reports every change as a [`Room`], from which it can resume
//! after a restart. The two sides make a key from the room's code, and encrypt all that follows.

mod act;
mod admission;
mod channel;
mod connection;
mod discovery;
mod game;
mod guest;
mod host;
mod key;
mod link;
mod message;
mod room;
mod socket;
mod terms;

pub use act::{Act, ActError};
pub use channel::{Status, Update};
pub use discovery::{Found, find_rooms, own_addresses};
pub use game::{Entry, Match, Request, Stage};
pub use link::Link;
pub use message::{Departure, Refusal};
pub use room::{DEFAULT_PORT, Room};
pub use terms::Terms;
