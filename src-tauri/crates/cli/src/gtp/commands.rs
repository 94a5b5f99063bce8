//! What the engine answers to each command. Errors use the protocol's standard words.

use std::path::Path;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use dipan_engine::{Cancel, Player, Survey};
use dipan_rules::{Color, Count, Komi, Move, Point, PointSet, Position, Rules, Ruleset, Size};

use super::table::Table;

type Handler = fn(&mut Engine, &[&str]) -> Result<String>;

const COMMANDS: &[(&str, Handler)] = &[
    ("protocol_version", |_, _| Ok("2".to_owned())),
    ("name", |_, _| Ok("Dipan".to_owned())),
    ("version", |_, _| Ok(env!("CARGO_PKG_VERSION").to_owned())),
    ("known_command", |_, args| Ok(handler(word(args, 0)?).is_some().to_string())),
    ("list_commands", |_, _| Ok(COMMANDS.iter().map(|it| it.0).collect::<Vec<_>>().join("\n"))),
    ("quit", |_, _| Ok(String::new())),
    ("boardsize", Engine::boardsize),
    ("rectangular_boardsize", Engine::boardsize),
    ("clear_board", |engine, _| engine.clear(engine.size())),
    ("komi", Engine::komi),
    ("fixed_handicap", |engine, args| engine.star_handicap(number(args, 0)?)),
    ("place_free_handicap", Engine::place_free_handicap),
    ("set_free_handicap", Engine::set_free_handicap),
    ("play", Engine::play),
    ("genmove", Engine::genmove),
    ("reg_genmove", |engine, args| {
        engine.choose(color(args)?).map(|it| engine.size().move_name(it))
    }),
    ("undo", |engine, _| engine.table.undo().map(|()| String::new())),
    ("loadsgf", Engine::loadsgf),
    ("time_settings", Engine::time_settings),
    ("time_left", Engine::time_left),
    ("final_score", Engine::final_score),
    ("final_status_list", Engine::final_status_list),
    ("is_legal", Engine::is_legal),
    ("list_stones", Engine::list_stones),
    ("showboard", |engine, _| Ok(format!("\n{}", engine.position().board().rows().join("\n")))),
];

fn handler(name: &str) -> Option<Handler> {
    COMMANDS.iter().find(|(known, _)| *known == name).map(|&(_, handler)| handler)
}

pub(super) struct Engine {
    table: Table,
    player: Box<dyn Player>,
    /// For new games. A loaded record brings its own.
    ruleset: Ruleset,
}

impl Engine {
    pub(super) fn new(player: Box<dyn Player>, ruleset: Ruleset) -> Engine {
        Engine { table: Table::new(Size::STANDARD, Rules::even(ruleset)), player, ruleset }
    }

    pub(super) fn execute(&mut self, name: &str, args: &[&str]) -> Result<String> {
        handler(name).context("unknown command")?(self, args)
    }

    fn position(&self) -> &Position {
        self.table.position()
    }

    fn size(&self) -> Size {
        self.position().size()
    }

    fn names(&self, points: impl IntoIterator<Item = Point>) -> String {
        points.into_iter().map(|point| self.size().vertex(point)).collect::<Vec<_>>().join(" ")
    }

    fn boardsize(&mut self, args: &[&str]) -> Result<String> {
        let (columns, rows) = (number(args, 0)?, number(args, usize::from(args.len() > 1))?);
        self.clear(Size::new(columns, rows).ok().context("unacceptable size")?)
    }

    fn clear(&mut self, size: Size) -> Result<String> {
        let rules =
            Rules { ruleset: self.ruleset, komi: self.position().rules().komi, handicap: 0 };
        self.table = Table::new(size, rules);
        Ok(String::new())
    }

    fn komi(&mut self, args: &[&str]) -> Result<String> {
        let komi = Komi::new(number(args, 0)?)?;
        self.table.set_rules(Rules { komi, ..self.position().rules() });
        Ok(String::new())
    }

