//! What one solve knows so far: the best route, and the proven bound.

use crate::board::{Color, Flood};
use crate::learning::{Line, ProofLine, Prover, Verdict};
use crate::limits::{Control, Meter, Stop};
use crate::options::{Answer, Options};
use crate::sets::RegionSet;
use crate::settled::{OutlookPool, Outlooks, Settled, Space, Trail};

/// With less memory than this for each thread, fewer run.
const THREAD_MEMORY: usize = 2 << 20;
/// One part in this many of the limit is left for what the allocator wastes.
const WASTE_PARTS: usize = 16;

pub struct Schedule<'a, R: RegionSet> {
    pub(super) space: &'a Space<R>,
    pub(super) outlooks: &'a OutlookPool<R>,
    pub(super) prover: &'a mut Prover<R>,
    pub(super) options: &'a Options,
    control: &'a Control,
    pub(super) flood: &'a Flood<'a>,
    pub(super) start: Settled<R>,
    /// The free moves of any route. Everything else here counts paid moves only.
    free: usize,
    pub(super) route: Vec<Color>,
    pub(super) needed: usize,
    /// The line of the proof that shows `needed`, if one has been recorded.
    line: Option<Line>,
    /// The positions of the last beam.
    pub(super) seeds: Trail,
    /// What the limit leaves once the board itself is stored.
    pub(super) memory: usize,
    pub(super) threads: usize,
}

impl<'a, R: RegionSet> Schedule<'a, R> {
    /// `hint` is any list of moves: it is played first, for a route to beat.
    pub fn new(
        space: &'a Space<R>,
        outlooks: &'a OutlookPool<R>,
        prover: &'a mut Prover<R>,
        options: &'a Options,
        control: &'a Control,
        flood: &'a Flood<'a>,
        hint: &[Color],
    ) -> Self {
        let start = space.position(flood);
        let limit = options.limits.memory;
        // The other threads' outlooks are small enough to count as waste.
        let fixed = limit / WASTE_PARTS + space.bytes() + Outlooks::<R>::BYTES;
        let mut schedule = Self {
            needed: space.blind_steps(&start),
            free: flood.colors_left(),
            route: flood.route(&[]),
            line: None,
            seeds: Trail::default(),
            memory: limit.saturating_sub(fixed),
            threads: options.threads.get().min(limit / THREAD_MEMORY).max(1),
            space,
            outlooks,
            prover,
            options,
            control,
            flood,
            start,
        };
        schedule.offer(hint);
        schedule
    }

    pub(super) fn answer(mut self, outcome: Result<(), Stop>, meter: &mut Meter) -> Answer {
        let is_open = self.gap() > 0;
        Answer {
            proof: if self.options.proof { self.proof(meter) } else { None },
            lower_bound: self.free + self.needed,
            stopped_by: outcome.err().filter(|_| is_open),
            nodes: meter.nodes,
            route: self.route,
            grades: None,
            routes: None,
        }
    }

    fn proof(&mut self, meter: &mut Meter) -> Option<Vec<ProofLine>> {
        let Some(too_few) = self.needed.checked_sub(1) else { return Some(vec![]) };
        if self.needed == self.space.blind_steps(&self.start) {
            // The blind bound needs no search, so this ends at once whatever the limits say.
            self.decide(too_few, false, meter).ok()?;
        }
        self.prover.proof(self.space, self.line?)
    }

    /// The memory for a beam or for the prover's stack, which never run at once. The rest is for
    /// cores, which can be forgotten: so under a tight limit, this gets most of it.
    pub(super) fn working_memory(&self) -> usize {
        const MODEST: usize = 1 << 20;
        let quarter = self.memory / 4;
        MODEST.clamp(quarter, self.memory - quarter)
    }

    pub(super) fn paid(&self) -> usize {
        self.route.len() - self.free
    }

    pub(super) fn gap(&self) -> usize {
        debug_assert!(self.needed <= self.paid(), "the bound has passed the route");
        self.paid() - self.needed
    }

    /// Takes the route that begins with these moves, unless it is longer than the best.
    pub(super) fn offer(&mut self, moves: &[Color]) {
        if !moves.is_empty() {
            let route = self.flood.route(moves);
            if route.len() <= self.route.len() {
                self.route = route;
            }
        }
        self.report();
    }

    pub(super) fn report(&self) {
        self.control.report(self.route.len(), self.free + self.needed);
    }

    /// Moves one bound or the other to `paid`, or past it.
    pub(super) fn decide(
        &mut self,
        paid: usize,
        seeded: bool,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let seeds = if seeded { &self.seeds } else { &Trail::default() };
        match self.prover.decide_seeded(self.space, &self.start, paid, seeds, meter)? {
            Verdict::Refuted(line) => (self.needed, self.line) = (paid + 1, line),
            Verdict::Route(moves) => self.offer(&moves),
        }
        self.report();
        Ok(())
    }
}
