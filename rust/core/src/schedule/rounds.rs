//! The learning method: rounds of a beam and then the prover, each with several times the effort
//! of the last. Cores carry over, so little is lost when a round cuts the prover short.

use std::time::{Duration, Instant};

use super::routes::{ALL_THE_TIME, GROWTH, is_last_round};
use super::state::Schedule;
use crate::limits::{Meter, Stop};
use crate::sets::RegionSet;

/// The prover's nodes in a round, for each of the beam's. Wider beams make better seeds, but past
/// about a tenth of the whole they cost more than they save.
const PROVER_SHARE: u64 = 32;
/// Raising the lower bound helps only a run that is stopped, so it gets one part in this many.
const BOUND_PARTS: u64 = 16;
/// Solves that end within this many rounds are too quick to be stopped.
const QUICK_ROUNDS: usize = 3;
/// While a proof is in sight, a beam may take this share of the time left.
const BEAM_TIME: f64 = 0.3;

/// Each move of the gap between the bounds makes a proof about three times dearer. Within this gap
/// it pays to go straight for the proof.
const NEAR: usize = 4;
/// Beyond this gap no proof is in sight, and the beam gets most of the effort.
const FAR: usize = 8;
/// Beyond this gap the board is so large that one of the prover's nodes costs hundreds of the beam's.
/// The prover is then held to one part in `HUGE_PARTS` of the beam's time.
const HUGE: usize = 32;
const HUGE_PARTS: u32 = 8;

impl<R: RegionSet> Schedule<'_, R> {
    pub(super) fn learn(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        // Along the last solve's route, its cores have the answer already.
        if self.gap() > 0 && self.prover.known(self.space, &self.start, self.paid() - 1).is_some() {
            return self.descend(meter);
        }
        let mut width = self.seeding_width().max(1);
        let mut can_widen = self.first_width() > 0;
        let mut beam_time = Duration::ZERO;
        for round in 0.. {
            if can_widen {
                let began = Instant::now();
                can_widen = self.planned_beam(width, beam_time, meter) && !self.seeds.is_whole;
                beam_time = began.elapsed();
            }
            // On a huge board, even setting the prover up takes a while.
            meter.check()?;
            let nodes = (width as u64).saturating_mul(self.paid() as u64 * PROVER_SHARE);
            let proving = if self.gap() > FAR && can_widen {
                let is_huge = self.gap() > HUGE && self.options.limits.nodes.is_none();
                let until = is_huge.then(|| Instant::now() + beam_time / HUGE_PARTS);
                meter.within(nodes / BOUND_PARTS, until, |meter| self.ascend(FAR, meter))
            } else {
                self.try_to_prove(nodes, round < QUICK_ROUNDS, meter)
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
    fn planned_beam(&mut self, width: usize, previous_took: Duration, meter: &mut Meter) -> bool {
        let is_far = self.gap() > FAR;
        let finish_by = self.after_share(if is_far { ALL_THE_TIME } else { BEAM_TIME }, meter);
        let is_last =
            is_far && self.time_left(meter).is_some_and(|left| is_last_round(previous_took, left));
        // The last one starts too wide, and narrows to fit the time.
        let width = if is_last { width.saturating_mul(2 * GROWTH) } else { width };
        self.beam(width, finish_by, meter) && !is_last
    }

    fn try_to_prove(&mut self, nodes: u64, is_quick: bool, meter: &mut Meter) -> Result<(), Stop> {
        // With every position for a seed, the proof costs about a node each, however wide the gap.
        if self.seeds.is_whole && meter.within(nodes, None, |meter| self.descend(meter)).is_ok() {
            return Ok(());
        }
        if !is_quick {
            // Whatever stops this, the attempt below meets it too or has nodes of its own.
            let _ = meter.within(nodes / BOUND_PARTS, None, |meter| self.ascend(1, meter));
        }
        meter.within(nodes, None, |meter| {
            self.ascend(if is_quick { FAR } else { NEAR }, meter)?;
            self.descend(meter)
        })
    }

    /// Tries to beat the best route. When that fails, the route is proven.
    fn descend(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        while self.gap() > 0 {
            self.decide(self.paid() - 1, true, meter)?;
        }
        Ok(())
    }

    /// Raises the lower bound a move at a time, for the sake of a run that is stopped.
    fn ascend(&mut self, until_gap: usize, meter: &mut Meter) -> Result<(), Stop> {
        while self.gap() > until_gap {
            self.decide(self.needed, false, meter)?;
        }
        Ok(())
    }
}
