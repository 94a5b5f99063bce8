//! What a fight is about, and which points take part in it.

use dipan_rules::{Color, Point, PointSet, Size};

use crate::rooms::Rooms;
use crate::stake::{Aim, Stake};

/// Empty points that the area cuts off belong to it, if there are no more than this together.
const LARGEST_POCKET: usize = 7;
/// The defender is out when it reaches free points that are at least this many together.
const SMALLEST_OPEN_SPACE: usize = 12;
/// A neighbour that is shut in too is raced against if it has at most this many liberties.
const MOST_LIBERTIES_IN_A_RACE: usize = 7;
/// In a wide area, even a neighbour that is not shut in is raced against if it has no more
/// liberties than this.
pub(crate) const MOST_LIBERTIES_OF_A_RIVAL: usize = 4;
/// A path of at most this many empty points to a friend is part of the area.
const LONGEST_LINK: usize = 3;
/// A wide area lets a group crawl so many steps along the second line.
const LONGEST_CRAWL: usize = 3;
/// In a set task, a chain with this many liberties takes no part.
const LIBERTIES_OF_A_WALL: usize = 4;

/// How far a fight's area reaches. A wider one takes longer to read, and assumes less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Width {
    Narrow,
    Wide,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fight {
    pub(crate) defender: Color,
    pub(crate) aim: Aim,
    pub(crate) targets: PointSet,
    /// The stones have no eye space of their own. They die only by being captured, and are safe
    /// once they have run free.
    pub(crate) is_chase: bool,
    /// Both sides may play on these points, whenever they are empty.
    pub(crate) area: PointSet,
    /// The points outside the area over which a chase may go on.
    pub(crate) runway: PointSet,
    /// The empty points outside the area from which the defender can run freely.
    pub(crate) open: PointSet,
    /// The defender's own land outside the area, where the attacker's stones are not safe.
    pub(crate) backland: PointSet,
    pub(crate) living_friends: PointSet,
    /// The attacker's weak chains beside the targets. A race against them is read wherever they run.
    pub(crate) rivals: PointSet,
    /// A search must see all of these points.
    pub(crate) extent: PointSet,
}

impl Fight {
    pub(crate) fn new(rooms: &Rooms, stake: &Stake, width: Width) -> Fight {
        let Stake { defender, ref targets, aim, .. } = *stake;
        if aim.is_set_task() {
            return Fight::of_task(rooms, stake, width);
        }
        let board = rooms.board;
        let is_own = |point| board.stone(point) == Some(defender);
        let is_shut_in = targets.iter().all(|stone| rooms.is_shut_in(stone));
        let inside = match is_shut_in {
            true => rooms.home(targets, defender),
            false => foothold(rooms, defender, targets, width),
        };
        let group = inside.filter(is_own);

        let mut area = &inside | &rooms.empty_beside(&inside);
        area |= &links_to_friends(rooms, defender, &group, width);
        let rim = &rooms.empty_beside(&area) - &area;
        let is_worth_adding = |point: Point| {
            let touches = |test: &dyn Fn(Point) -> bool| point.neighbors().into_iter().any(test);
            let is_on_edge = |at| board.size().is_edge(at);
            let is_hane = is_on_edge(point) && touches(&|at| area.contains(at) && is_on_edge(at));
            is_hane || (width == Width::Wide && touches(&|at| board.stone(at) == Some(!defender)))
        };
        area |= &rim.filter(is_worth_adding);
        if is_shut_in {
            area |= &crawling_ground(rooms, &area, width);
        }
        let weak_neighbors = weak_neighbors(rooms, defender, targets, &area, width);
        area |= &weak_neighbors;
        let is_left = |point| board.is_empty(point) && !area.contains(point);
        let pockets = PointSet::areas(rooms.empty_beside(&area).iter(), is_left);
        for pocket in pockets.iter().filter(|pocket| pocket.len() <= LARGEST_POCKET) {
            if pocket.intersects(&rooms.free[defender]) {
                area |= pocket;
            }
        }
        // Stones in the area may be captured, and their points played on again.
        for color in Color::BOTH {
            for head in rooms.heads_at(&area, color).iter() {
                if (&board.liberties(head) - &area).len() < 2 && !rooms.is_immortal(head) {
                    area.extend(board.chain(head));
                }
            }
        }

        let is_outside = |point| {
            !area.contains(point) && (rooms.free[defender].contains(point) || is_own(point))
        };
        let mut open = PointSet::new();
        for space in PointSet::areas(board.size().points(), is_outside) {
            let empty = space.filter(|point| board.is_empty(point));
            if empty.len() >= SMALLEST_OPEN_SPACE {
                open |= &empty.filter(|point| !board.size().is_edge(point));
            }
        }
        let is_living = |stone| {
            let has_room = rooms.is_secure(stone) && (&board.liberties(stone) - &area).len() >= 4;
            rooms.is_immortal(stone) || (has_room && !group.contains(stone))
        };
        let friends = board.chains().filter(|&(head, color)| color == defender && is_living(head));
        let living_friends = rooms.chains(&friends.map(|(head, _)| head).collect());

        let has_eye_space =
            is_shut_in && inside.iter().filter(|&point| board.is_empty(point)).count() > 2;
        let is_chased =
            !has_eye_space && targets.iter().any(|stone| board.liberty_count(stone) <= 3);
        let extent = if is_chased { whole_board_or(board.size(), &area) } else { area.clone() };
        let runway = match (is_chased, width) {
            (true, _) => &extent - &area,
            (false, Width::Narrow) => PointSet::new(),
            (false, Width::Wide) => {
                &(&rooms.empty_beside(&area)
                    | &rooms.empty_beside(&open).filter(|at| !board.size().is_edge(at)))
                    - &area
            }
        };
        let is_rival = |head| {
            width == Width::Wide
                && board.liberty_count(head) <= MOST_LIBERTIES_OF_A_RIVAL
                && !rooms.is_immortal(head)
        };
        let rivals = rooms.chains(&rooms.heads_at(targets, !defender).filter(is_rival));
        let backland = &rooms.land[defender] - &area;
        Fight {
            defender,
            aim,
            targets: targets.clone(),
            is_chase: !has_eye_space,
            backland,
            area,
            runway,
            open,
            living_friends,
            rivals,
            extent,
        }
    }

