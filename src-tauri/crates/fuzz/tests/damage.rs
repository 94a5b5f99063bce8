//! Runs each reader on damaged copies of its samples.

use std::cell::Cell;

use dipan_fuzz::TARGETS;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

const SNIPPETS: &str = "( ) ; [ ] \\ : , \n \r \0 -1 0 9 99999999999999999999 1e99 NaN é 黑 \u{feff} \
    SZ[2] HA[9] KM[375] AB[aa:zz] B[tt] W[] CA[Big5] PL[W] LB[aa:] STO INI SKI PM null \"";

/// A random edit: where to cut, how many bytes, and what to put in their place.
fn splice() -> impl Strategy<Value = (Index, usize, Vec<u8>)> {
    let snippet = select(SNIPPETS.split(' ').map(Vec::from).collect::<Vec<_>>());
    (any::<Index>(), 0..4_usize, prop_oneof![snippet, vec(any::<u8>(), 0..3)])
}

#[test]
fn no_damage_makes_a_reader_panic_or_a_record_change_in_saving() {
    for target in TARGETS {
        let samples = (target.samples)();
        assert!(
            !samples.is_empty() && samples.iter().all(|sample| (target.check)(sample)),
            "{}",
            target.name
        );

        let cases = if samples[0].len() < 1000 { 4000 } else { 300 };
        let config = Config { cases, failure_persistence: None, ..Config::default() };
        let mut runner =
            TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::default()));
        let accepted = Cell::new(0);
        let damaged = (select(samples), vec(splice(), 1..4)).prop_map(|(mut bytes, splices)| {
            for (place, length, patch) in splices {
                let start = place.index(bytes.len());
                bytes.splice(start..bytes.len().min(start + length), patch);
            }
            bytes
        });
        let verdict = runner.run(&damaged, |bytes| {
            accepted.set(accepted.get() + u32::from((target.check)(&bytes)));
            Ok(())
        });
        assert_eq!(verdict, Ok(()), "{}", target.name);
        assert!((1..cases).contains(&accepted.get()), "{} took {accepted:?}", target.name);
    }
}
