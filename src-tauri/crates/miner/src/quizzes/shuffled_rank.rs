use dipan_engine::Rank;
use dipan_learn::Exercise;

const RANKS: u64 = 6;

/// What makes some quizzes easy goes with their answer, so an order by ease would give it away. They
/// get one of six ranks by their board's hash.
pub(super) fn shuffled_rank(quiz: &Exercise, weakest_kyu: u8) -> Rank {
    Rank::Kyu(weakest_kyu - (quiz.position().board().hash() % RANKS) as u8)
}
