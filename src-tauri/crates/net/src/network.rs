use std::fs::File;
use std::io::Read;
use std::path::Path;

use dipan_rules::{PointSet, Position, Size};
use parking_lot::Mutex;

use crate::forward::{Buffers, ForwardPass, RawOutputs};
use crate::inputs::Inputs;
use crate::kernel::BatchLayout;
use crate::model::Model;
use crate::source::{MAX_BYTES, TokenReader};
use crate::{Arithmetic, Evaluation, InstructionSet, LoadError, MapFit, Symmetry, parse};

/// A batch has up to this many points. More would save on fetching weights, but push the activations
/// out of the second-level cache.
const MOST_POINTS_PER_BATCH: usize = 19 * 19;
const MAX_BOARDS_PER_BATCH: usize = 8;

/// A loaded network. Any number of threads can evaluate with it at once.
pub struct Network {
    model: Model,
    set: InstructionSet,
    /// Only Dipan's main network has this. It was trained only on Chinese and Japanese rules, so the
    /// inputs for other rules would be noise to it.
    map_fit: Option<MapFit>,
    /// Workspaces kept for reuse: as many as threads have ever evaluated at the same time.
    idle_workspaces: Mutex<Vec<Workspace>>,
}

#[derive(Default)]
struct Workspace {
    inputs: Vec<Inputs>,
    buffers: Buffers,
    /// The layouts for one board, two boards and so on, of the board size used last.
    batches: Vec<BatchLayout>,
}

impl Network {
    /// Networks are trained on boards of up to this size, and are unreliable on larger ones.
    pub const MAX_SIDE: usize = 19;

    /// Dipan's own layers are so narrow that rounding their inputs would cost what it saves.
    pub(crate) fn read_built_in(file: &[u8]) -> Network {
        Network::read_for(file, Arithmetic::exact()).expect("Dipan's own weights are whole")
    }

    pub(crate) fn with_map_fit(self, fit: MapFit) -> Network {
        Network { map_fit: Some(fit), ..self }
    }

    pub fn map_fit(&self) -> Option<MapFit> {
        self.map_fit
    }

    /// Whether this is Dipan's own network, and not one of KataGo's.
    pub fn is_own(&self) -> bool {
        self.map_fit.is_some()
    }

    pub fn load(path: &Path) -> Result<Network, LoadError> {
        Network::load_for(path, Arithmetic::fastest())
    }

    pub fn load_for(path: &Path, arithmetic: Arithmetic) -> Result<Network, LoadError> {
        let file =
            File::open(path).map_err(|error| LoadError::Unreadable { cause: error.to_string() })?;
        if file.metadata().is_ok_and(|metadata| metadata.len() >= MAX_BYTES) {
            return Err(LoadError::TOO_LARGE);
        }
        Network::read_for(file, arithmetic)
    }

    /// Reads `.bin` or `.txt` content, gzipped or not.
    pub fn read(file: impl Read) -> Result<Network, LoadError> {
        Network::read_for(file, Arithmetic::fastest())
    }

    fn read_for(file: impl Read, arithmetic: Arithmetic) -> Result<Network, LoadError> {
        let mut model = parse::parse(TokenReader::new(file)?)?;
        arithmetic.prepare(&mut model.trunk);
        Ok(Network { model, set: arithmetic.set, map_fit: None, idle_workspaces: Mutex::default() })
    }

    pub fn name(&self) -> &str {
        &self.model.name
    }

    pub fn can_play_on(size: Size) -> bool {
        size.columns().max(size.rows()) <= Network::MAX_SIDE
    }

    /// How many positions of that size are best given to [`Network::evaluate_many`] at once.
    pub fn batch_size(size: Size) -> usize {
        (MOST_POINTS_PER_BATCH / size.area()).clamp(1, MAX_BOARDS_PER_BATCH)
    }

