//! Tests real hosts and guests on loopback, with each other and with scripted ones.

mod acts;
mod admission;
mod common;
mod play;
mod privacy;
mod relay;
mod saving;
mod script;
