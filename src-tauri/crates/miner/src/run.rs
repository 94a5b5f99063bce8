//! One run of the miner, which searches in rounds on every core.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use dipan_engine::Rank;
use dipan_learn::{Problem, Topic};
use dipan_rules::Size;

use crate::cores::on_every_core;
use crate::games::{Game, Games};
use crate::journal::Journal;
use crate::selection::{Found, Selection};

/// The wanted topics change only between rounds, so the result does not depend on the number of cores.
const ITEMS_PER_ROUND: usize = 40;
const GROUPS_PER_ROUND: usize = 12;
const WEAKEST_HARD_RANK: Rank = Rank::Kyu(3);

#[derive(clap::Args)]
pub(crate) struct RunArgs {
    output: PathBuf,
    /// Also saves progress in this file, so that the same command can resume a stopped run
    #[arg(long)]
    journal: Option<PathBuf>,
    /// Leaves out the built-in ones that are otherwise checked again and kept
    #[arg(long)]
    only_new: bool,
}

pub(crate) struct Run {
    args: RunArgs,
    journal: Journal,
    selection: Selection,
}

impl Run {
    pub(crate) fn new(args: RunArgs, selection: Selection) -> Result<Run> {
        let journal = args.journal.as_deref().map(Journal::open).transpose()?.unwrap_or_default();
        Ok(Run { args, journal, selection })
    }

    /// Keeps those of the built-in problems that pass the check.
    pub(crate) fn check_again(
        &mut self,
        problems: &[&Problem],
        check: impl Fn(&Problem) -> Option<Found> + Sync,
    ) -> Result<()> {
        for round in problems.chunks(ITEMS_PER_ROUND).filter(|_| !self.args.only_new) {
            let search = || on_every_core(round, |problem| Vec::from_iter(check(problem)));
            let found = self.journal.next_round(search)?;
            found.into_iter().for_each(|found| self.selection.keep_if_new(found));
            eprintln!("{} are kept", self.selection.kept().len());
        }
        Ok(())
    }

    /// Searches the games until every topic is full.
    pub(crate) fn mine<Finds: IntoIterator<Item = Found>>(
        &mut self,
        games: &Games,
        find: impl Fn(&Game, &Selection) -> Finds + Sync,
    ) -> Result<()> {
        for (round, number) in games.0.chunks(ITEMS_PER_ROUND).zip(1..) {
            if self.selection.is_full() {
                break;
            }
            let in_game = |(number, sgf): &(usize, String)| {
                Game::new(*number, sgf)
                    .into_iter()
                    .flat_map(|game| find(&game, &self.selection))
                    .collect()
            };
            let found = self.journal.next_round(|| on_every_core(round, in_game))?;
            found.into_iter().for_each(|found| self.selection.keep_if_wanted(found));
            eprintln!("{} games: {}", number * ITEMS_PER_ROUND, self.selection);
        }
        Ok(())
    }

    /// Makes harder problems from the groups that are kept, the hardest first, until so many are hard.
    pub(crate) fn step_back(
        &mut self,
        wanted: usize,
        harder_than: impl Fn(&Found) -> Option<Found> + Sync,
    ) -> Result<()> {
        let is_hard = |found: &Found| found.rank.kyu() <= WEAKEST_HARD_RANK.kyu();
        let is_group = |found: &&Found| {
            matches!(found.topic, Topic::Live | Topic::Kill)
                && found.exercise.position().size() == Size::STANDARD
        };
        let mut groups: Vec<_> = self.selection.kept().iter().filter(is_group).cloned().collect();
        groups.sort_by_key(|found| found.rank.kyu() as i32);
        for round in groups.chunks(GROUPS_PER_ROUND) {
            let hard = self.selection.kept().iter().filter(|found| is_hard(found)).count();
            eprintln!("hard {hard}/{wanted}");
            if hard >= wanted {
                break;
            }
            let search = || on_every_core(round, |group| Vec::from_iter(harder_than(group)));
            let found = self.journal.next_round(search)?;
            found.into_iter().for_each(|found| self.selection.keep_if_new(found));
        }
        Ok(())
    }

    pub(crate) fn write(self) -> Result<()> {
        Ok(fs::write(self.args.output, self.selection.to_sgf())?)
    }
}
