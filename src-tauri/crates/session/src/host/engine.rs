//! Trying out the attached engine.

use dipan_engine::{Cancel, EngineFailure, Player};
use dipan_rules::{Position, Rules, Size};

use super::Host;
use crate::error::SessionError;

impl Host {
    /// Starts the engine of the settings, has it play a move, and gives its name and version.
    pub fn test_engine(&self) -> Result<String, SessionError> {
        let mut engine = self.opponents().new_engine().ok_or(SessionError::OpponentNotSetUp)?;
        let empty = Position::new(Size::SMALL, Rules::CHINESE);
        let name = engine.choose(&empty, &Cancel::default()).and_then(|_| engine.name());
        name.map_err(|failure| match failure {
            EngineFailure::Engine(cause) => SessionError::EngineFailed { cause },
            _ => SessionError::internal("command"),
        })
    }
}
