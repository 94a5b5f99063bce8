//! Answers `lz-analyze`, `kata-analyze` and `kata-raw-nn`, in the formats that KataGo documents.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use dipan_engine::{BannedMoves, Cancel, Candidate, Search, SearchLimits, SearchReport, Value};
use dipan_net::{Evaluation, Symmetry};
use dipan_rules::{Color, Move, Position, Size};

use super::arguments::{color, number, word};
use super::input::Input;
use super::players::Players;

/// These commands keep reporting until the next command arrives.
pub(super) const STREAMING_COMMANDS: [&str; 2] = ["lz-analyze", "kata-analyze"];

#[derive(Default)]
struct Options {
    interval: Option<Duration>,
    min_moves: usize,
    max_moves: Option<usize>,
    bans: Vec<BannedMoves>,
    ownership: bool,
    root_info: bool,
    variation_visits: bool,
}

pub(super) struct Analysis<'a> {
    search: &'a Search,
    size: Size,
    mover: Color,
    is_katago_format: bool,
    options: Options,
}

pub(super) fn prepare<'a>(
    players: &'a mut Players,
    position: &Position,
    name: &str,
    args: &[&str],
) -> Result<Analysis<'a>> {
    let player = players.search_player_for(position.size())?;
    let mut options = parse_options(position.size(), args)?;
    Ok(Analysis {
        search: player.move_search_to(position, std::mem::take(&mut options.bans)),
        size: position.size(),
        mover: position.to_move(),
        is_katago_format: name == "kata-analyze",
        options,
    })
}

pub(super) fn raw_network_report(
    players: &mut Players,
    position: &Position,
    args: &[&str],
) -> Result<String> {
    players.search_player_for(position.size())?;
    let network = &players.network;
    let numbers = match word(args, 0)? {
        "all" => 0..=Symmetry::COUNT - 1,
        _ => number(args, 0)?..=number(args, 0)?,
    };
    ensure!(*numbers.end() < Symmetry::COUNT, "the symmetry is 0 to 7, or all");
    let describe = |number| {
        let evaluation = network.evaluate(position, Symmetry::from_bits(number));
        format!("symmetry {number}\n{}", format_raw_evaluation(position, &evaluation))
    };
    Ok(numbers.map(describe).collect::<Vec<_>>().join("\n"))
}

fn parse_options(size: Size, mut args: &[&str]) -> Result<Options> {
    let centiseconds = |count: u32| Some(Duration::from_millis(10 * u64::from(count.max(1))));
    let mut options = Options::default();
    if let Ok(interval) = number(args, 0) {
        options.interval = centiseconds(interval);
        args = &args[1..];
    }
    while let [key, values @ ..] = args {
        let mut taken = 1;
        match *key {
            "interval" => options.interval = centiseconds(number(values, 0)?),
            "minmoves" => options.min_moves = number(values, 0)?,
            "maxmoves" => options.max_moves = Some(number(values, 0)?),
            "ownership" => options.ownership = number(values, 0)?,
            "rootInfo" => options.root_info = number(values, 0)?,
            "pvVisits" => options.variation_visits = number(values, 0)?,
            // Front ends often ask for these, but work without them.
            "ownershipStdev" | "movesOwnership" | "movesOwnershipStdev" | "pvEdgeVisits" => {
                number::<bool>(values, 0)?;
            }
            "avoid" | "allow" => {
                let names = word(values, 1)?.split(',').filter(|name| !name.is_empty());
                let listed: Vec<Move> =
                    names.map(|name| size.parse_move(name)).collect::<Result<_, _>>()?;
                let all = size.points().map(Move::Place).chain([Move::Pass]);
                let moves =
                    all.filter(|played| listed.contains(played) == (*key == "avoid")).collect();
                options.bans.push(BannedMoves {
                    color: color(values)?,
                    moves,
                    plies: number(values, 2)?,
                });
                taken = 3;
            }
            _ => bail!("syntax error"),
        }
        args = &values[taken..];
    }
    Ok(options)
}