    fn of_task(rooms: &Rooms, stake: &Stake, width: Width) -> Fight {
        let (size, steps) = (rooms.board.size(), if width == Width::Wide { 3 } else { 2 });
        let area = match stake.aim {
            Aim::Link => points_between(rooms, stake, steps),
            _ => points_around(rooms, stake, steps),
        };
        let is_open = |&point: &Point| !area.contains(point) && !size.is_edge(point);
        Fight {
            defender: stake.defender,
            aim: stake.aim,
            targets: stake.targets.clone(),
            is_chase: stake.aim == Aim::Escape,
            open: size.points().filter(is_open).collect(),
            // Stones that crawl along the edge must not get away just by leaving the search's sight.
            extent: whole_board_or(size, &(&area | &stake.targets)),
            area,
            runway: PointSet::new(),
            backland: PointSet::new(),
            living_friends: PointSet::new(),
            rivals: PointSet::new(),
        }
    }
}

/// A chase may run as a ladder across the whole board, if a search can see all of that.
fn whole_board_or(size: Size, area: &PointSet) -> PointSet {
    if size.columns().max(size.rows()) <= 20 { size.points().collect() } else { area.clone() }
}

/// The points within so many steps of every chain at stake.
fn points_between(rooms: &Rooms, stake: &Stake, steps: usize) -> PointSet {
    let board = rooms.board;
    let grow = |points: PointSet, _| &points | &points.neighbors_where(|at| board.contains(at));
    let near = |head| (0..steps).fold(board.chain(head).collect(), grow);
    let heads = rooms.heads_at(&stake.targets, stake.defender);
    heads.iter().map(near).reduce(|one, other| &one & &other).unwrap_or_default()
}

/// The points within so many steps of the stones at stake, or of their whole group if they need eyes.
/// A step over a weak chain of either colour is free.
fn points_around(rooms: &Rooms, stake: &Stake, steps: usize) -> PointSet {
    let board = rooms.board;
    let spread = |from: &PointSet, is_inside: &dyn Fn(Point) -> bool| {
        let parts = PointSet::areas(from.iter(), |at| from.contains(at) || is_inside(at));
        parts.iter().fold(PointSet::new(), |all, part| &all | part)
    };
    let is_own = |point| board.stone(point) == Some(stake.defender);
    let is_weak =
        |point| board.stone(point).is_some() && board.liberty_count(point) < LIBERTIES_OF_A_WALL;
    let is_liberty =
        |point: Point| board.is_empty(point) && point.neighbors().into_iter().any(is_own);
    let mut area = stake.targets.clone();
    if stake.aim == Aim::SaveAll {
        area = spread(&area, &|point| is_own(point) || is_liberty(point)).filter(is_own);
    }
    for step in 0..steps {
        // The outside of a surrounding wall is no eye space, however few liberties it has.
        if step == 0 || stake.aim != Aim::SaveAll {
            area = spread(&area, &is_weak);
        }
        area |= &rooms.empty_beside(&area);
    }
    area
}

