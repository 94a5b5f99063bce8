//! The rules of one fight: which moves take part in it, and what they do.

use dipan_rules::{Board, ByColor, Color};

use super::bits::Bits;
use super::state::{Liberties, Play, State};
use super::window::Window;
use crate::fight::{Fight, MOST_LIBERTIES_OF_A_RIVAL};
use crate::stake::Aim;

/// A [`Fight`] in its window.
#[derive(Clone)]
pub(crate) struct Arena<const WORDS: usize> {
    pub(crate) window: Window<WORDS>,
    pub(crate) defender: Color,
    pub(crate) aim: Aim,
    /// The stones at stake, as they were at the start.
    pub(crate) targets: Bits<WORDS>,
    pub(crate) is_chase: bool,
    pub(crate) area: Bits<WORDS>,
    /// The points outside the area over which a chase may go on.
    pub(crate) runway: Bits<WORDS>,
    pub(crate) open: Bits<WORDS>,
    pub(crate) backland: Bits<WORDS>,
    pub(crate) living_friends: Bits<WORDS>,
    pub(crate) rivals: Bits<WORDS>,
    pub(crate) points: Bits<WORDS>,
    pub(crate) edge: Bits<WORDS>,
    /// A chain on the window's rim may have unseen liberties, so it cannot be captured.
    pub(crate) rim: Bits<WORDS>,
}

impl<const WORDS: usize> Arena<WORDS> {
    pub(crate) fn new(board: &Board, fight: &Fight) -> Option<Self> {
        let window = Window::around(board.size(), &fight.extent)?;
        Some(Arena {
            defender: fight.defender,
            aim: fight.aim,
            targets: window.bits(&fight.targets),
            is_chase: fight.is_chase,
            area: window.bits(&fight.area),
            runway: window.bits(&fight.runway),
            open: window.bits(&fight.open),
            backland: window.bits(&fight.backland),
            living_friends: window.bits(&fight.living_friends),
            rivals: window.bits(&fight.rivals),
            points: window.bits_where(|_| true),
            edge: window.bits_where(|point| board.size().is_edge(point)),
            rim: window.rim(),
            window,
        })
    }

    /// The state for a board. `targets` are those that have not been captured on the way to it.
    pub(crate) fn state(
        &self,
        board: &Board,
        targets: Bits<WORDS>,
        to_move: Color,
    ) -> State<WORDS> {
        let stones = |color| self.window.bits_where(|point| board.stone(point) == Some(color));
        let ko = board.ko().filter(|&point| board.check(to_move, point).is_err());
        State {
            stones: ByColor::from_fn(stones),
            targets,
            to_move,
            ko: ko.and_then(|point| self.window.index(point)).map(|index| index as u16),
            defender_threats: 0,
            is_ko_unclaimed: false,
            attacker_waits: false,
            needs_eyes: false,
        }
    }

    #[inline(always)]
    pub(crate) fn empty(&self, state: &State<WORDS>) -> Bits<WORDS> {
        self.points - state.stones.black - state.stones.white
    }

    /// The chains that hold the stones at stake.
    #[inline(always)]
    pub(crate) fn target_chains(&self, state: &State<WORDS>) -> Bits<WORDS> {
        state.targets.flood(state.stones[self.defender])
    }

    /// The liberties of the rivals that have no more of them than the stones at stake.
    pub(crate) fn liberties_in_race(&self, state: &State<WORDS>) -> Bits<WORDS> {
        if self.rivals.is_empty() {
            return Bits::NONE;
        }
        let (empty, around) = (self.empty(state), self.target_chains(state).beside());
        let most = (around & empty).len().min(MOST_LIBERTIES_OF_A_RIVAL);
        let rivals = state.stones[!self.defender].parts_at(self.rivals & around);
        let liberties = rivals.filter(|chain| !chain.intersects(self.rim));
        let liberties = liberties.map(|chain| chain.beside() & empty);
        liberties.filter(|set| set.len() <= most).fold(Bits::NONE, |all, set| all | set)
    }

    /// Sorts the chains that touch the points `near` by their liberties.
    pub(crate) fn liberties(&self, state: &State<WORDS>, near: Bits<WORDS>) -> Liberties<WORDS> {
        let (empty, near) = (self.empty(state), near | near.beside());
        let mut sorted = Liberties::default();
        for color in Color::BOTH {
            for chain in state.stones[color].parts_at(near) {
                match (chain.beside() & empty).len() {
                    _ if chain.intersects(self.rim) => {}
                    0 | 1 => sorted.one |= chain,
                    2 => sorted.two |= chain,
                    3 => sorted.three |= chain,
                    _ => {}
                }
            }
        }
        sorted
    }

