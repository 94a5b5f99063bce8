use dipan_net::{Evaluation, MapFit, Network, Networks, Symmetry};
use dipan_rules::{Position, Size};

/// Judges positions for a search.
pub trait Evaluator: Send + Sync {
    fn evaluate(&self, position: &Position, symmetry: Symmetry) -> Evaluation;

    /// Returns one evaluation for each position, in their order.
    fn evaluate_many(&self, positions: &[(&Position, Symmetry)]) -> Vec<Evaluation> {
        positions.iter().map(|&(position, symmetry)| self.evaluate(position, symmetry)).collect()
    }

    /// How many positions of that size are worth gathering for [`Evaluator::evaluate_many`].
    fn batch_size(&self, _size: Size) -> usize {
        1
    }

    /// Whether this is Dipan's own network.
    fn is_own_network(&self) -> bool {
        false
    }

    fn map_fit(&self) -> MapFit {
        Networks::built_in().fit().map
    }
}

impl Evaluator for Network {
    fn evaluate(&self, position: &Position, symmetry: Symmetry) -> Evaluation {
        Network::evaluate(self, position, symmetry)
    }

    fn evaluate_many(&self, positions: &[(&Position, Symmetry)]) -> Vec<Evaluation> {
        Network::evaluate_many(self, positions)
    }

    fn batch_size(&self, size: Size) -> usize {
        Network::batch_size(size)
    }

    fn is_own_network(&self) -> bool {
        self.is_own()
    }

    fn map_fit(&self) -> MapFit {
        Network::map_fit(self).unwrap_or(Networks::built_in().fit().map)
    }
}
