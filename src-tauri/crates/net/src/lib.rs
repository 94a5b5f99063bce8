//! Runs neural networks in KataGo's format, versions 8 to 17, on the CPU.
//!
//! [`Network::load`] goes through `source` (bytes and numbers) and `parse` (layers) to a `model`.
//! [`Network::evaluate`] builds the `inputs`, runs `forward` on the `kernel`s with the best
//! instruction set in `simd`, and turns the raw numbers into an [`Evaluation`]. The
//! [`HumanModel`] is a network in the same format that predicts people's moves, and a
//! [`DenseNetwork`] looks at pictures.

mod arithmetic;
mod dense;
mod evaluation;
mod fit;
mod forward;
mod inputs;
mod kernel;
mod model;
mod network;
mod networks;
mod parse;
mod people;
mod simd;
mod source;
mod symmetry;
mod transformer;

pub use arithmetic::Arithmetic;
pub use dense::DenseNetwork;
pub use evaluation::Evaluation;
pub use fit::{Fit, MapFit, RankRegression, Trust};
pub use inputs::Features;
pub use network::Network;
pub use networks::Networks;
pub use people::HumanModel;
pub use simd::{Block, InstructionSet, LANES, Simd, SimdTask};
pub use source::LoadError;
pub use symmetry::Symmetry;
pub use transformer::{Transformer, TransformerFault};