    /// The empty points at which the side to move may try to play, and the liberties around them.
    pub(crate) fn candidates(&self, state: &State<WORDS>) -> (Bits<WORDS>, Liberties<WORDS>) {
        if !self.aim.is_set_task() {
            return self.candidates_for_group(state);
        }
        let points = self.candidates_for_task(state);
        (points, self.liberties(state, points | state.targets))
    }

    fn candidates_for_group(&self, state: &State<WORDS>) -> (Bits<WORDS>, Liberties<WORDS>) {
        let (empty, chains) = (self.empty(state), self.target_chains(state));
        let (defenders, attackers) = (state.stones[self.defender], state.stones[!self.defender]);
        let involved = (defenders & self.area).flood(defenders) | chains;
        let breathing = involved.beside() & empty;
        let ahead = (chains.beside() & empty).beside() & self.runway;
        let race = self.liberties_in_race(state);
        let liberties = self.liberties(state, self.area | involved | breathing | ahead | race);

        // Stones in atari can be captured or saved wherever their last liberty is.
        let ataris = liberties.one & (self.area | involved.beside());
        let mut points = self.area | race | ataris.flood(liberties.one).beside();
        let short = chains & (liberties.one | liberties.two | liberties.three);
        let is_running = short.beside().intersects(empty & self.runway);
        if state.to_move != self.defender {
            // The attacker may have to connect outside before it can take a liberty.
            let exposed = (attackers & liberties.two & breathing.beside()).flood(attackers);
            points |= breathing | exposed.beside();
        } else if !self.backland.is_empty() {
            let intruders =
                (attackers & self.area).flood(attackers) & (liberties.two | liberties.three);
            points |= intruders.beside() & self.backland;
        }
        if is_running {
            let weak_chasers = (short.beside() & attackers & liberties.two).flood(attackers);
            let mut chase = short.beside() | weak_chasers.beside();
            if state.to_move != self.defender {
                // A net is a move next to the liberties.
                chase |= ((short - liberties.three).beside() & empty).beside();
            }
            points |= chase & self.runway;
        }
        (points & empty, liberties)
    }

    /// The points at which a stone of the side to move would have a liberty or capture.
    pub(crate) fn playable(
        &self,
        state: &State<WORDS>,
        liberties: &Liberties<WORDS>,
    ) -> Bits<WORDS> {
        let (own, other) = (state.stones[state.to_move], state.stones[!state.to_move]);
        let empty = self.empty(state);
        ((empty | (own - liberties.one) | (other & liberties.one)).beside() | self.rim) & empty
    }

    /// Whether the side to move can retake a ko at once.
    pub(crate) fn has_ko_threat(&self, state: &State<WORDS>) -> bool {
        state.defender_threats.signum() == if state.to_move == self.defender { 1 } else { -1 }
    }

    /// The attacker gains by passing only if that lifts a ko or makes the defender show its hand.
    pub(crate) fn may_pass(&self, state: &State<WORDS>) -> bool {
        state.to_move == self.defender
            || state.defender_threats > 0
            || state.needs_eyes
            || state.ko.is_some()
    }

    /// Stones that can be kept on the board for ever are not dead, but have no eyes.
    pub(crate) fn endless_winner(&self, state: &State<WORDS>) -> Color {
        if state.needs_eyes { !self.defender } else { self.defender }
    }

    /// Plays a legal move. `in_atari` must hold the chains in atari that touch it.
    #[inline]
    pub(crate) fn after(
        &self,
        state: &State<WORDS>,
        play: Play,
        in_atari: Bits<WORDS>,
    ) -> State<WORDS> {
        let mover = state.to_move;
        let mut next = State { to_move: !mover, ko: None, attacker_waits: false, ..*state };
        let Some(index) = play else {
            if mover != self.defender {
                next.attacker_waits = state.defender_threats > 0 || state.needs_eyes;
            } else if state.attacker_waits {
                // While both sides wait, the attacker has time to remove every ko threat. That is
                // why bent four in the corner is dead.
                next.defender_threats = state.defender_threats.min(0);
            }
            return next;
        };
        if play == state.ko {
            next.defender_threats -= state.defender_threats.signum();
        }
        let stone = Bits::one(index.into());
        let (around, victims) = (stone.beside(), state.stones[!mover] & in_atari);
        next.stones[mover] |= stone;
        if around.intersects(victims) {
            let captured = (around & victims).flood(victims);
            next.stones[!mover] -= captured;
            next.targets -= captured;
            if captured.len() == 1 && ((around & self.points) - state.stones[!mover]).is_empty() {
                next.ko = captured.first().map(|index| index as u16);
            }
        }
        next
    }
}
