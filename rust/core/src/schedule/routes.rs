//! Finding shorter routes, within the time and the memory that are left.

use std::time::{Duration, Instant};

use super::state::Schedule;
use crate::limits::Meter;
use crate::memory;
use crate::search::{Beam, LARGE_BOARD, Rollout};
use crate::sets::RegionSet;
use crate::settled::Trail;

/// Enough for the best route on most small boards, where a wider beam would cost more than the proof.
const FIRST_WIDTH: usize = 3;
/// Where the bounds begin far apart, the proof is dearer, and better seeds pay from the start.
const WIDEST_FIRST: usize = 8;
const GAP_PER_WIDTH: usize = 3;
/// How many times the effort of the last round each one gets. The earlier rounds together then cost
/// a third of the last.
pub const GROWTH: usize = 4;
/// The share of the time left that a search for routes plans with, when no proof is in sight. The
/// rest covers a wrong estimate.
pub const ALL_THE_TIME: f64 = 0.9;

/// Whether there is no time for another round after this one, which should then take all that is left.
pub fn is_last_round(previous_took: Duration, left: Duration) -> bool {
    previous_took * (GROWTH * GROWTH) as u32 > left
}

impl<R: RegionSet> Schedule<'_, R> {
    pub(super) fn first_width(&self) -> usize {
        self.options.beam_width.unwrap_or(FIRST_WIDTH)
    }

    /// The first width for a beam whose positions will seed a proof.
    pub(super) fn seeding_width(&self) -> usize {
        let is_large = self.space.graph.regions() > LARGE_BOARD;
        // With few colors the gap overstates the proof's cost.
        let most = self.space.colors().clamp(FIRST_WIDTH, WIDEST_FIRST);
        let widest = if is_large { FIRST_WIDTH } else { most };
        self.options.beam_width.unwrap_or((self.gap() / GAP_PER_WIDTH).clamp(FIRST_WIDTH, widest))
    }

    /// The time to plan with. A run with a node limit must be repeatable, so it has none.
    pub(super) fn time_left(&self, meter: &Meter) -> Option<Duration> {
        let deadline = meter.deadline.filter(|_| self.options.limits.nodes.is_none())?;
        Some(deadline.saturating_duration_since(Instant::now()))
    }

    /// The moment when this share of the time left has gone.
    pub(super) fn after_share(&self, share: f64, meter: &Meter) -> Option<Instant> {
        self.time_left(meter).map(|left| Instant::now() + left.mul_f64(share))
    }

    /// On a large board, plays greedy games with ever more passes, until a beam would cost little
    /// more and has the time to finish.
    pub(super) fn rollouts(&mut self, meter: &mut Meter) {
        /// With fewer, a rollout is little better than the first route.
        const FIRST_PASSES: usize = 16;
        let graph = &self.space.graph;
        let bytes = graph.regions() * Rollout::BYTES_PER_REGION;
        if graph.regions() <= LARGE_BOARD
            || self.first_width() == 0
            || bytes > self.working_memory()
            || !memory::system_has(bytes)
        {
            return;
        }
        let (mut passes, mut took, mut is_last) = (FIRST_PASSES, Duration::ZERO, false);
        while !is_last && meter.check().is_ok() {
            let left = self.time_left(meter).unwrap_or(Duration::MAX);
            // A beam makes a pass for each move and each unit of its width.
            let beam_passes = self.paid() * FIRST_WIDTH;
            let beam_fits = took.mul_f64((GROWTH * beam_passes) as f64 / passes as f64) < left;
            if beam_fits && passes * GROWTH >= self.gap() {
                return;
            }
            is_last = is_last_round(took, left) || passes >= self.paid();
            let (began, finish_by) = (Instant::now(), self.after_share(ALL_THE_TIME, meter));
            let rollout = Rollout::new(graph, self.flood.clone());
            let most_passes = if is_last { usize::MAX } else { passes };
            self.offer(&rollout.play_out(self.route.len(), most_passes, finish_by, meter));
            (passes, took) = (passes * GROWTH, began.elapsed());
        }
    }

    /// Runs a beam, keeps its positions as seeds, and says whether memory would allow a wider one.
    pub(super) fn beam(
        &mut self,
        width: usize,
        finish_by: Option<Instant>,
        meter: &mut Meter,
    ) -> bool {
        self.seeds = Trail::default();
        let beam = Beam {
            space: self.space,
            outlooks: self.outlooks,
            width,
            to_beat: self.paid(),
            finish_by,
            threads: self.threads,
        };
        let beam = beam.within(self.working_memory());
        if self.gap() > 0 && beam.width > 0 {
            let trail = beam.search(&self.start, meter);
            self.offer(&trail.leading_moves());
            // The prover's stack needs the rest.
            if trail.bytes() <= self.working_memory() / 2 {
                self.seeds = trail;
            }
        }
        beam.width == width
    }
}