/// The targets of a fight in the open, with the weak chains next to them and the points beside both.
fn foothold(rooms: &Rooms, defender: Color, targets: &PointSet, width: Width) -> PointSet {
    let near = rooms.heads_at(&rooms.empty_beside(targets), defender);
    let weak = near.filter(|head| rooms.board.liberty_count(head) <= 3);
    let mut inside = targets | &rooms.chains(&weak);
    inside |= &(&rooms.empty_beside(&inside) & &rooms.free[defender]);
    if width == Width::Wide {
        inside |= &rooms.empty_beside(targets);
    }
    inside
}

/// The second line beyond an area, and the edge below it. A group that crawls there gains eye space
/// or a forcing move, even under a wall.
fn crawling_ground(rooms: &Rooms, area: &PointSet, width: Width) -> PointSet {
    let board = rooms.board;
    let is_on_edge = |point| board.contains(point) && board.size().is_edge(point);
    let is_on_second_line =
        |point: Point| !is_on_edge(point) && point.neighbors().into_iter().any(is_on_edge);
    let mut path = area.filter(|point| board.is_empty(point) && is_on_second_line(point));
    let steps = if width == Width::Wide { LONGEST_CRAWL } else { 1 };
    for _ in 0..steps {
        path |= &rooms.empty_beside(&path).filter(is_on_second_line);
    }
    &path | &rooms.empty_beside(&path).filter(is_on_edge)
}

/// The empty points on short paths from the group to the defender's other stones.
fn links_to_friends(rooms: &Rooms, defender: Color, group: &PointSet, width: Width) -> PointSet {
    let board = rooms.board;
    let others = board.stones().filter(|&(at, color)| color == defender && !group.contains(at));
    let longest = LONGEST_LINK + usize::from(width == Width::Wide);
    let within = |stones: PointSet| {
        let grow = |near: &PointSet| Some(near | &rooms.empty_beside(near));
        std::iter::successors(Some(rooms.empty_beside(&stones)), grow)
            .take(longest)
            .collect::<Vec<_>>()
    };
    let (from_group, from_others) =
        (within(group.clone()), within(others.map(|(at, _)| at).collect()));
    let on_path = from_group.iter().zip(from_others.iter().rev()).map(|(one, other)| one & other);
    on_path.fold(PointSet::new(), |all, points| &all | &points)
}

/// The attacker's chains around the area that the defender might capture, with their liberties.
fn weak_neighbors(
    rooms: &Rooms,
    defender: Color,
    targets: &PointSet,
    area: &PointSet,
    width: Width,
) -> PointSet {
    let board = rooms.board;
    let touching = rooms.heads_at(targets, !defender);
    let mut points = PointSet::new();
    for head in rooms.heads_at(area, !defender).iter().filter(|&head| !rooms.is_immortal(head)) {
        let (liberties, chain) = (board.liberties(head), board.chain(head).collect::<PointSet>());
        let is_in_race = !rooms.is_secure(head)
            && liberties.len() <= MOST_LIBERTIES_IN_A_RACE
            && (touching.contains(head) || width == Width::Wide);
        // A chain that touches the targets is read with one liberty more than the others.
        let allowance = usize::from(touching.contains(head));
        let is_short = match width {
            Width::Narrow => {
                liberties.len() <= 2 || (liberties.len() == 3 && (&liberties - area).len() <= 1)
            }
            Width::Wide => liberties.len() <= 3 + allowance,
        };
        if is_in_race {
            points |= rooms.room(head);
            points |= &rooms.empty_beside(rooms.room(head));
        }
        if is_in_race || is_short {
            // It may save itself by capturing, or by running.
            let few = if width == Width::Wide { 3 } else { 2 };
            let is_weak = |head| board.liberty_count(head) <= few && !rooms.trusted.contains(head);
            let victims = rooms.heads_at(&chain, defender).filter(is_weak);
            let victims_liberties = rooms.empty_beside(&rooms.chains(&victims));
            points |= &(&liberties | &victims_liberties);
            if width == Width::Wide {
                points |= &rooms.empty_beside(&victims_liberties);
                if liberties.len() <= 2 + allowance {
                    points |= &rooms.empty_beside(&liberties);
                }
            }
        }
    }
    points
}
