//! One solve: divides the effort between finding shorter routes and proving that there are none.

use std::time::{Duration, Instant};

use crate::board::{Color, Flood};
use crate::learning::{ProofLine, Prover, Verdict};
use crate::limits::{Control, Meter, Stop};
use crate::options::{Answer, Method, Options};
use crate::position::{OutlookPool, Outlooks, Position, Space};
use crate::search::{AStar, Beam};
use crate::sets::RegionSet;

const FIRST_WIDTH: usize = 3;
/// How many times wider each round's beam is, and how much longer its search.
const GROWTH: usize = 4;
/// The prover's nodes in a round, for each of the beam's.
const PROVER_SHARE: u64 = 32;
/// Each move of the gap between the bounds makes a proof about three times dearer. Within this gap
/// it pays to go straight for the proof.
const NEAR: usize = 4;
/// Beyond this gap no proof is in sight, and the beam gets most of the effort.
const FAR: usize = 8;

/// Each thread has a stack and a store of its own. With less memory than this each, fewer run.
const THREAD_MEMORY: usize = 8 << 20;

pub struct Schedule<'a, R: RegionSet> {
    space: &'a Space<R>,
    outlooks: &'a OutlookPool<R>,
    prover: &'a mut Prover<R>,
    options: &'a Options,
    control: &'a Control,
    flood: Flood<'a>,
    start: Position<R>,
    /// The free moves of any route. The rest of this file counts paid moves only.
    free: usize,
    route: Vec<Color>,
    needed: usize,
    /// The line of the proof that shows `needed`.
    line: Option<u32>,
    /// What the limit leaves once the board itself is stored.
    memory: usize,
    threads: usize,
}

impl<'a, R: RegionSet> Schedule<'a, R> {
    /// `hint` is any list of moves: it is played first, for a route to beat.
    pub fn new(
        space: &'a Space<R>,
        outlooks: &'a OutlookPool<R>,
        prover: &'a mut Prover<R>,
        options: &'a Options,
        control: &'a Control,
        flood: Flood<'a>,
        hint: &[Color],
    ) -> Self {
        let start = space.position(&flood);
        let threads = options.threads.get().min(options.limits.memory / THREAD_MEMORY).max(1);
        let mut schedule = Self {
            needed: outlooks.blind_steps(space, &start),
            free: flood.colors_left(),
            route: flood.route(&[]),
            line: None,
            // The allocator wastes a little too.
            memory: (options.limits.memory / 16 * 15)
                .saturating_sub(space.bytes() + threads * Outlooks::<R>::BYTES),
            space,
            outlooks,
            prover,
            options,
            control,
            flood,
            start,
            threads,
        };
        schedule.offer(hint);
        schedule
    }

    pub fn run(mut self, meter: &mut Meter) -> Answer {
        let working = self.working_memory();
        self.prover.prepare(
            self.space,
            self.options.proof,
            self.threads,
            working,
            self.memory - working,
        );
        let stopped = match self.options.method {
            Method::Learning => self.learn(meter),
            Method::AStar => self.astar(meter),
            Method::Beam => {
                self.beam(self.first_width(), None, meter);
                meter.check()
            }
        };
        Answer {
            proof: if self.options.proof { self.proof(meter) } else { None },
            lower_bound: self.free + self.needed,
            stopped_by: stopped.err().filter(|_| self.gap() > 0),
            nodes: meter.nodes,
            route: self.route,
        }
    }

    fn proof(&mut self, meter: &mut Meter) -> Option<Vec<ProofLine>> {
        let Some(too_few) = self.needed.checked_sub(1) else { return Some(vec![]) };
        if self.line.is_none() {
            // The blind bound needs no search, so this ends at once whatever the limits say.
            self.decide(too_few, meter).ok()?;
        }
        self.prover.proof(self.space, self.line?)
    }

    /// The memory for a beam or for the prover's stack, which never run at once.
    fn working_memory(&self) -> usize {
        const MODEST: usize = 1 << 20;
        (self.memory / 4).max(MODEST.min(self.memory / 4 * 3))
    }

    fn paid(&self) -> usize {
        self.route.len() - self.free
    }

    fn gap(&self) -> usize {
        self.paid() - self.needed
    }

    fn offer(&mut self, moves: &[Color]) {
        if !moves.is_empty() {
            let route = self.flood.route(moves);
            if route.len() <= self.route.len() {
                self.route = route;
            }
        }
        self.report();
    }

    fn report(&self) {
        self.control.report(self.route.len(), self.free + self.needed);
    }

    fn first_width(&self) -> usize {
        self.options.beam_width.unwrap_or(FIRST_WIDTH)
    }

