use dipan_learn::Problem;
use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;

/// Each with its line in the file. `DIPAN_ALL_PROBLEMS=1` takes them all.
pub(crate) fn sample(problems: &'static [Problem], count: usize) -> Vec<(usize, &'static Problem)> {
    let count =
        if std::env::var_os("DIPAN_ALL_PROBLEMS").is_some() { problems.len() } else { count };
    (1..).zip(problems).choose_multiple(&mut Pcg64Mcg::seed_from_u64(1), count)
}
