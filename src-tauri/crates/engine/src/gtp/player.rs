use std::path::PathBuf;
use std::time::Duration;

use dipan_rules::{Board, ByColor, Color, Compensation, Move, Position, Rules, Scoring, Size};

use super::analysis;
use super::client::GtpClient;
use super::protocol::{GtpError, GtpProgram, excerpt};
use crate::{Analyst, Cancel, Decision, EngineFailure, Player, PositionAnalysis};

/// Engines that keep time are asked to move within this many seconds.
const SECONDS_PER_MOVE: u32 = 5;

/// Another program as an opponent or an analyst. It is started when it is first needed.
pub struct GtpPlayer {
    program: GtpProgram,
    folder: Option<PathBuf>,
    budget: Option<Duration>,
    /// The engine, and the commands that have put its board where it is.
    running: Option<(GtpClient, Vec<String>)>,
    /// For each side to move, this is 1 if the engine reports Black's figures, and −1 if it reports
    /// White's.
    to_black_signs: Option<ByColor<f32>>,
}

impl GtpPlayer {
    pub fn new(program: GtpProgram) -> GtpPlayer {
        GtpPlayer { program, folder: None, budget: None, running: None, to_black_signs: None }
    }

    /// Starts the engine as [`GtpClient::start_in`] does.
    pub fn with_working_folder(self, folder: PathBuf) -> GtpPlayer {
        GtpPlayer { folder: Some(folder), ..self }
    }

    /// Asks the engine for its name and version.
    pub fn ask_name_and_version(&mut self) -> Result<String, EngineFailure> {
        let (mut client, sent) = self.take_or_start_client()?;
        let name = format!("{} {}", client.ask("name")?, client.ask("version")?);
        self.running = Some((client, sent));
        Ok(excerpt(&name))
    }

    fn take_or_start_client(&mut self) -> Result<(GtpClient, Vec<String>), GtpError> {
        let client = match (self.running.take(), &self.folder) {
            (Some(running), _) => return Ok(running),
            (None, Some(folder)) => GtpClient::start_in(&self.program, folder)?,
            (None, None) => GtpClient::start_without_stderr(&self.program)?,
        };
        Ok((client, Vec::new()))
    }

