//! Game records as trees of nodes. The crate reads and writes SGF, and reads GIB, NGF and UGF.
//! Start with [`Record`].
//!
//! [`read`] works in layers. `encoding` turns bytes into text, `syntax` turns text into tokens and
//! knows no Go, `survey` checks the limits, and `reader` builds [`Record`]s. A [`Node`] keeps each
//! property as it was written and interprets it on request, so unknown properties survive saving.
//! `dialects` converts the servers' nonstandard values, and `servers` reads their own formats.
//! [`Archive`] takes a large file through the same layers one game at a time.

mod archive;
mod collection;
mod details;
mod dialects;
mod encoding;
mod error;
mod fingerprint;
mod info;
mod legality;
mod limits;
mod marks;
mod markup;
mod merge;
mod node;
mod normalize;
mod reader;
mod replay;
mod servers;
mod survey;
mod syntax;
mod time;
mod tree;
mod user_input;
mod value;
mod words;
mod writer;

pub use archive::Archive;
pub use collection::{Collection, read, read_as, read_bytes, read_file, read_saved};
pub use details::Details;
pub use encoding::{EncodingGuess, TextEncoding, UnknownEncoding};
pub use error::{ReadError, Warning};
pub use legality::IllegalNode;
pub use marks::Mark;
pub use markup::{Annotation, Markup};
pub use node::Node;
pub use tree::{NodeId, Record};
pub use user_input::{BadDate, standard_date, standard_result};

/// The usual extensions of the readable formats. A file's format is detected from its content.
pub const EXTENSIONS: [&str; 5] = ["sgf", "gib", "ngf", "ugf", "ugi"];
