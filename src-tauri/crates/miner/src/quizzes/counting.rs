//! Finds finished positions to count. The app's count and the transformer must agree on every point.

use dipan_engine::{DeadStones, Rank};
use dipan_learn::{QuestionTask, Regions, Topic};
use dipan_rules::{Color, Komi, Position, Rules};
use dipan_testdata::{games, ranked_games};

use crate::games::{Game, with_pupil_as_black};
use crate::selection::{Found, Selection};
use crate::teacher::Teacher;

pub(crate) const QUOTAS: [(Topic, usize); 3] =
    [(Topic::CountRegion, 60), (Topic::CountSide, 60), (Topic::CountLead, 60)];
/// Large games are seldom played to the end, so more of them are needed.
const GAMES_OF_SIZES: [usize; 2] = [400, 900];
const FEWEST_POINTS_TO_COUNT: usize = 8;
/// A larger lead needs no counting.
const LARGEST_LEAD_SHARE: f32 = 0.5;

/// Gives games of 9×9, 13×13 and 19×19.
pub(crate) fn games_of_all_sizes() -> Vec<String> {
    let sample = |(side, count)| ranked_games(side).into_iter().step_by(11).take(count);
    let small_and_large = [9, 19].into_iter().zip(GAMES_OF_SIZES).flat_map(sample);
    small_and_large.chain(ranked_games(13)).chain(games("13")).collect()
}

/// The game's number chooses the topic.
pub(crate) fn find(teacher: &Teacher, game: &Game, wanted: &Selection) -> Option<Found> {
    let topics: Vec<_> =
        QUOTAS.iter().map(|&(topic, _)| topic).filter(|&it| wanted.wants(it)).collect();
    let topic = topics[game.number % topics.len()];
    let pupil = Color::BOTH[game.number / topics.len() % 2];
    let mut position = with_pupil_as_black(game.positions.last()?.board(), pupil);
    position.set_rules(Rules { komi: Komi::default(), ..Rules::JAPANESE });
    let regions = settled_regions(teacher, &position)?;
    let land = |color| regions.0[color].iter().map(|region| region.len()).sum::<usize>();
    let [black, white] = Color::BOTH.map(land);
    let (task, counted) = match topic {
        Topic::CountRegion => (QuestionTask::CountRegion, regions.0.black.first()?.len()),
        Topic::CountSide => (QuestionTask::CountSide, black),
        _ => (QuestionTask::CountLead, black + white),
    };
    let is_close = black.abs_diff(white) as f32 <= LARGEST_LEAD_SHARE * black.max(white) as f32;
    (is_close && counted >= FEWEST_POINTS_TO_COUNT).then_some(())?;
    // Ten points are a beginner's count, and each doubling takes five ranks more.
    let rank = Rank::from_kyu(24.0 - 5.0 * (counted as f32 / 10.0).log2());
    let id = format!("{}-{}", topic.name(), game.number);
    Some(Found { id, topic, exercise: regions.question(&position, task)?, rank })
}

fn settled_regions(teacher: &Teacher, position: &Position) -> Option<Regions> {
    let (board, owners) = (position.board(), teacher.sure_owners(position));
    board.stones().all(|(at, _)| owners[at].is_some()).then_some(())?;
    let dead =
        board.stones().filter(|&(at, color)| owners[at] != Some(color)).map(|(at, _)| at).collect();
    let regions = Regions::of(position, &dead);
    let is_counted = |at| {
        Color::BOTH.into_iter().find(|&color| regions.0[color].iter().any(|it| it.contains(at)))
    };
    let mut vacant = board.size().points().filter(|&at| board.is_empty(at) || dead.contains(at));
    vacant.all(|at| is_counted(at) == owners[at]).then_some(())?;
    let judged = DeadStones::with_built_in_network(position);
    (*judged.dead() == dead && judged.unsettled_points(position, &dead).is_empty())
        .then_some(regions)
}