    /// Takes the engine out of `self` with its board set to `position`, and the commands that led
    /// there.
    ///
    /// GTP cannot interrupt an engine, so cancelling ends it, like any failure: it is kept only if
    /// the caller puts it back. The next call starts it again.
    fn take_client_at_position(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<(GtpClient, Vec<String>), EngineFailure> {
        let (mut client, sent) = self.take_or_start_client()?;
        let script = commands_to_reach(position);
        for command in script.strip_prefix(sent.as_slice()).unwrap_or(&script) {
            if ["kata-", "kgs-", "time_"].iter().any(|start| command.starts_with(start)) {
                send_ignoring_refusal(&mut client, command, cancel)?;
            } else {
                client.ask_unless_cancelled(command, cancel)?;
            }
        }
        Ok((client, script))
    }

    /// Runs KataGo's search. Cancelling keeps the engine running, since it is slow to start and
    /// users often move on.
    fn search(
        &mut self,
        position: &Position,
        visits: u32,
        sign: f32,
        cancel: &Cancel,
    ) -> Result<PositionAnalysis, EngineFailure> {
        cancel.check()?;
        let (mut client, script) = self.take_client_at_position(position, &Cancel::default())?;
        client.ask(&format!("kata-set-param maxVisits {visits}"))?;
        let mover = position.to_move().letter();
        let question = format!("kata-search_analyze_cancellable {mover} ownership true");
        let answer = client.ask_interruptibly(&question, cancel)?;
        let opinion = analysis::parse(&answer, position, sign);
        if opinion.is_some() || cancel.check().is_err() {
            self.running = Some((client, script));
        }
        cancel.check()?;
        Ok(opinion.ok_or(GtpError::Garbled { text: excerpt(&answer) })?)
    }

    /// KataGo reports for the side to move, for Black or for White, as its configuration says, and
    /// has no command that tells which. So it is asked who owns a black stone that is alone on the
    /// board. A lead would not do, since older networks misjudge it under a large komi.
    fn detect_score_perspective(&mut self, cancel: &Cancel) -> Result<ByColor<f32>, EngineFailure> {
        let size = Size::NINE_BY_NINE;
        let centre = size.point(4, 4).expect("it is on the board");
        let board = Board::from_fn(size, |at| (at == centre).then_some(Color::Black));
        let mut to_black_signs = ByColor::from_fn(|_| 1.0);
        for color in Color::BOTH {
            let position = Position::from_board(board.clone(), Rules::CHINESE, color);
            to_black_signs[color] =
                self.search(&position, 2, 1.0, cancel)?.black_ownership[centre].signum();
        }
        Ok(*self.to_black_signs.insert(to_black_signs))
    }
}

/// Only KataGo can analyse. Other engines refuse the commands.
impl Analyst for GtpPlayer {
    fn analyse(
        &mut self,
        position: &Position,
        visits: u32,
        cancel: &Cancel,
    ) -> Result<PositionAnalysis, EngineFailure> {
        let to_black_signs =
            self.to_black_signs.map_or_else(|| self.detect_score_perspective(cancel), Ok)?;
        self.search(position, visits, to_black_signs[position.to_move()], cancel)
    }
}

impl Player for GtpPlayer {
    fn set_move_time_limit(&mut self, budget: Option<Duration>) {
        self.budget = budget;
    }

    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, EngineFailure> {
        let (mut client, mut script) = self.take_client_at_position(position, cancel)?;
        let color = position.to_move();
        if let Some(budget) = self.budget {
            let seconds = budget.as_secs().clamp(1, SECONDS_PER_MOVE.into());
            send_ignoring_refusal(
                &mut client,
                &format!("time_left {} {seconds} 1", color.letter()),
                cancel,
            )?;
        }
        let reply = client.ask_unless_cancelled(&format!("genmove {}", color.letter()), cancel)?;
        let is_legal =
            |played: &Move| played.point().is_none_or(|point| position.check(color, point).is_ok());
        let decision = match position.size().parse_move(&reply).ok().filter(is_legal) {
            Some(played) => Decision::Play(played),
            None if reply.eq_ignore_ascii_case("resign") => Decision::Resign,
            None => return Err(GtpError::IllegalReply { text: excerpt(&reply) }.into()),
        };
        script.extend(decision.played().map(|played| play_command(position, (color, played))));
        self.running = Some((client, script));
        Ok(decision)
    }
}

fn send_ignoring_refusal(
    client: &mut GtpClient,
    command: &str,
    cancel: &Cancel,
) -> Result<(), EngineFailure> {
    match client.ask_unless_cancelled(command, cancel) {
        Ok(_) | Err(EngineFailure::Engine(GtpError::Refused { .. })) => Ok(()),
        Err(failure) => Err(failure),
    }
}

/// Returns the commands that lead to the position from any state.
fn commands_to_reach(position: &Position) -> Vec<String> {
    let (size, rules) = (position.size(), position.rules());
    let mut script = vec![
        match size.is_square() {
            true => format!("boardsize {}", size.rows()),
            false => format!("rectangular_boardsize {} {}", size.columns(), size.rows()),
        },
        "clear_board".to_owned(),
        format!("kgs-rules {}", nearest_kgs_rules_name(rules)),
        format!("kata-set-rules {}", katago_rules_string(rules)),
        format!("komi {}", rules.komi),
        format!("time_settings 0 {SECONDS_PER_MOVE} 1"),
    ];
    let start = position.board_before(usize::MAX);
    let stones: Vec<_> = start.stones().collect();
    if rules.handicap > 0
        && stones.len() == rules.handicap
        && stones.iter().all(|stone| stone.1 == Color::Black)
    {
        let vertices: Vec<_> = stones.iter().map(|&(point, _)| size.vertex(point)).collect();
        script.push(format!("set_free_handicap {}", vertices.join(" ")));
    } else {
        script.extend(
            stones.iter().map(|&(at, color)| play_command(position, (color, Move::Place(at)))),
        );
    }
    script.extend(position.moves().map(|turn| play_command(position, turn)));
    script
}

fn nearest_kgs_rules_name(rules: Rules) -> &'static str {
    match rules.for_even_game() {
        Rules::AGA => "aga",
        _ if rules.scoring == Scoring::Territory => "japanese",
        _ if rules.allows_suicide => "new_zealand",
        _ => "chinese",
    }
}

/// Dead stones are always agreed on, so under area rules KataGo may pass without taking them.
fn katago_rules_string(rules: Rules) -> String {
    let friendly_pass = u8::from(rules.scoring == Scoring::Area);
    // KataGo takes Black's first stones for a handicap if White passes between them. In an even game
    // that must earn White nothing.
    let compensation = if rules.handicap == 0 { Compensation::None } else { rules.compensation };
    format!("{}fpok{friendly_pass}", Rules { compensation, ..rules }.to_katago())
}

fn play_command(position: &Position, (color, played): (Color, Move)) -> String {
    format!("play {} {}", color.letter(), position.size().move_name(played))
}