    /// The multiply-adds that the matrix kernels carry out in one evaluation.
    pub fn multiply_adds(&self, size: Size) -> u64 {
        self.model.multiply_adds(&BatchLayout::new(size, 1))
    }

    /// The multiply-adds for each position of a full batch, whose boards share some of the work.
    pub fn multiply_adds_in_batch(&self, size: Size) -> u64 {
        let boards = Network::batch_size(size);
        self.model.multiply_adds(&BatchLayout::new(size, boards)) / boards as u64
    }

    /// Evaluates the board under `symmetry`. The answer is in the board's original orientation.
    pub fn evaluate(&self, position: &Position, symmetry: Symmetry) -> Evaluation {
        self.evaluate_many(&[(position, symmetry)]).swap_remove(0)
    }

    /// Evaluates any number of positions of any sizes, in batches. On small boards that is faster
    /// than [`Network::evaluate`], and the answers differ only by rounding.
    pub fn evaluate_many(&self, positions: &[(&Position, Symmetry)]) -> Vec<Evaluation> {
        let idle = self.idle_workspaces.lock().pop();
        let mut workspace = idle.unwrap_or_default();
        let mut evaluations = Vec::with_capacity(positions.len());
        for same_size in positions.chunk_by(|a, b| a.0.size() == b.0.size()) {
            for batch in same_size.chunks(Network::batch_size(same_size[0].0.size())) {
                self.evaluate_batch(batch, &mut workspace, &mut evaluations);
            }
        }
        self.idle_workspaces.lock().push(workspace);
        evaluations
    }

    /// Runs a model with its own inputs and outputs: `fill` sets the inputs, and `read` gets the
    /// outputs and the legal moves.
    pub(crate) fn evaluate_with_raw_io<T>(
        &self,
        position: &Position,
        fill: impl FnOnce(&mut Inputs),
        read: impl FnOnce(&Model, &RawOutputs, &PointSet) -> T,
    ) -> T {
        let idle = self.idle_workspaces.lock().pop();
        let mut workspace = idle.unwrap_or_default();
        fill(&mut workspace.inputs_for(1)[0]);
        self.forward(position.size(), 1, &mut workspace);
        let answer = read(&self.model, &workspace.buffers.outputs[0], &workspace.inputs[0].legal);
        self.idle_workspaces.lock().push(workspace);
        answer
    }

    fn evaluate_batch(
        &self,
        positions: &[(&Position, Symmetry)],
        workspace: &mut Workspace,
        evaluations: &mut Vec<Evaluation>,
    ) {
        let (size, boards) = (positions[0].0.size(), positions.len());
        for (inputs, &(position, symmetry)) in
            workspace.inputs_for(boards).iter_mut().zip(positions)
        {
            inputs.fill(position, symmetry, self.model.life_of);
            if self.is_own() {
                inputs.set_ko_and_suicide_rules(position.rules().scoring.usual_rules());
            }
        }
        self.forward(size, boards, workspace);
        for (index, &(position, symmetry)) in positions.iter().enumerate() {
            let (raw, legal) = (&workspace.buffers.outputs[index], &workspace.inputs[index].legal);
            evaluations.push(Evaluation::new(&self.model, raw, position, legal, symmetry));
        }
    }

    fn forward(&self, size: Size, boards: usize, workspace: &mut Workspace) {
        let Workspace { inputs, buffers, batches } = workspace;
        batches.retain(|batch| batch.board_size() == size);
        batches.extend((batches.len() + 1..=boards).map(|count| BatchLayout::new(size, count)));
        ForwardPass { set: self.set, batch: &batches[boards - 1], buffers }
            .run(&self.model, &inputs[..boards]);
    }
}

impl Workspace {
    fn inputs_for(&mut self, boards: usize) -> &mut [Inputs] {
        self.inputs.resize_with(self.inputs.len().max(boards), Inputs::default);
        &mut self.inputs[..boards]
    }
}
