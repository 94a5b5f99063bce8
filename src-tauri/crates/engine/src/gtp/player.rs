use std::path::PathBuf;
use std::time::Duration;

use dipan_rules::{ByColor, Color, Komi, Move, Position, Rules, Scoring};

use super::{GtpClient, GtpError, Program, analysis, excerpt};
use crate::{Analyst, Cancel, Decision, Failure, Opinion, Player};

/// Asked of engines that keep time.
const SECONDS_A_MOVE: u32 = 5;
/// With this komi White surely leads on an empty board.
const HUGE_KOMI: f32 = 50.0;

/// Another program as an opponent or an analyst. It is started when it is first needed.
pub struct GtpPlayer {
    program: Program,
    folder: Option<PathBuf>,
    budget: Option<Duration>,
    /// The engine, and the commands that have put its board where it is.
    running: Option<(GtpClient, Vec<String>)>,
    /// By the side to move: 1 if the engine's figures are Black's, and −1 if they are White's.
    signs: Option<ByColor<f32>>,
}

impl GtpPlayer {
    pub fn new(program: Program) -> GtpPlayer {
        GtpPlayer { program, folder: None, budget: None, running: None, signs: None }
    }

    /// Starts the engine as [`GtpClient::start_in`] does.
    pub fn working_in(self, folder: PathBuf) -> GtpPlayer {
        GtpPlayer { folder: Some(folder), ..self }
    }

    /// With its version.
    pub fn name(&mut self) -> Result<String, Failure> {
        let (mut client, told) = self.take_running()?;
        let name = format!("{} {}", client.ask("name")?, client.ask("version")?);
        self.running = Some((client, told));
        Ok(excerpt(&name))
    }

    fn take_running(&mut self) -> Result<(GtpClient, Vec<String>), GtpError> {
        let client = match (self.running.take(), &self.folder) {
            (Some(running), _) => return Ok(running),
            (None, Some(folder)) => GtpClient::start_in(&self.program, folder)?,
            (None, None) => GtpClient::start(&self.program)?,
        };
        Ok((client, Vec::new()))
    }

    /// The engine with its board at `position`, and the commands that led there.
    ///
    /// GTP cannot interrupt an engine, so cancelling ends it, like any failure: it is kept only if
    /// the caller puts it back. The next call starts it again.
    fn take_engine(
        &mut self,
        position: &Position,
        cancel: &Cancel,
    ) -> Result<(GtpClient, Vec<String>), Failure> {
        let (mut client, told) = self.take_running()?;
        let script = script(position);
        for command in script.strip_prefix(told.as_slice()).unwrap_or(&script) {
            if ["kata-", "kgs-", "time_"].iter().any(|start| command.starts_with(start)) {
                tell_if_known(&mut client, command, cancel)?;
            } else {
                client.ask_unless(command, cancel)?;
            }
        }
        Ok((client, script))
    }

    /// Only a failure ends the engine. It takes long to start, and users leave positions all the time.
    fn search(
        &mut self,
        position: &Position,
        visits: u32,
        sign: f32,
        cancel: &Cancel,
    ) -> Result<Opinion, Failure> {
        cancel.check()?;
        let (mut client, script) = self.take_engine(position, &Cancel::default())?;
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
    /// has no command that tells which.
    fn find_signs(&mut self, like: &Position, cancel: &Cancel) -> Result<ByColor<f32>, Failure> {
        let rules = like.rules().scoring.usual_rules();
        let komi = Komi::new(HUGE_KOMI).unwrap_or(rules.komi);
        let mut empty = Position::new(like.size(), Rules { komi, ..rules });
        let mut signs = ByColor::from_fn(|_| 1.0);
        for color in Color::BOTH {
            empty.set_to_move(color);
            signs[color] = -self.search(&empty, 2, 1.0, cancel)?.black_lead.signum();
        }
        Ok(*self.signs.insert(signs))
    }
}

/// Any engine but KataGo refuses.
impl Analyst for GtpPlayer {
    fn analyse(
        &mut self,
        position: &Position,
        visits: u32,
        cancel: &Cancel,
    ) -> Result<Opinion, Failure> {
        let signs = self.signs.map_or_else(|| self.find_signs(position, cancel), Ok)?;
        self.search(position, visits, signs[position.to_move()], cancel)
    }
}

impl Player for GtpPlayer {
    fn set_budget(&mut self, budget: Option<Duration>) {
        self.budget = budget;
    }

    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        let (mut client, mut script) = self.take_engine(position, cancel)?;
        let color = position.to_move();
        if let Some(budget) = self.budget {
            let seconds = budget.as_secs().clamp(1, SECONDS_A_MOVE.into());
            tell_if_known(
                &mut client,
                &format!("time_left {} {seconds} 1", color.letter()),
                cancel,
            )?;
        }
        let reply = client.ask_unless(&format!("genmove {}", color.letter()), cancel)?;
        let is_legal =
            |it: &Move| it.point().is_none_or(|point| position.check(color, point).is_ok());
        let decision = match position.size().parse_move(&reply).ok().filter(is_legal) {
            Some(played) => Decision::Play(played),
            None if reply.eq_ignore_ascii_case("resign") => Decision::Resign,
            None => return Err(GtpError::IllegalReply { text: excerpt(&reply) }.into()),
        };
        script.extend(decision.played().map(|played| play(position, (color, played))));
        self.running = Some((client, script));
        Ok(decision)
    }
}

fn tell_if_known(client: &mut GtpClient, command: &str, cancel: &Cancel) -> Result<(), Failure> {
    match client.ask_unless(command, cancel) {
        Ok(_) | Err(Failure::Engine(GtpError::Refused { .. })) => Ok(()),
        Err(failure) => Err(failure),
    }
}

/// The commands that lead to the position from any state.
fn script(position: &Position) -> Vec<String> {
    let (size, rules) = (position.size(), position.rules());
    let mut script = vec![
        match size.is_square() {
            true => format!("boardsize {}", size.rows()),
            false => format!("rectangular_boardsize {} {}", size.columns(), size.rows()),
        },
        "clear_board".to_owned(),
        format!("kgs-rules {}", nearest_on_kgs(rules)),
        format!("kata-set-rules {}", for_katago(rules)),
        format!("komi {}", rules.komi),
        format!("time_settings 0 {SECONDS_A_MOVE} 1"),
    ];
    let start = position.board_before(usize::MAX);
    let stones: Vec<_> = start.stones().collect();
    if rules.handicap > 0
        && stones.len() == rules.handicap
        && stones.iter().all(|it| it.1 == Color::Black)
    {
        let vertices: Vec<_> = stones.iter().map(|&(point, _)| size.vertex(point)).collect();
        script.push(format!("set_free_handicap {}", vertices.join(" ")));
    } else {
        script.extend(stones.iter().map(|&(at, color)| play(position, (color, Move::Place(at)))));
    }
    script.extend(position.moves().map(|turn| play(position, turn)));
    script
}

fn nearest_on_kgs(rules: Rules) -> &'static str {
    match rules.even() {
        Rules::AGA => "aga",
        _ if rules.scoring == Scoring::Territory => "japanese",
        _ if rules.allows_suicide => "new_zealand",
        _ => "chinese",
    }
}

/// Dead stones are always agreed on, so under area rules KataGo may pass without taking them.
fn for_katago(rules: Rules) -> String {
    let friendly_pass = u8::from(rules.scoring == Scoring::Area);
    format!("{}fpok{friendly_pass}", rules.to_katago())
}

fn play(position: &Position, (color, played): (Color, Move)) -> String {
    format!("play {} {}", color.letter(), position.size().move_name(played))
}
