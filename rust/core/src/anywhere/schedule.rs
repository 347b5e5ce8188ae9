//! Shares an island's effort between narrow searches, for routes, and the full one, for the bound.

use super::Fault;
use super::center::fixed_start_route;
use super::island::{Island, Tally};
use super::search::{End, Goal, Search};
use super::space::Space;
use crate::limits::{Control, Meter, Stop};
use crate::options::Method;
use crate::sets::{RegionSet, SetJob};

/// Every island gets each of these before any gets the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Route,
    Proof,
    /// Which colors the shortest routes can end in. It matters only among several islands.
    EveryEnding,
}

impl Effort {
    pub fn is_of_use(self, island: &Island) -> bool {
        match self {
            Self::Route | Self::Proof => island.gap() > 0,
            Self::EveryEnding => island.gap() == 0 && island.endings() != island.allowed,
        }
    }
}

const FIRST_WIDTH: usize = 2;
/// From this many regions on, a narrow search is slow enough for a fixed start to go first.
const LARGE: usize = 256;
/// Within this gap between the bounds a proof is in sight, and the full search gets most nodes.
const NEAR: usize = 3;
/// The larger share is this many times the smaller.
const SHARES: u64 = 4;

pub struct Schedule<'a, 'm> {
    pub island: &'a mut Island,
    pub others: &'a mut Tally,
    pub control: &'a Control,
    pub meter: &'a mut Meter<'m>,
    pub memory: usize,
    /// Its part of the regions that still wait for a proof.
    pub share: f64,
    pub effort: Effort,
}

impl SetJob for Schedule<'_, '_> {
    /// What stopped it, if anything did.
    type Output = Result<Option<Stop>, Fault>;

    fn run<R: RegionSet>(mut self, simd: R::Simd) -> Self::Output {
        match self.work::<R>(simd) {
            Ok(()) => Ok(None),
            Err(End::Stopped(stop)) => Ok(Some(stop)),
            Err(_) => Err(Fault),
        }
    }
}

impl Schedule<'_, '_> {
    fn work<R: RegionSet>(&mut self, simd: R::Simd) -> Result<(), End> {
        if self.effort == Effort::Route && self.island.graph.regions() > LARGE {
            self.play_from_center(Method::Beam)?;
        }
        let outcome = Space::<R>::new(simd, self.island, self.memory / 2, self.meter)
            .map_err(End::Stopped)
            .and_then(|space| match self.effort {
                Effort::Route => self.narrow(&space, FIRST_WIDTH, 0),
                Effort::Proof => self.prove(&space),
                Effort::EveryEnding => self.find_endings(&space),
            });
        if self.effort == Effort::Proof && matches!(outcome, Err(End::Stopped(Stop::Memory))) {
            self.play_from_center(Method::Learning)?;
        }
        outcome
    }

    fn play_from_center(&mut self, method: Method) -> Result<(), Stop> {
        let graph = self.island.center.as_start(&self.island.graph);
        let memory = self.memory.saturating_sub(graph.bytes());
        if let Some(colors) = fixed_start_route(graph, method, memory, self.share, self.meter) {
            self.island.offer_from_center(colors);
            self.report();
        }
        self.meter.check()
    }

    /// Tries to beat the best route, keeping only `width` items of each cost and color.
    fn narrow<R: RegionSet>(
        &mut self,
        space: &Space<R>,
        width: usize,
        memory_in_use: usize,
    ) -> Result<(), End> {
        if self.island.gap() == 0 {
            return Ok(());
        }
        let goal = Goal { budget: self.island.moves() - 1, endings: self.island.allowed, width };
        let memory = self.memory.saturating_sub(space.bytes() + memory_in_use);
        match Search::new(space, goal, memory).run(self.meter) {
            End::Route(route, ending) => self.island.offer(route, ending),
            End::Exhausted | End::Unplayable => {}
            stopped @ End::Stopped(_) => return Err(stopped),
        }
        self.report();
        Ok(())
    }

    /// Raises the bound a move at a time. Between the full search's steps, ever wider narrow ones
    /// take their turns, for as long as memory allows either.
    fn prove<R: RegionSet>(&mut self, space: &Space<R>) -> Result<(), End> {
        let (mut width, mut can_widen) = (FIRST_WIDTH, true);
        let (began, mut narrow_nodes) = (self.meter.nodes, 0);
        let mut full = Some(self.full_search(space));
        while self.island.gap() > 0 {
            let full_nodes = self.meter.nodes - began - narrow_nodes;
            let due =
                if self.island.gap() > NEAR { full_nodes * SHARES } else { full_nodes / SHARES };
            match full.as_mut() {
                Some(search) if !can_widen || narrow_nodes >= due => {
                    match search.step(self.meter) {
                        Ok(()) => {}
                        Err(End::Route(route, ending)) => self.island.offer(route, ending),
                        Err(End::Exhausted) => {
                            self.island.lower_bound += 1;
                            *search = self.full_search(space);
                            self.report();
                        }
                        Err(End::Stopped(Stop::Memory)) => (full, can_widen) = (None, true),
                        Err(end) => return Err(end),
                    }
                }
                _ if can_widen => {
                    let before = self.meter.nodes;
                    width *= 2;
                    match self.narrow(space, width, full.as_ref().map_or(0, Search::bytes)) {
                        // A search that is wider than memory has bytes drops nothing.
                        Ok(()) => can_widen = width < self.memory,
                        Err(End::Stopped(Stop::Memory)) => can_widen = false,
                        Err(end) => return Err(end),
                    }
                    narrow_nodes += self.meter.nodes - before;
                }
                _ => return Err(Stop::Memory.into()),
            }
        }
        self.report();
        Ok(())
    }

    /// The search for a route as short as the bound.
    fn full_search<'s, R: RegionSet>(&self, space: &'s Space<R>) -> Search<'s, R> {
        let goal = Goal::full(self.island.lower_bound, self.island.allowed);
        Search::new(space, goal, self.memory.saturating_sub(space.bytes()))
    }

    fn find_endings<R: RegionSet>(&mut self, space: &Space<R>) -> Result<(), End> {
        let memory = self.memory.saturating_sub(space.bytes());
        while !self.island.has_every_ending && !self.report() {
            let missing = self.island.allowed - self.island.endings();
            if missing.is_empty() {
                break;
            }
            let goal = Goal::full(self.island.moves(), missing);
            match Search::new(space, goal, memory).run(self.meter) {
                End::Route(route, ending) => self.island.offer(route, ending),
                End::Exhausted => self.island.has_every_ending = true,
                end => return Err(end),
            }
        }
        Ok(())
    }

    /// Shows the whole board's bounds, and says whether they have met.
    fn report(&mut self) -> bool {
        self.others.add(self.island);
        self.control.report(self.others.moves(), self.others.lower_bound());
        let is_proven = self.others.is_proven();
        self.others.remove(self.island);
        is_proven
    }
}
