//! Other Go programs: `client` speaks the protocol, `player` plays a game through it, and `guard`
//! sees to it that they end when Dipan does.

mod analysis;
mod client;
mod guard;
mod player;
mod protocol;
mod stderr_tail;

pub use self::client::GtpClient;
pub use self::guard::serve_as_guard_if_asked;
pub use self::player::GtpPlayer;
pub use self::protocol::{GtpError, GtpProgram, read_gtp_line};
