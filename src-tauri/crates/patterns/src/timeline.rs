//! What each point of one game held, and when.

use crate::trace::{SLOTS, Trace, content};

/// A moment between two steps of a game, as the number of changes before it.
pub(crate) type Time = u32;
pub(crate) const NEVER: Time = Time::MAX;

/// A game's changes, linked point by point. One timeline serves game after game, to keep its memory.
pub(crate) struct Timeline {
    /// The index in `links` of each slot's first change. Index 0 stands for none.
    first: Box<[u32; SLOTS]>,
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    /// The end of the change's step.
    time: Time,
    content: u8,
    next: u32,
}

impl Default for Timeline {
    fn default() -> Timeline {
        Timeline { first: Box::new([0; SLOTS]), links: Vec::new() }
    }
}

impl Timeline {
    pub(crate) fn load(&mut self, trace: &Trace) {
        self.first.fill(0);
        self.links.clear();
        self.links.push(Link { time: NEVER, content: 0, next: 0 });
        let mut time = trace.changes.len() as Time;
        let links =
            trace.changes.iter().enumerate().rev().zip(1..).map(|((index, change), place)| {
                let next = std::mem::replace(&mut self.first[change.slot()], place);
                let link = Link { time, content: change.content(), next };
                time = if change.begins_step() { index as Time } else { time };
                link
            });
        self.links.extend(links);
    }

    /// Finds the first time before `limit` at which all the cells, each a slot and its content, hold
    /// at once when they are shifted by `offset` slots.
    pub(crate) fn first_time(
        &self,
        cells: &[(u16, u8)],
        offset: usize,
        limit: Time,
    ) -> Option<Time> {
        let (mut time, mut agreeing) = (0, 0);
        // Each cell puts the time off until it holds, so the time stands once all agree in a row.
        for &(slot, wanted) in cells.iter().cycle() {
            let next = self.next_time_with(usize::from(slot) + offset, wanted, time);
            agreeing = if next == time { agreeing + 1 } else { 1 };
            time = next;
            if time >= limit || agreeing == cells.len() {
                break;
            }
        }
        (time < limit).then_some(time)
    }

    /// Gives the first time, from `time` on, at which the slot has that content.
    fn next_time_with(&self, slot: usize, wanted: u8, mut time: Time) -> Time {
        let (mut held, mut link) = (content(None), self.links[self.first[slot % SLOTS] as usize]);
        loop {
            if link.time > time {
                if held == wanted {
                    return time;
                }
                time = link.time;
                if time == NEVER {
                    return NEVER;
                }
            }
            held = link.content;
            link = self.links[link.next as usize];
        }
    }
}
