//! Suggests boards for the lessons that offer a choice between letters. Each wrong choice is the
//! move that a kyu player really made there, or one that the model of people thinks likely.

use dipan_engine::{Analyst, Cancel, SearchAnalyst};
use dipan_learn::ChoiceReason;
use dipan_net::Symmetry;
use dipan_rules::{Color, Grid, Move, Point, Position};
use dipan_testdata::FIXED_NETWORKS;

use crate::cores::on_every_core;
use crate::evaluation::{evaluate, position_after};
use crate::games::{Game, Games, with_pupil_as_black};
use crate::motifs::fits;
use crate::teacher::Teacher;

const VISITS: u32 = 100;
/// The lessons' test checks each choice with the frozen network at so many visits.
const VISITS_OF_THE_TEST: u32 = 32;
const MOST_LOSS_POINTS: f32 = 14.0;
const MOST_WRONG_CHOICES: usize = 2;
const KYU_OF_PUPILS: f32 = 15.0;
/// The model of people must give a wrong choice at least this chance, unless it was really played.
const LEAST_CHANCE: f32 = 0.015;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What the right move does, such as head_of_two
    #[arg(value_parser = parse_reason)]
    right: ChoiceReason,
    /// What may be wrong with the others, such as slow. The first that fits a move is taken.
    #[arg(value_parser = parse_reason, required = true)]
    wrong: Vec<ChoiceReason>,
    #[arg(long, default_value_t = 19)]
    pub(crate) size: usize,
    /// The last move of a game to look at
    #[arg(long, default_value_t = 30)]
    moves: usize,
    /// The fewest points that a wrong choice must lose
    #[arg(long, default_value_t = 1.5)]
    least_loss: f32,
    #[arg(long, default_value_t = 6)]
    boards: usize,
}

fn parse_reason(name: &str) -> serde_json::Result<ChoiceReason> {
    serde_json::from_value(name.into())
}

/// Prints the boards as they are written in a chapter's file.
pub(crate) fn print(args: &Args, games: &Games, teacher: &Teacher) {
    let in_game = |(number, sgf): &(usize, String)| {
        Vec::from_iter(Game::new(*number, sgf).and_then(|game| board_in(&game, args, teacher)))
    };
    let boards = games.0.chunks(20).flat_map(|round| on_every_core(round, in_game));
    boards.take(args.boards).for_each(|board| println!("{board}"));
}

fn board_in(game: &Game, args: &Args, teacher: &Teacher) -> Option<String> {
    let early = game.positions.windows(2).take(args.moves);
    let mut questions = early.filter_map(|pair| Question::of(pair, args));
    questions.next()?.written(args, teacher)
}

/// A position with a right move, and the tempting wrong ones with their faults.
struct Question {
    position: Position,
    right: Point,
    wrong: Vec<(Point, ChoiceReason)>,
}

impl Question {
    /// Takes the positions before and after a move of a game. It uses only the quick networks.
    fn of(pair: &[Position], args: &Args) -> Option<Question> {
        let (mover, played) = pair[1].last_move()?;
        let position = with_pupil_as_black(pair[0].board(), mover);
        let board = position.board();
        let empty = || board.size().points().filter(|&at| board.is_empty(at));
        let is_right = |&at: &Point| fits(args.right, board, at, at);
        let is_quiet = board.chains().all(|(head, _)| board.liberty_count(head) > 1);
        (is_quiet && empty().any(|at| is_right(&at))).then_some(())?;
        let right = likeliest(&evaluate(&position).policy, empty()).filter(is_right)?;

        let people = FIXED_NETWORKS.human.policy(&position, KYU_OF_PUPILS, Symmetry::default());
        let mut tempting: Vec<_> = empty()
            .filter(|&at| people[at] >= LEAST_CHANCE || Some(at) == played.point())
            .collect();
        tempting.sort_by(|&one, &other| people[other].total_cmp(&people[one]));
        let with_fault =
            |at| Some((at, *args.wrong.iter().find(|&&why| fits(why, board, at, right))?));
        let wrong = tempting.into_iter().filter(|at| !is_right(at)).filter_map(with_fault);
        let wrong: Vec<_> = wrong.take(MOST_WRONG_CHOICES).collect();
        (!wrong.is_empty()).then(|| Question { position: position.clone(), right, wrong })
    }

    /// Returns `None` unless the transformer would play the right move, and finds another one wrong.
    fn written(&self, args: &Args, teacher: &Teacher) -> Option<String> {
        let Question { position, right, wrong } = self;
        let policy = teacher.evaluate(position).policy;
        (likeliest(&policy, position.size().points()) == Some(*right)).then_some(())?;
        let judge = Judge::new(position, *right, teacher)?;
        let mut choices = vec![written(position, *right, args.right, "")];
        choices.extend(
            wrong
                .iter()
                .filter_map(|&(point, why)| judge.wrong_choice(point, why, args.least_loss)),
        );
        (choices.len() > 1).then(|| written_board(position, &choices))
    }
}

fn likeliest(policy: &Grid<f32>, points: impl Iterator<Item = Point>) -> Option<Point> {
    points.max_by(|&one, &other| policy[one].total_cmp(&policy[other]))
}

/// Weighs wrong choices against the right one.
struct Judge<'a> {
    position: &'a Position,
    teacher: &'a Teacher,
    right: Point,
    /// The leads after the right move, by the transformer and by the frozen network.
    leads: [f32; 2],
}

impl<'a> Judge<'a> {
    fn new(position: &'a Position, right: Point, teacher: &'a Teacher) -> Option<Judge<'a>> {
        let after = position_after(position, &[Move::Place(right)])?;
        let leads = [teacher.search(&after, VISITS)?.black_lead, frozen_lead(&after)?];
        Some(Judge { position, teacher, right, leads })
    }

    fn wrong_choice(&self, point: Point, why: ChoiceReason, least_loss: f32) -> Option<String> {
        let after = position_after(self.position, &[Move::Place(point)])?;
        let search = self.teacher.search(&after, VISITS)?;
        let (loss, reply) =
            (self.leads[0] - search.black_lead, search.suggestions.first()?.played.point()?);
        let is_true = why != ChoiceReason::LeavesPoint || reply.chebyshev_distance(self.right) <= 2;
        let is_wrong =
            (least_loss..MOST_LOSS_POINTS).contains(&loss) && frozen_lead(&after)? < self.leads[1];
        let more = format!(", reply = \"{}\", loss = {loss:.0}", after.size().vertex(reply));
        (is_true && is_wrong).then(|| written(self.position, point, why, &more))
    }
}

fn frozen_lead(position: &Position) -> Option<f32> {
    let mut analyst = SearchAnalyst::new(FIXED_NETWORKS.main_network(), 1);
    Some(analyst.analyse(position, VISITS_OF_THE_TEST, &Cancel::default()).ok()?.black_lead)
}

fn written(position: &Position, point: Point, why: ChoiceReason, more: &str) -> String {
    format!(
        "  {{ at = \"{}\", why = {}{more} }},\n",
        position.size().vertex(point),
        serde_json::json!(why)
    )
}

fn written_board(position: &Position, choices: &[String]) -> String {
    let [black, white] = Color::BOTH.map(|color| {
        let stones = position.board().stones().filter(|&(_, owner)| owner == color);
        Vec::from_iter(stones.map(|(at, _)| position.size().vertex(at))).join(" ")
    });
    let (size, choices) = (position.size().rows(), choices.concat());
    format!(
        "[[lesson.exercises]]\nsize = {size}\nblack = \"{black}\"\nwhite = \"{white}\"\nchoices = [\n{choices}]\n"
    )
}
