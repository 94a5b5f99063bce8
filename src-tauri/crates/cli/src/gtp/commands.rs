//! Answers each GTP command. Errors use the protocol's standard messages.

use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail, ensure};
use dipan_engine::{DeadStones, Decision};
use dipan_rules::{ByColor, Color, Count, Komi, Point, PointSet, Position, Rules, Size};

use super::analysis::{self, Analysis, STREAMING_COMMANDS};
use super::arguments::{color, number, word};
use super::clock::Clock;
use super::game::GtpGame;
use super::players::{Args, Players};

type Handler = fn(&mut Engine, &[&str]) -> Result<String>;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".to_owned())),
    ("name", |engine, _| Ok(engine.name.clone())),
    ("version", |engine, _| Ok(engine.version.clone())),
    ("known_command", |_, args| {
        word(args, 0).map(|name| command_names().any(|known| known == name).to_string())
    }),
    ("list_commands", |_, _| Ok(command_names().collect::<Vec<_>>().join("\n"))),
    ("quit", |_, _| Ok(String::new())),
    ("boardsize", Engine::boardsize),
    ("rectangular_boardsize", Engine::boardsize),
    ("clear_board", |engine, _| engine.start_new_game(engine.size())),
    ("komi", Engine::komi),
    ("fixed_handicap", |engine, args| engine.place_fixed_handicap(number(args, 0)?)),
    ("place_free_handicap", Engine::place_free_handicap),
    ("set_free_handicap", Engine::set_free_handicap),
    ("play", Engine::play),
    ("genmove", Engine::genmove),
    ("reg_genmove", |engine, args| {
        engine.choose_and_charge_clock(color(args)?).map(|decision| engine.move_name(decision))
    }),
    ("undo", |engine, _| engine.game.undo().map(|()| String::new())),
    ("loadsgf", Engine::loadsgf),
    ("time_settings", Engine::time_settings),
    ("kgs-time_settings", Engine::kgs_time_settings),
    ("time_left", Engine::time_left),
    ("final_score", Engine::final_score),
    ("final_status_list", Engine::final_status_list),
    ("is_legal", Engine::is_legal),
    ("list_stones", Engine::list_stones),
    ("showboard", |engine, _| {
        Ok(format!("\n{}", engine.position().board().diagram_rows().join("\n")))
    }),
    ("kata-raw-nn", Engine::raw_network_report),
    ("kata-set-rules", Engine::set_rules),
    ("kgs-rules", Engine::set_rules),
];

fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|&(name, _)| name).chain(STREAMING_COMMANDS)
}

pub(super) struct Engine {
    game: GtpGame,
    players: Players,
    clocks: ByColor<Clock>,
    /// The rules for new games. A loaded record brings its own.
    rules: Rules,
    name: String,
    version: String,
}

impl Engine {
    pub(super) fn new(players: Players, args: &Args) -> Engine {
        let (rules, name, version) = (args.rules, args.name.clone(), args.engine_version.clone());
        let game = GtpGame::new(Size::STANDARD, rules);
        Engine { game, players, clocks: ByColor::default(), rules, name, version }
    }

    pub(super) fn execute(&mut self, name: &str, args: &[&str]) -> Result<String> {
        let (_, handler) =
            COMMANDS.iter().find(|&&(known, _)| known == name).context("unknown command")?;
        handler(self, args)
    }

    fn position(&self) -> &Position {
        self.game.position()
    }

    /// Returns the position with `color` to move, since GTP lets either side move at any time.
    fn position_with_mover(&self, color: Color) -> Position {
        let mut position = self.position().clone();
        position.set_to_move(color);
        position
    }

    fn position_for_optional_color<'a>(&self, args: &'a [&'a str]) -> (Position, &'a [&'a str]) {
        match color(args) {
            Ok(color) => (self.position_with_mover(color), &args[1..]),
            Err(_) => (self.position().clone(), args),
        }
    }

    pub(super) fn prepare_analysis(&mut self, name: &str, args: &[&str]) -> Result<Analysis<'_>> {
        let (position, args) = self.position_for_optional_color(args);
        analysis::prepare(&mut self.players, &position, name, args)
    }

    fn raw_network_report(&mut self, args: &[&str]) -> Result<String> {
        let (position, args) = self.position_for_optional_color(args);
        analysis::raw_network_report(&mut self.players, &position, args)
    }

    fn size(&self) -> Size {
        self.position().size()
    }

    fn move_name(&self, decision: Decision) -> String {
        decision
            .played()
            .map_or_else(|| "resign".to_owned(), |played| self.size().move_name(played))
    }

    fn vertex_list(&self, points: impl IntoIterator<Item = Point>) -> String {
        points.into_iter().map(|point| self.size().vertex(point)).collect::<Vec<_>>().join(" ")
    }

    fn boardsize(&mut self, args: &[&str]) -> Result<String> {
        let (columns, rows) = (number(args, 0)?, number(args, usize::from(args.len() > 1))?);
        let size = Size::new(columns, rows).ok().filter(|&size| self.players.can_play_on(size));
        self.start_new_game(size.context("unacceptable size")?)
    }

    fn start_new_game(&mut self, size: Size) -> Result<String> {
        self.game = GtpGame::new(size, Rules { komi: self.position().rules().komi, ..self.rules });
        for color in Color::BOTH {
            self.clocks[color].restart();
        }
        Ok(String::new())
    }

    fn komi(&mut self, args: &[&str]) -> Result<String> {
        let komi = Komi::new(number(args, 0)?)?;
        self.game.set_rules(Rules { komi, ..self.position().rules() });
        Ok(String::new())
    }

