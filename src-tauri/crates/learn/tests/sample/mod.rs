use dipan_learn::Problem;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

/// Returns a fixed random sample of the built-in problems, or all of them with `DIPAN_ALL_PROBLEMS=1`.
pub(crate) fn sample(count: usize) -> Vec<&'static Problem> {
    let count = if std::env::var_os("DIPAN_ALL_PROBLEMS").is_some() {
        Problem::all_without_quizzes().len()
    } else {
        count
    };
    Problem::all_without_quizzes().iter().choose_multiple(&mut Pcg64Mcg::seed_from_u64(1), count)
}
