//! What a core is, and the two steps that make one hold: anchoring, and the blind bound.

use super::proof::Line;
use crate::board::Color;
use crate::sets::RegionSet;
use crate::settled::{Settled, Space};

/// While all of `regions` is untouched, some number of paid moves is too few.
#[derive(Clone)]
pub struct Core<R> {
    pub regions: R,
    /// Every region that borders one of `regions`, which most of those do too.
    pub neighbors: R,
    /// Its line in the proof, when one is kept.
    pub line: Option<Line>,
}

impl<R: RegionSet> Core<R> {
    /// The start of a core, to be grown.
    #[inline(always)]
    pub fn empty(space: &Space<R>) -> Self {
        Self { regions: space.empty(), neighbors: space.empty(), line: None }
    }

    #[inline(always)]
    pub fn add(&mut self, space: &Space<R>, regions: &R) {
        let new = regions.minus(&self.regions);
        self.regions = self.regions.or(&new);
        self.neighbors = self.neighbors.or(&space.neighbors(&new));
    }

    #[inline(always)]
    pub fn add_core(&mut self, other: &Self) {
        self.regions = self.regions.or(&other.regions);
        self.neighbors = self.neighbors.or(&other.neighbors);
    }

    /// Checks what every use of a core relies on. `untouched` is the position that it refutes.
    #[inline(always)]
    pub fn debug_assert_valid(&self, space: &Space<R>, untouched: &R) {
        debug_assert!(!self.regions.is_empty(), "an empty core");
        debug_assert!(self.regions.within(untouched), "a core outside its position");
        debug_assert!(self.neighbors.same(&space.neighbors(&self.regions)), "wrong neighbors");
        debug_assert!(
            (space.absent(&self.regions) - space.absent(&self.neighbors)).is_empty(),
            "a core that is not settled"
        );
    }

    /// What must be untouched before a move of `color`, for this core to be untouched after it: the
    /// core and its *guards*, which are its neighbors of that color.
    #[inline(always)]
    pub fn with_guards(&self, space: &Space<R>, color: Color) -> R {
        self.regions.or(&self.neighbors.and(space.of_color(color)))
    }

    /// Settles the core by adding regions of `untouched`, a settled set that contains it.
    ///
    /// A free move reaches into a core only by a color that borders it and is missing from it.
    /// `untouched` has that color, or the same move would reach into it too. An added region brings
    /// new neighbors, so one pass is not enough.
    #[inline(always)]
    pub fn anchor(&mut self, space: &Space<R>, untouched: &R) {
        loop {
            let absent = space.absent(&self.regions);
            if absent.is_empty() {
                return;
            }
            let Some(color) = (absent - space.absent(&self.neighbors)).lowest() else { return };
            let of_color = space.of_color(color).and(untouched);
            // A neighbor is the cheapest: the next ring would take it in anyway.
            let region = of_color.and(&self.neighbors).last().or(of_color.last());
            let region = region.expect("a settled set has every color that borders it");
            self.add(space, &space.only(region));
        }
    }

    /// A core for `paid` moves, from a position that outlasts that many blind steps. `chain` is
    /// scratch space.
    ///
    /// It starts from one region that is left at the end. A settled set survives a blind step if its
    /// neighbors were untouched, so each step back adds that ring and anchors again.
    #[inline(always)]
    pub fn blind(space: &Space<R>, position: &Settled<R>, paid: usize, chain: &mut Vec<R>) -> Self {
        let mut position = position.clone();
        chain.clear();
        chain.push(position.untouched.clone());
        for _ in 0..paid {
            position = space.blind(&position);
            chain.push(position.untouched.clone());
        }
        let farthest = position.untouched.last();
        let mut ring = space.only(farthest.expect("the blind steps leave something"));
        let mut core = Self::empty(space);
        for untouched in chain.iter().rev() {
            core.add(space, &ring);
            core.anchor(space, untouched);
            core.debug_assert_valid(space, untouched);
            ring = core.neighbors.clone();
        }
        core
    }
}
