//! The blind bound, and the score that ranks positions.

use std::sync::Arc;

use parking_lot::Mutex;

use super::space::{Settled, Space};
use crate::sets::RegionSet;

/// Where the blind steps from a position lead.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outlook {
    /// The square of the untouched regions, summed over the steps. Lower is more promising. The
    /// square favors the first steps, which are the most like real moves.
    pub score: u64,
    /// The blind steps that finish the board: a lower bound on its paid moves.
    pub steps: u32,
}

/// Recent outlooks. The blind steps of nearby positions soon run together, so most end here early.
pub struct Outlooks<R> {
    /// By hash, the newest wins. Whole sets are compared, since `steps` is part of a proof.
    known: Vec<(R, Outlook)>,
    /// The slots that the current steps have claimed, with the outlook up to each.
    claimed: Vec<(usize, Outlook)>,
}

impl<R: RegionSet> Outlooks<R> {
    /// Small enough to stay in the processor's cache.
    pub const BYTES: usize = 1 << 16;

    pub fn new(space: &Space<R>) -> Self {
        let slots = (Self::BYTES / (space.set_bytes() + align_of::<R>())).max(1);
        // The empty set's outlook is right as it stands.
        Self {
            known: vec![(space.empty(), Outlook::default()); 1 << slots.ilog2()],
            claimed: vec![],
        }
    }

    #[inline(always)]
    pub fn of(&mut self, space: &Space<R>, position: &Settled<R>) -> Outlook {
        let mut outlook = Outlook::default();
        let mut position = position.clone();
        self.claimed.clear();
        while !position.untouched.is_empty() {
            let slot = position.untouched.hashed() as usize & (self.known.len() - 1);
            let (set, rest) = &mut self.known[slot];
            if set.same(&position.untouched) {
                outlook = Outlook {
                    score: outlook.score + rest.score,
                    steps: outlook.steps + rest.steps,
                };
                break;
            }
            *set = position.untouched.clone();
            self.claimed.push((slot, outlook));
            outlook.steps += 1;
            outlook.score += u64::from(position.untouched.count()).pow(2);
            position = space.blind(&position);
        }
        // In order, so that a slot claimed twice ends with the outlook of the set that it holds.
        for &(slot, before) in &self.claimed {
            self.known[slot].1 = Outlook {
                score: outlook.score - before.score,
                steps: outlook.steps - before.steps,
            };
        }
        outlook
    }
}

/// Tables of outlooks for one board, lent to a thread at a time. Clones share the tables.
#[derive(Clone)]
pub struct OutlookPool<R>(Arc<Mutex<Vec<Outlooks<R>>>>);

impl<R: RegionSet> OutlookPool<R> {
    pub fn new() -> Self {
        Self(Arc::default())
    }

    /// Like [`Space::vectorize`], with a table that no other thread is using.
    pub fn lend<T>(&self, space: &Space<R>, work: impl FnOnce(&mut Outlooks<R>) -> T) -> T {
        let spare = self.0.lock().pop();
        let mut outlooks = spare.unwrap_or_else(|| Outlooks::new(space));
        let result = space.vectorize(
            #[inline(always)]
            || work(&mut outlooks),
        );
        self.0.lock().push(outlooks);
        result
    }
}