impl Analysis<'_> {
    pub(super) fn search_and_stream_reports(
        &self,
        id: &str,
        input: &mut Input,
        output: &mut impl Write,
    ) -> io::Result<()> {
        writeln!(output, "={id}")?;
        let cancel = Cancel::default();
        std::thread::scope(|scope| {
            scope.spawn(|| self.search.run(SearchLimits::default(), &cancel));
            let mut written = Ok(());
            while written.is_ok()
                && input.stays_quiet_for(self.options.interval.unwrap_or(Duration::MAX))
            {
                // A blank line would end the answer.
                if let Some(line) = self.format_info_line(&self.search.report()) {
                    written = writeln!(output, "{line}");
                }
            }
            cancel.cancel();
            written
        })?;
        writeln!(output)?;
        output.flush()
    }

    fn format_info_line(&self, report: &SearchReport) -> Option<String> {
        let options = &self.options;
        let tried = report.candidates.iter().filter(|candidate| candidate.visits > 0).count();
        let shown = tried.max(options.min_moves).min(options.max_moves.unwrap_or(usize::MAX));
        let candidates = report.candidates.iter().take(shown).enumerate();
        let mut parts: Vec<_> =
            candidates.map(|(order, candidate)| self.format_move_info(candidate, order)).collect();
        if parts.is_empty() {
            return None;
        }
        if self.is_katago_format && options.root_info {
            let value_fields = self.format_value_fields(&report.value, report.mover_utility);
            parts.push(format!("rootInfo visits {} {value_fields}", report.visits));
        }
        if self.is_katago_format && options.ownership {
            let owner = |point| format!("{:.6}", self.mover.sign() * report.black_ownership[point]);
            parts.push("ownership".to_owned());
            parts.extend(self.size.points().map(owner));
        }
        Some(parts.join(" "))
    }

    fn format_move_info(&self, candidate: &Candidate, order: usize) -> String {
        let &Candidate { visits, prior, mover_utility, win_margin, .. } = candidate;
        let win = self.mover_win_chance(&candidate.value);
        let win_lcb = (win - win_margin).max(0.0);
        let figures = if self.is_katago_format {
            let value_fields = self.format_value_fields(&candidate.value, mover_utility);
            let utility_lcb = mover_utility - 2.0 * win_margin;
            format!("{value_fields} prior {prior:.6} lcb {win_lcb:.6} utilityLcb {utility_lcb:.6}")
        } else {
            let [win, prior, win_lcb] =
                [win, prior, win_lcb].map(|share| (share * 10_000.0).round());
            format!("winrate {win} prior {prior} lcb {win_lcb}")
        };
        let name = self.size.move_name(candidate.played);
        let mut words =
            vec![format!("info move {name} visits {visits} {figures} order {order} pv")];
        words.extend(candidate.variation.iter().map(|&(played, _)| self.size.move_name(played)));
        if self.is_katago_format && self.options.variation_visits {
            words.push("pvVisits".to_owned());
            words.extend(candidate.variation.iter().map(|(_, visits)| visits.to_string()));
        }
        words.join(" ")
    }

    fn format_value_fields(&self, value: &Value, utility: f32) -> String {
        let [lead, score] =
            [value.black_lead, value.black_score].map(|points| points * self.mover.sign());
        let (win, deviation) =
            (self.mover_win_chance(value), (value.score_squared - score * score).max(0.0).sqrt());
        format!(
            "utility {utility:.6} winrate {win:.6} scoreMean {lead:.4} scoreStdev {deviation:.4} \
             scoreLead {lead:.4} scoreSelfplay {score:.4}"
        )
    }

    fn mover_win_chance(&self, value: &Value) -> f32 {
        (0.5 + self.mover.sign() * (value.black_win - 0.5)).clamp(0.0, 1.0)
    }
}

fn format_raw_evaluation(position: &Position, evaluation: &Evaluation) -> String {
    let [time_left, win_error, score_error] = evaluation.uncertainty.unwrap_or([-1.0; 3]);
    let grid =
        |value_at: &dyn Fn(_) -> String| position.size().map_rows::<_, String>(value_at).join("\n");
    let policy = grid(&|point| match position.check(position.to_move(), point) {
        Ok(()) => format!("{:.6} ", evaluation.policy[point]),
        Err(_) => "     NAN ".to_owned(),
    });
    [
        format!(
            "whiteWin {:.6}\nwhiteLoss {:.6}\nnoResult {:.6}",
            evaluation.white_win, evaluation.black_win, evaluation.no_result
        ),
        format!(
            "whiteLead {:.3}\nwhiteScoreSelfplay {:.3}",
            -evaluation.black_lead, -evaluation.black_score
        ),
        format!("whiteScoreSelfplaySq {:.3}\nvarTimeLeft {time_left:.3}", evaluation.score_squared),
        format!("shorttermWinlossError {win_error:.3}\nshorttermScoreError {score_error:.3}"),
        format!("policy\n{policy}\npolicyPass {:.6}", evaluation.pass_policy),
        format!(
            "whiteOwnership\n{}",
            grid(&|point| format!("{:.7} ", -evaluation.black_ownership[point]))
        ),
    ]
    .join("\n")
}