    fn set_rules(&mut self, args: &[&str]) -> Result<String> {
        self.rules = args.join(" ").parse()?;
        self.game.set_rules(self.rules.with_komi_and_handicap_of(self.position().rules()));
        Ok(String::new())
    }

    fn place_fixed_handicap(&mut self, stones: usize) -> Result<String> {
        let points = self.size().handicap_points(stones).context("invalid number of stones")?;
        self.game.place_handicap(&points)?;
        Ok(self.vertex_list(points))
    }

    /// The protocol lets an engine place fewer stones than it was asked for.
    fn place_free_handicap(&mut self, args: &[&str]) -> Result<String> {
        let stones: usize = number(args, 0)?;
        ensure!(stones < self.size().area(), "invalid number of stones");
        self.place_fixed_handicap(stones.min(self.size().max_handicap()))
    }

    fn set_free_handicap(&mut self, args: &[&str]) -> Result<String> {
        let points = args.iter().map(|vertex| self.size().parse_vertex(vertex).ok());
        let points: Vec<Point> = points.collect::<Option<_>>().context("bad vertex list")?;
        let distinct = points.iter().copied().collect::<PointSet>().len();
        let fits = distinct == points.len() && (2..self.size().area()).contains(&distinct);
        ensure!(fits, "bad vertex list");
        self.game.place_handicap(&points).map(|()| String::new())
    }

    fn play(&mut self, args: &[&str]) -> Result<String> {
        let played = self.size().parse_move(word(args, 1)?).context("illegal move")?;
        self.game.play(color(args)?, played).map(|()| String::new())
    }

    fn choose_and_charge_clock(&mut self, color: Color) -> Result<Decision> {
        let (position, started) = (self.position_with_mover(color), Instant::now());
        let decision = self.players.choose(&position, self.clocks[color].time_for_move(&position));
        self.clocks[color].charge_for_move(started.elapsed());
        decision
    }

    fn genmove(&mut self, args: &[&str]) -> Result<String> {
        let color = color(args)?;
        let decision = self.choose_and_charge_clock(color)?;
        if let Some(played) = decision.played() {
            self.game.play(color, played)?;
        }
        Ok(self.move_name(decision))
    }

    /// Loads a record. If a move number follows the path, it loads the position before that move.
    fn loadsgf(&mut self, args: &[&str]) -> Result<String> {
        let (path, before) = match args {
            [path @ .., last] if !path.is_empty() && last.parse::<usize>().is_ok() => {
                (path.join(" "), last.parse()?)
            }
            _ => (args.join(" "), usize::MAX),
        };
        let record = dipan_record::read_file(Path::new(&path)).context("cannot load file")?.first;
        if !self.players.can_play_on(record.size()) {
            return Err(anyhow!("unacceptable size").context("cannot load file"));
        }
        self.game = GtpGame::after_moves(record, before.saturating_sub(1));
        Ok(format!("{:?}", self.position().to_move()).to_lowercase())
    }

    fn time_settings(&mut self, args: &[&str]) -> Result<String> {
        let clock = Clock::new(number(args, 0)?, number(args, 1)?, number(args, 2)?);
        self.clocks = ByColor::from_fn(|_| clock);
        Ok(String::new())
    }

    fn kgs_time_settings(&mut self, args: &[&str]) -> Result<String> {
        let clock = match word(args, 0)? {
            "none" => Clock::default(),
            "absolute" => Clock::new(number(args, 1)?, 0.0, 0),
            "canadian" => return self.time_settings(&args[1..]),
            "byoyomi" => Clock::byo_yomi(number(args, 1)?, number(args, 2)?, number(args, 3)?),
            _ => bail!("syntax error"),
        };
        self.clocks = ByColor::from_fn(|_| clock);
        Ok(String::new())
    }

    fn time_left(&mut self, args: &[&str]) -> Result<String> {
        self.clocks[color(args)?].set_time_left(number(args, 1)?, number(args, 2)?);
        Ok(String::new())
    }

    fn final_score(&mut self, _: &[&str]) -> Result<String> {
        let dead_stones = DeadStones::with_built_in_network(self.position());
        Ok(Count::new(self.position(), dead_stones.dead()).outcome().to_string())
    }

    /// Lists the dead or living stones, one chain a line. Stones in seki count as alive.
    fn final_status_list(&mut self, args: &[&str]) -> Result<String> {
        let wants_dead = match word(args, 0)? {
            "dead" => true,
            "alive" => false,
            "seki" => return Ok(String::new()),
            _ => bail!("syntax error"),
        };
        let (board, dead_stones) =
            (self.position().board(), DeadStones::with_built_in_network(self.position()));
        let chains =
            board.chains().filter(|&(head, _)| dead_stones.dead().contains(head) == wants_dead);
        Ok(chains
            .map(|(head, _)| self.vertex_list(board.chain(head)))
            .collect::<Vec<_>>()
            .join("\n"))
    }

    fn is_legal(&mut self, args: &[&str]) -> Result<String> {
        let (color, asked) = (color(args)?, self.size().parse_move(word(args, 1)?)?);
        let is_legal =
            asked.point().is_none_or(|point| self.position().check(color, point).is_ok());
        Ok(u8::from(is_legal).to_string())
    }

    fn list_stones(&mut self, args: &[&str]) -> Result<String> {
        let wanted = color(args)?;
        let stones = self.position().board().stones().filter(|&(_, color)| color == wanted);
        Ok(self.vertex_list(stones.map(|(point, _)| point)))
    }
}
