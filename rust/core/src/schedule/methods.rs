//! Runs the method that the options ask for.

use super::state::Schedule;
use crate::limits::{Meter, Stop};
use crate::options::{Answer, Method};
use crate::search::AStar;
use crate::sets::RegionSet;
use crate::settled::Trail;

impl<R: RegionSet> Schedule<'_, R> {
    pub fn run(mut self, meter: &mut Meter) -> Answer {
        meter.join_after(self.options.join_after);
        let working = self.working_memory();
        let (proof, kept) = (self.options.proof, self.memory - working);
        self.prover.prepare(self.space, proof, self.threads, working, kept);
        self.rollouts(meter);
        let outcome = match self.options.method {
            Method::Learning => self.learn(meter),
            Method::AStar => self.astar(meter),
            Method::Beam => {
                self.beam(self.first_width(), None, meter);
                meter.check()
            }
        };
        self.answer(outcome, meter)
    }

    fn astar(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        /// A* keeps every position below the route to beat, so a good route saves it memory.
        const WIDTH: usize = 64;
        const BEAM_TIME: f64 = 0.5;
        self.beam(self.first_width(), None, meter);
        let width = self.options.beam_width.unwrap_or(WIDTH);
        self.beam(width, self.after_share(BEAM_TIME, meter), meter);
        if self.gap() > 0 {
            // A* gets all the memory.
            self.seeds = Trail::default();
            self.prover.prepare(self.space, false, 1, 0, 0);
            let search = AStar::new(self.space, self.paid(), self.memory);
            let shorter = search.search(self.outlooks, &self.start.clone(), meter, |needed| {
                self.needed = self.needed.max(needed);
                self.report();
            })?;
            self.offer(&shorter.unwrap_or_default());
            self.needed = self.paid();
        }
        Ok(())
    }
}
