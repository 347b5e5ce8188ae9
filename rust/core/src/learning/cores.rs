//! How cores are made, and why they hold.

use crate::position::{Position, Space};
use crate::sets::RegionSet;

/// A core, as the search passes it around.
#[derive(Clone)]
pub struct Core<R> {
    pub regions: R,
    /// Its line in the proof, when one is kept.
    pub line: u32,
}

/// Settles `core` by adding regions of `untouched`, a settled set that contains it. `near` must be
/// the core's neighbors, and is kept so.
///
/// A free move reaches into a core only by a color that borders it and is missing from it.
/// `untouched` has that color, or the same move would reach into it too. An added region brings new
/// neighbors, so one pass is not enough.
#[inline(always)]
fn anchor<R: RegionSet>(space: &Space<R>, core: &mut R, near: &mut R, untouched: &R) {
    loop {
        let absent = space.absent(core);
        let loose = if absent == 0 { 0 } else { absent & !space.absent(near) };
        if loose == 0 {
            return;
        }
        let of_color = space.of_color(loose.trailing_zeros() as usize).and(untouched);
        // A neighbor is the cheapest: the next ring would take it in anyway.
        let region = of_color.and(near).last().or(of_color.last());
        let added = space.only(region.expect("a settled set has every color that borders it"));
        *core = core.or(&added);
        *near = near.or(&space.neighbors(&added));
    }
}

/// `regions`, settled inside the settled set `untouched`.
#[inline(always)]
pub fn settled<R: RegionSet>(space: &Space<R>, mut regions: R, untouched: &R) -> R {
    if space.absent(&regions) != 0 {
        let mut near = space.neighbors(&regions);
        anchor(space, &mut regions, &mut near, untouched);
    }
    regions
}

/// A core for `paid` moves, from a position that outlasts that many blind steps.
///
/// It starts from one region that is left at the end. A settled set survives a blind step if its
/// neighbors were untouched, so each step back adds that ring and settles again.
#[inline(always)]
pub fn blind_core<R: RegionSet>(
    space: &Space<R>,
    position: &Position<R>,
    paid: usize,
    chain: &mut Vec<R>,
) -> R {
    let mut position = position.clone();
    chain.clear();
    chain.push(position.untouched.clone());
    for _ in 0..paid {
        position = space.blind(&position);
        chain.push(position.untouched.clone());
    }
    let farthest = position.untouched.last();
    let mut near = space.only(farthest.expect("the blind steps leave something"));
    let mut core = space.empty();
    for untouched in chain.iter().rev() {
        let ring = near.minus(&core);
        core = core.or(&ring);
        near = near.or(&space.neighbors(&ring));
        anchor(space, &mut core, &mut near, untouched);
    }
    core
}
