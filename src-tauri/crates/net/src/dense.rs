//! Runs a convolutional network over planes of any size, such as the patches of a picture.

use crate::forward::{Buffers, ForwardPass};
use crate::kernel::{BatchLayout, blocks_for, to_blocks};
use crate::model::DenseModel;
use crate::parse::parse_dense;
use crate::source::TokenReader;
use crate::{InstructionSet, LANES, LoadError};

pub struct DenseNetwork(DenseModel);

impl DenseNetwork {
    pub fn load(file: &[u8]) -> Result<DenseNetwork, LoadError> {
        parse_dense(TokenReader::new(file)?).map(DenseNetwork)
    }

    /// Gives the outputs of each point, row by row. `input` is asked for each column and row.
    ///
    /// # Panics
    /// If the network has other numbers of inputs or outputs.
    pub fn evaluate<const INPUTS: usize, const OUTPUTS: usize>(
        &self,
        columns: usize,
        rows: usize,
        input: impl Fn(usize, usize) -> [f32; INPUTS],
    ) -> Vec<[f32; OUTPUTS]> {
        assert_eq!((self.0.first_conv.inputs, self.0.last_conv.outputs), (INPUTS, OUTPUTS));
        let batch = &BatchLayout::of_planes(columns, rows, 1);
        let mut blocks = Vec::with_capacity(batch.point_count() * blocks_for(INPUTS));
        for index in 0..batch.point_count() {
            blocks.extend(to_blocks(&input(index % columns, index / columns)));
        }
        let buffers = &mut Buffers::default();
        let mut pass = ForwardPass { set: InstructionSet::best(), batch, buffers };
        let points = pass.run_dense(&self.0, blocks).chunks_exact(blocks_for(OUTPUTS));
        points.map(|point| std::array::from_fn(|it| point[it / LANES].0[it % LANES])).collect()
    }
}
