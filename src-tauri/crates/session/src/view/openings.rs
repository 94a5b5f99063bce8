//! What the opening book says of the position that is being studied.

use dipan_openings::{Area, Book, CommonMistake, MoveName, Page, Sequence};
use dipan_rules::{ByColor, Color, Point, Position};
use serde::Serialize;
use ts_rs::TS;

use crate::drawn_map::DrawnMap;
use crate::profile::Profile;
use crate::table::Table;

/// A page lists at most so many moves, and none with less than this share but the first.
const MOST_MOVES_SHOWN: usize = 6;
const LEAST_SHARE_SHOWN: f32 = 0.005;

#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct OpeningsView {
    /// The whole board comes first, and then the corners if the board has any.
    areas: Vec<AreaView>,
    /// The corner of the last stone, or else the first area that says something.
    latest: Area,
    /// The last move's name, if it has one.
    last_name: Option<MoveName>,
    /// The last move is a common mistake, and its line holds the punishment that is now due.
    last_mistake: Option<CommonMistake>,
}

#[derive(Clone, Debug, Serialize, TS)]
struct AreaView {
    area: Area,
    page: Option<Page>,
    /// The corner's top left and bottom right points.
    frame: Option<[Point; 2]>,
    has_all_stones: bool,
    /// The points of land that the map gives each side in this corner, once its sequence is settled.
    land: Option<ByColor<usize>>,
    /// Whether the corner's sequence is among the player's drills, if it could be one.
    is_kept: Option<bool>,
}

impl OpeningsView {
    /// `map` is that of this very position, if the user may see it.
    pub(super) fn of(table: &Table, profile: &Profile, map: Option<&DrawnMap>) -> OpeningsView {
        let position = table.game().position();
        let areas = Area::all_on(position.size());
        let stones = position.moves().rev().filter_map(|(_, played)| played.point());
        let last_corner = stones.take(1).find_map(|stone| {
            let stones_in = |corner: &Area| {
                position.board().stones().filter(|&(at, _)| corner.contains(at)).count()
            };
            Area::corners_at(position.size(), stone).max_by_key(stones_in)
        });
        let last =
            table.move_at_cursor().and_then(|(before, played)| Some((played.point()?, before)));
        let last = last.filter(|(point, before)| before.check(before.to_move(), *point).is_ok());
        OpeningsView {
            areas: areas.iter().map(|&area| AreaView::of(position, area, profile, map)).collect(),
            latest: last_corner.or(areas.get(1).copied()).unwrap_or(Area::WholeBoard),
            last_name: last.as_ref().and_then(|(point, before)| MoveName::of(before, *point)),
            last_mistake: last.and_then(|(point, before)| {
                let page = Book::built_in().page(&before, last_corner?)?;
                let (mistake, line) = page.mistake_at(point)?;
                Some(CommonMistake { lines: vec![line[1..].to_vec()], ..mistake.clone() })
            }),
        }
    }
}

impl AreaView {
    fn of(position: &Position, area: Area, profile: &Profile, map: Option<&DrawnMap>) -> AreaView {
        let mut page = Book::built_in().page(position, area);
        if let Some(Page { moves, .. }) = &mut page {
            let common = moves.iter().take_while(|usual| usual.share >= LEAST_SHARE_SHOWN).count();
            moves.truncate(common.clamp(1, MOST_MOVES_SHOWN));
        }
        let board = position.board();
        let land = |map: &DrawnMap, color: Color| {
            let is_land =
                |&at: &Point| board.stone(at) != Some(color) && map.owner(at) == Some(color);
            board.size().points().filter(|&at| area.contains(at)).filter(is_land).count()
        };
        let is_settled = page.as_ref().is_some_and(|page| page.is_settled);
        AreaView {
            area,
            page,
            frame: area.frame(),
            has_all_stones: board.stones().all(|(at, _)| area.contains(at)),
            land: map
                .filter(|map| is_settled && map.has_land)
                .map(|map| ByColor::from_fn(|color| land(map, color))),
            is_kept: Sequence::played_in(position, area)
                .map(|sequence| profile.has_kept_opening(&sequence)),
        }
    }
}
