//! The protocol's messages, which are JSON.

use dipan_rules::Color;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Act, Match};

pub(crate) const VERSION: u32 = 2;

/// The only messages that are not encrypted. Every version reads `Hello` and `Refused`, so that the
/// older side can be named.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Greeting {
    /// The guest's first message. It begins a key exchange with each secret, since a guest whose
    /// first connection broke cannot know whether the host has its token.
    Hello {
        version: u32,
        code_share: Option<String>,
        token_share: Option<String>,
    },
    /// The host ends the exchange for one secret, and proves that it has the key.
    Challenge {
        secret: SecretKind,
        share: String,
        proof: String,
    },
    Refused {
        reason: Refusal,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SecretKind {
    Code,
    Token,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum FromGuest {
    /// The guest's first encrypted message, which proves that it has the key.
    Join {
        name: String,
        token: String,
    },
    /// The guest's act. `serial` is the match's serial as the guest knew it.
    Act {
        serial: u64,
        act: Act,
    },
    /// Asks for the host's whole copy of the match.
    Sync,
    /// The guest has stored the game's end.
    Stored {
        serial: u64,
    },
    Left {
        departure: Departure,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum FromHost {
    Refused {
        reason: Refusal,
    },
    State {
        game: Box<Match>,
    },
    /// An act that the host has applied. `serial` is the match's serial after it.
    Event {
        serial: u64,
        by: Color,
        act: Act,
        spent: u32,
    },
    /// Both sides have stored the game's end.
    Settled,
    Left {
        departure: Departure,
    },
}

/// Whether a side that leaves means to come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Departure {
    /// The side keeps its seat and may reconnect.
    ForNow,
    ForGood,
}

/// Why a guest was not let in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    #[error("the code is wrong")]
    WrongCode,
    #[error("the room has had too many wrong codes, and is locked")]
    Locked,
    #[error("the room has its guest already")]
    SeatTaken,
    #[error("the host's Dipan is older, and needs an update")]
    UpdateHost,
    #[error("the guest's Dipan is older, and needs an update")]
    UpdateGuest,
    #[error("no room answers at that address")]
    Unreachable,
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[derive(Serialize, Deserialize)]
    #[serde(rename_all = "snake_case")]
    enum RecordedMessage {
        Guest(FromGuest),
        Host(FromHost),
    }

    /// Whether `today` has every field of `released` with the same value. It may have more.
    fn covers(today: &Value, released: &Value) -> bool {
        match (today, released) {
            (Value::Object(today), Value::Object(released)) => {
                released.iter().all(|(key, old)| today.get(key).is_some_and(|new| covers(new, old)))
            }
            (Value::Array(today), Value::Array(released)) => {
                today.len() == released.len()
                    && today.iter().zip(released).all(|(a, b)| covers(a, b))
            }
            _ => today == released,
        }
    }

    /// Version 2 replaced `hello`, whose refusal the tests of admission check, and moved the rules.
    #[test]
    fn what_released_versions_said_in_a_game_is_understood_and_said_the_same_way() {
        let logs = [
            include_str!("../../../../tests/releases/05453ab/room.jsonl"),
            include_str!("../../../../tests/releases/c7b933f/room.jsonl"),
        ];
        for line in logs.into_iter().flat_map(str::lines) {
            let mut released: Value = serde_json::from_str(line).unwrap();
            if released["guest"]["type"] == "hello" {
                continue;
            }
            if let Some(game) = released.pointer_mut("/host/game") {
                crate::terms::migrate_rules(game).unwrap();
            }
            let message = RecordedMessage::deserialize(&released).expect(line);
            let said = serde_json::to_value(message).unwrap();
            assert!(covers(&said, &released), "{line} is now {said}");
        }
    }
}
