use dipan_rules::{Color, Move, Position, Ruleset};

use super::{GtpClient, GtpError, Program, excerpt};
use crate::{Cancel, Decision, Failure, Player};

/// Asked of engines that keep time.
const SECONDS_A_MOVE: u32 = 5;

/// Another program as an opponent. It is started when it is first needed.
pub struct GtpPlayer {
    program: Program,
    /// The engine, and the commands that have put its board where it is.
    running: Option<(GtpClient, Vec<String>)>,
}

impl GtpPlayer {
    pub fn new(program: Program) -> GtpPlayer {
        GtpPlayer { program, running: None }
    }
}

impl Player for GtpPlayer {
    /// GTP cannot interrupt an engine, so cancelling ends it, like any failure. The next call
    /// starts it again.
    fn choose(&mut self, position: &Position, cancel: &Cancel) -> Result<Decision, Failure> {
        let (mut client, told) = match self.running.take() {
            Some(running) => running,
            None => (GtpClient::start(&self.program)?, Vec::new()),
        };
        let mut script = script(position);
        for command in script.strip_prefix(told.as_slice()).unwrap_or(&script) {
            let is_optional = command.starts_with("kata-") || command.starts_with("time_");
            match client.ask_unless(command, cancel) {
                Err(Failure::Engine(GtpError::Refused { .. })) if is_optional => {}
                answer => _ = answer?,
            }
        }

        let color = position.to_move();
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

/// The commands that lead to the position from any state.
fn script(position: &Position) -> Vec<String> {
    let (size, rules) = (position.size(), position.rules());
    let ruleset = match rules.ruleset {
        Ruleset::Chinese => "chinese-ogs",
        Ruleset::Japanese => "japanese",
    };
    let mut script = vec![
        match size.is_square() {
            true => format!("boardsize {}", size.rows()),
            false => format!("rectangular_boardsize {} {}", size.columns(), size.rows()),
        },
        "clear_board".to_owned(),
        format!("kata-set-rules {ruleset}"),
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

fn play(position: &Position, (color, played): (Color, Move)) -> String {
    format!("play {} {}", color.letter(), position.size().move_name(played))
}
