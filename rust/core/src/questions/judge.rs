//! Decides whether a move begins a shortest route.

use foldhash::{HashMap, HashMapExt};

use super::Key;
use crate::board::{Color, ColorSet, Contact, Flood};
use crate::learning::{Prover, Verdict};
use crate::limits::{Meter, Stop};
use crate::memory;
use crate::options::Answer;
use crate::sets::RegionSet;
use crate::settled::{Settled, Space};

/// What is known of the moves that take something. A color in neither list is not among the best.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grades {
    /// They begin a route as short as the answer's.
    pub best: Vec<Color>,
    /// Undecided: a limit was reached, or the answer is not proven.
    pub open: Vec<Color>,
}

pub struct Judge<'a, R: RegionSet> {
    pub(super) space: &'a Space<R>,
    prover: &'a mut Prover<R>,
    /// The fewest paid moves of the settled positions met so far.
    known: HashMap<Key<R>, usize>,
    /// The memory for `known`, and as much again for counting.
    pub(super) table_memory: usize,
}

impl<'a, R: RegionSet> Judge<'a, R> {
    pub fn new(space: &'a Space<R>, prover: &'a mut Prover<R>, memory: usize) -> Self {
        let quarter = memory::available(memory.saturating_sub(space.bytes())) / 4;
        prover.prepare(space, false, 1, quarter, quarter);
        Self { space, prover, known: HashMap::new(), table_memory: quarter }
    }

    /// Grades every move of `flood`, for which `answer` was found.
    pub fn grades(&mut self, flood: &Flood, answer: &Answer, meter: &mut Meter) -> Grades {
        let untouched = self.regions_in(flood, Contact::Untouched);
        let border = self.regions_in(flood, Contact::Border);
        let paid = answer.route.len() - flood.colors_left();
        let mut grades = Grades::default();
        for color in self.colors_in(&border) {
            let is_best = if answer.route[0] == color || self.is_free(&untouched, color) {
                Some(true)
            } else if answer.is_proven() {
                self.saves_a_move(&self.after(&untouched, &border, color), paid, meter).ok()
            } else {
                None
            };
            match is_best {
                Some(true) => grades.best.push(color),
                Some(false) => {}
                None => grades.open.push(color),
            }
        }
        grades
    }

    pub(super) fn regions_in(&self, flood: &Flood, contact: Contact) -> R {
        let mut regions = self.space.empty();
        for region in (0..self.space.graph.regions()).filter(|&at| flood.contact(at) == contact) {
            regions.insert(region);
        }
        regions
    }

    pub(super) fn colors_in(&self, regions: &R) -> ColorSet {
        self.space.all_colors() - self.space.absent(regions)
    }

    /// Whether this would be the color's last move, which is always among the best.
    pub(super) fn is_free(&self, untouched: &R, color: Color) -> bool {
        !untouched.meets(self.space.of_color(color))
    }

    /// What one move leaves untouched, with no free move after it.
    pub(super) fn after(&self, untouched: &R, border: &R, color: Color) -> R {
        let space = self.space;
        space.vectorize(
            #[inline(always)]
            || untouched.minus(&space.neighbors(&border.and(space.of_color(color)))),
        )
    }

    /// Whether a paid move that leaves `untouched` is among the best, where the position before it
    /// needs exactly `paid`.
    pub(super) fn saves_a_move(
        &mut self,
        untouched: &R,
        paid: usize,
        meter: &mut Meter,
    ) -> Result<bool, Stop> {
        let Some(budget) = paid.checked_sub(1) else { return Ok(false) };
        let space = self.space;
        let mut position = space.settled(untouched);
        if position.untouched.is_empty() {
            return Ok(true);
        }
        if let Some(&needed) = self.known.get(&Key(position.untouched.clone())) {
            return Ok(needed == budget);
        }
        meter.poll()?;
        let Verdict::Route(moves) = self.prover.decide(space, &position, budget, meter)? else {
            self.remember(&position, paid);
            return Ok(false);
        };
        // No route is shorter than the budget, so this one is exact at every step.
        for (played, &color) in moves.iter().enumerate() {
            self.remember(&position, budget - played);
            position = space.vectorize(
                #[inline(always)]
                || space.play(&position, color),
            );
        }
        Ok(true)
    }

    fn remember(&mut self, position: &Settled<R>, paid: usize) {
        let entry = Key::<R>::entry_bytes::<usize>(self.space.set_bytes());
        if self.known.len() * entry >= self.table_memory {
            self.known.clear();
        }
        self.known.insert(Key(position.untouched.clone()), paid);
    }
}