    fn star_handicap(&mut self, stones: usize) -> Result<String> {
        let points = self.size().handicap_points(stones).context("invalid number of stones")?;
        self.table.place_handicap(&points)?;
        Ok(self.names(points))
    }

    /// The protocol lets an engine place fewer stones than it was asked for.
    fn place_free_handicap(&mut self, args: &[&str]) -> Result<String> {
        let stones: usize = number(args, 0)?;
        ensure!(stones < self.size().area(), "invalid number of stones");
        self.star_handicap(stones.min(self.size().max_handicap()))
    }

    fn set_free_handicap(&mut self, args: &[&str]) -> Result<String> {
        let points = args.iter().map(|vertex| self.size().parse_vertex(vertex).ok());
        let points: Vec<Point> = points.collect::<Option<_>>().context("bad vertex list")?;
        let distinct = points.iter().copied().collect::<PointSet>().len();
        let fits = distinct == points.len() && (2..self.size().area()).contains(&distinct);
        ensure!(fits, "bad vertex list");
        self.table.place_handicap(&points).map(|()| String::new())
    }

    fn play(&mut self, args: &[&str]) -> Result<String> {
        let played = self.size().parse_move(word(args, 1)?).context("illegal move")?;
        self.table.play(color(args)?, played).map(|()| String::new())
    }

    fn choose(&mut self, color: Color) -> Result<Move> {
        let mut position = self.position().clone();
        position.set_to_move(color);
        Ok(self.player.choose(&position, &Cancel::default())?)
    }

    fn genmove(&mut self, args: &[&str]) -> Result<String> {
        let color = color(args)?;
        let chosen = self.choose(color)?;
        self.table.play(color, chosen)?;
        Ok(self.size().move_name(chosen))
    }

    /// A move number means the position before that move.
    fn loadsgf(&mut self, args: &[&str]) -> Result<String> {
        let (path, before) = match args {
            [path @ .., last] if !path.is_empty() && last.parse::<usize>().is_ok() => {
                (path.join(" "), last.parse()?)
            }
            _ => (args.join(" "), usize::MAX),
        };
        let record = dipan_record::read_file(Path::new(&path)).context("cannot load file")?.first;
        self.table = Table::at(record, before.saturating_sub(1));
        Ok(format!("{:?}", self.position().to_move()).to_lowercase())
    }

    /// Classic answers within a second, so the clock is checked for form and not kept.
    fn time_settings(&mut self, args: &[&str]) -> Result<String> {
        (0..3).try_for_each(|index| number::<f32>(args, index).map(drop))?;
        Ok(String::new())
    }

    fn time_left(&mut self, args: &[&str]) -> Result<String> {
        color(args)?;
        (1..3).try_for_each(|index| number::<f32>(args, index).map(drop))?;
        Ok(String::new())
    }

    fn final_score(&mut self, _: &[&str]) -> Result<String> {
        let survey = Survey::blocking(self.position());
        Ok(Count::new(self.position(), survey.dead()).outcome().to_string())
    }

    /// One chain a line. Stones in seki are listed as alive.
    fn final_status_list(&mut self, args: &[&str]) -> Result<String> {
        let wants_dead = match word(args, 0)? {
            "dead" => true,
            "alive" => false,
            "seki" => return Ok(String::new()),
            _ => bail!("syntax error"),
        };
        let (board, survey) = (self.position().board(), Survey::blocking(self.position()));
        let chains = board.chains().filter(|&(head, _)| survey.dead().contains(head) == wants_dead);
        Ok(chains.map(|(head, _)| self.names(board.chain(head))).collect::<Vec<_>>().join("\n"))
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
        Ok(self.names(stones.map(|(point, _)| point)))
    }
}

fn word<'a>(args: &[&'a str], index: usize) -> Result<&'a str> {
    args.get(index).copied().context("syntax error")
}

fn number<T: FromStr>(args: &[&str], index: usize) -> Result<T> {
    word(args, index)?.parse().ok().context("syntax error")
}

fn color(args: &[&str]) -> Result<Color> {
    Color::from_name(word(args, 0)?).context("syntax error")
}