    /// Runs a beam, and says whether memory allowed its whole width.
    fn beam(&mut self, width: usize, finish_by: Option<Instant>, meter: &mut Meter) -> bool {
        let (space, to_beat, threads) = (self.space, self.paid(), self.threads);
        let widest = Beam::widest(space, to_beat, threads, self.working_memory());
        if self.gap() > 0 && width.min(widest) > 0 {
            let beam = Beam {
                space,
                outlooks: self.outlooks,
                width: width.min(widest),
                to_beat,
                finish_by,
                threads,
            };
            self.offer(&beam.search(&self.start, meter));
        }
        width < widest
    }

    fn astar(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        /// A* keeps every position below the route to beat, so a good route saves it memory.
        const WIDTH: usize = 64;
        self.beam(self.first_width(), None, meter);
        self.beam(self.options.beam_width.unwrap_or(WIDTH), self.halfway(meter), meter);
        if self.gap() > 0 {
            let (search, start) =
                (AStar::new(self.space, self.paid(), self.memory), self.start.clone());
            self.prover.prepare(self.space, false, 1, 0, 0);
            let shorter = search.search(self.outlooks, &start, meter, |needed| {
                self.needed = self.needed.max(needed);
                self.report();
            })?;
            self.offer(&shorter.unwrap_or_default());
            self.needed = self.paid();
        }
        Ok(())
    }

    fn halfway(&self, meter: &Meter) -> Option<Instant> {
        self.time_left(meter).map(|left| Instant::now() + left / 2)
    }

    /// The time to plan with. A run with a node limit must be repeatable, so it has none.
    fn time_left(&self, meter: &Meter) -> Option<Duration> {
        let deadline = meter.deadline.filter(|_| self.options.limits.nodes.is_none())?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    fn decide(&mut self, paid: usize, meter: &mut Meter) -> Result<(), Stop> {
        match self.prover.decide(self.space, &self.start, paid, meter)? {
            Verdict::Refuted(line) => (self.needed, self.line) = (paid + 1, Some(line)),
            Verdict::Route(moves) => self.offer(&moves),
        }
        self.report();
        Ok(())
    }

    /// Tries to beat the best route. When that fails, the route is proven.
    fn descend(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        while self.gap() > 0 {
            self.decide(self.paid() - 1, meter)?;
        }
        Ok(())
    }

    /// Raises the lower bound a move at a time, for the sake of a run that is stopped.
    fn ascend(&mut self, until_gap: usize, meter: &mut Meter) -> Result<(), Stop> {
        while self.gap() > until_gap {
            self.decide(self.needed, meter)?;
        }
        Ok(())
    }

    /// Rounds of a beam and then the prover, each with several times the effort of the last. Cores
    /// carry over, so little is lost when a round cuts the prover short.
    fn learn(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut width = self.first_width().max(1);
        let mut can_widen = self.first_width() > 0;
        let mut beam_time = Duration::ZERO;
        for round in 0.. {
            if can_widen {
                let began = Instant::now();
                can_widen = self.planned_beam(width, beam_time, meter);
                beam_time = began.elapsed();
            }
            let nodes = (width as u64).saturating_mul(self.paid() as u64 * PROVER_SHARE);
            let proving = if self.gap() > FAR && can_widen {
                // On a huge board, one of the prover's nodes costs hundreds of the beam's.
                let is_huge = self.gap() > 4 * FAR && self.options.limits.nodes.is_none();
                let until = is_huge.then(|| Instant::now() + beam_time / 8);
                meter.within(nodes / 16, until, |meter| self.ascend(FAR, meter))
            } else {
                if round > 2 {
                    let _ = meter.within(nodes / 16, None, |meter| self.ascend(1, meter));
                }
                meter.within(nodes, None, |meter| {
                    self.ascend(if round == 0 { FAR } else { NEAR }, meter)?;
                    self.descend(meter)
                })
            };
            if self.gap() == 0 {
                break;
            }
            meter.check()?;
            if proving == Err(Stop::Memory) && !can_widen {
                return proving;
            }
            width = width.saturating_mul(GROWTH);
        }
        Ok(())
    }

    /// A round's beam, within the time limit. Says whether a wider one may follow.
    fn planned_beam(&mut self, width: usize, last_took: Duration, meter: &mut Meter) -> bool {
        let Some(left) = self.time_left(meter) else { return self.beam(width, None, meter) };
        let is_far = self.gap() > FAR;
        let finish_by = Instant::now() + left.mul_f64(if is_far { 0.9 } else { 0.3 });
        // If the next round would not fit, this one takes its time too.
        let is_last = is_far && last_took * (GROWTH * GROWTH) as u32 > left;
        let width = if is_last { width.saturating_mul(2 * GROWTH) } else { width };
        self.beam(width, Some(finish_by), meter) && !is_last
    }
}
