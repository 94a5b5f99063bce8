use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use dipan_rules::{Position, Size};
use parking_lot::Mutex;

use crate::forward::{Buffers, Pass};
use crate::inputs::Inputs;
use crate::model::Model;
use crate::source::Source;
use crate::{Evaluation, InstructionSet, LoadError, Symmetry, parse};

/// A loaded network. Any number of threads can evaluate with it at once.
pub struct Network {
    model: Model,
    set: InstructionSet,
    /// One for each thread that has evaluated at the same time.
    idle_workspaces: Mutex<Vec<(Inputs, Buffers)>>,
}

impl Network {
    /// Networks are trained on boards up to this size, and talk nonsense on larger ones.
    pub const MAX_SIDE: usize = 19;

    /// Dipan's own network, which `docs/model.md` describes. It is unpacked at the first call.
    pub fn built_in() -> Arc<Network> {
        static NETWORK: LazyLock<Arc<Network>> = LazyLock::new(|| {
            let file: &[u8] = include_bytes!("../weights/dipan.bin.gz");
            Arc::new(Network::read(file).expect("the built-in network is whole"))
        });
        Arc::clone(&NETWORK)
    }

    pub fn load(path: &Path) -> Result<Network, LoadError> {
        Network::read(
            File::open(path).map_err(|it| LoadError::Unreadable { cause: it.to_string() })?,
        )
    }

    /// Reads `.bin` or `.txt` content, gzipped or not.
    pub fn read(file: impl Read) -> Result<Network, LoadError> {
        let model = parse::parse(Source::new(file)?)?;
        Ok(Network { model, set: InstructionSet::best(), idle_workspaces: Mutex::default() })
    }

    pub fn name(&self) -> &str {
        &self.model.name
    }

    pub fn can_play_on(size: Size) -> bool {
        size.columns().max(size.rows()) <= Network::MAX_SIDE
    }

    /// The multiply-adds that the matrix kernels carry out in one evaluation.
    pub fn multiply_adds(&self, size: Size) -> u64 {
        self.model.work(size)
    }

    /// The board is shown to the network under `symmetry`, and the answer is turned back.
    pub fn evaluate(&self, position: &Position, symmetry: Symmetry) -> Evaluation {
        let idle = self.idle_workspaces.lock().pop();
        let (mut inputs, mut buffers) = idle.unwrap_or_default();
        inputs.fill(position, symmetry);
        Pass { set: self.set, size: position.size(), buffers: &mut buffers }
            .run(&self.model, &inputs);
        let evaluation =
            Evaluation::new(&self.model, &buffers.outputs, position, &inputs.legal, symmetry);
        self.idle_workspaces.lock().push((inputs, buffers));
        evaluation
    }
}
