use dipan_rules::IllegalMove;
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum ReadError {
    #[error("cannot be read: {cause}")]
    Unreadable { cause: String },
    #[error("the file is empty")]
    EmptyFile,
    #[error("not an SGF, GIB, NGF or UGF game record")]
    NotARecord,
    #[error("a record of another game than Go (GM[{game}])")]
    NotGo { game: String },
    #[error("a board has 2 to 25 lines a side, not SZ[{size}]")]
    UnsupportedSize { size: String },
    #[error("larger than the limit of {mebibytes} MiB")]
    FileTooLarge { mebibytes: usize },
    #[error("more than the limit of {limit} nodes")]
    TooManyNodes { limit: usize },
    #[error("a line of play is longer than the limit of {limit} moves")]
    LineTooLong { limit: usize },
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> ReadError {
        ReadError::Unreadable { cause: error.to_string() }
    }
}

/// Something that was guessed or skipped while reading a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Warning {
    #[error("the text encoding is a guess: {encoding}")]
    GuessedEncoding { encoding: String },
    #[error("line {line}: some bytes are not valid {encoding} and show as \u{fffd}")]
    DamagedText { encoding: String, line: usize },
    #[error("the file ends in the middle of the game, after move {number}")]
    CutOff { number: usize },
    #[error("line {line}: a ] without its backslash was taken as part of the text")]
    StrayBracket { line: usize },
    #[error("{property} is given more than once, and {property}[{value}] was passed over")]
    Repeated { property: String, value: String },
    #[error("line {line}: text outside any property was passed over")]
    StrayText { line: usize },
    #[error("{property}[{value}] was not understood")]
    BadValue { property: String, value: String },
    #[error("{property}[{value}] was read as {meaning}")]
    Interpreted { property: String, value: String, meaning: String },
    #[error("the {stones} handicap stones are not in the file, and were put on the star points")]
    ImpliedHandicap { stones: usize },
    #[error("the rules \"{rules}\" are unknown, and the likeliest known ones are used")]
    NearestRules { rules: String },
    #[error("move {number} is illegal: {reason}")]
    IllegalRecordedMove { number: usize, reason: IllegalMove },
    #[error("move {number} of a variation is illegal: {reason}")]
    IllegalVariationMove { number: usize, reason: IllegalMove },
    #[error("there are more warnings than these {limit}")]
    TooMany { limit: usize },
}

impl Warning {
    pub(crate) fn bad_value(property: &str, value: &str) -> Warning {
        Warning::BadValue { property: property.to_owned(), value: excerpt(value) }
    }

    pub(crate) fn interpreted(property: &str, value: &str, meaning: String) -> Warning {
        Warning::Interpreted { property: property.to_owned(), value: excerpt(value), meaning }
    }
}

/// The start of a value, short enough for a one-line message.
pub(crate) fn excerpt(value: &str) -> String {
    value.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect()
}

/// Collects warnings up to a number that a person might still read.
#[derive(Default)]
pub(crate) struct Warnings(pub(crate) Vec<Warning>);

impl Warnings {
    const LIMIT: usize = 50;

    pub(crate) fn add(&mut self, warning: impl FnOnce() -> Warning) {
        if self.0.len() < Warnings::LIMIT {
            self.0.push(warning());
        } else if !self.0[Warnings::LIMIT..].contains(&Warning::TooMany { limit: Warnings::LIMIT })
        {
            self.0.push(Warning::TooMany { limit: Warnings::LIMIT });
        }
    }
}
