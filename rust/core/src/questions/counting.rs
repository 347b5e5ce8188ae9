//! Counts the shortest routes by adding up the ways to reach each position, never one by one.
//!
//! A color is *loose* when all that is left of it is touched and none of that borders an untouched
//! region. Its one move then changes nothing else, so it fits anywhere in the rest of the route: with
//! `n` moves to go, it multiplies the ways by `n` and is set aside. What remains of a position is its
//! untouched set, so routes that differ only in their loose colors are counted together.

use std::collections::BTreeMap;

use foldhash::HashMap;
use num_bigint::BigUint;

use super::{Judge, Key};
use crate::board::{Contact, Flood};
use crate::limits::{Meter, Stop};
use crate::sets::RegionSet;

/// The ways to reach each untouched set that lies on a shortest route.
type Ways<R> = HashMap<Key<R>, BigUint>;

/// The sequences of `fewest` moves that finish `flood`, which no fewer do.
pub fn count_routes<R: RegionSet>(
    judge: &mut Judge<R>,
    flood: &Flood,
    fewest: usize,
    meter: &mut Meter,
) -> Result<BigUint, Stop> {
    let mut pending = Pending { by_moves_left: BTreeMap::new(), bytes: 0 };
    let untouched = judge.regions_in(flood, Contact::Untouched);
    let paid = fewest - flood.colors_left();
    pending.add(judge, untouched, paid, fewest, BigUint::from(1_u8))?;

    // A move only leads to fewer moves left, so each position has all its ways when its turn comes.
    let mut routes = BigUint::ZERO;
    while let Some((moves_left, positions)) = pending.by_moves_left.pop_last() {
        let mut freed = 0;
        for (Key(untouched), ways) in positions {
            meter.tick()?;
            freed += entry_bytes(judge, &ways);
            if untouched.is_empty() {
                routes += ways;
                continue;
            }
            let border = judge.space.position_of(&untouched).border;
            let paid = moves_left - colors_in_play(judge, &untouched);
            for color in judge.colors_in(&border) {
                let next = judge.after(&untouched, &border, color);
                if judge.is_free(&untouched, color) {
                    pending.add(judge, next, paid, moves_left - 1, ways.clone())?;
                } else if judge.saves_a_move(&next, paid, meter)? {
                    pending.add(judge, next, paid - 1, moves_left - 1, ways.clone())?;
                }
            }
        }
        pending.bytes = pending.bytes.saturating_sub(freed);
    }
    Ok(routes)
}

struct Pending<R> {
    /// The moves left do not count the loose colors.
    by_moves_left: BTreeMap<usize, Ways<R>>,
    bytes: usize,
}

impl<R: RegionSet> Pending<R> {
    /// `moves_left` still counts the colors that have just come loose.
    fn add(
        &mut self,
        judge: &Judge<R>,
        untouched: R,
        paid: usize,
        moves_left: usize,
        mut ways: BigUint,
    ) -> Result<(), Stop> {
        let without_loose = paid + colors_in_play(judge, &untouched);
        for places in without_loose + 1..=moves_left {
            ways *= places;
        }
        let positions = self.by_moves_left.entry(without_loose).or_default();
        let total = positions.entry(Key(untouched)).or_insert_with(|| {
            self.bytes += entry_bytes(judge, &ways);
            BigUint::ZERO
        });
        *total += ways;
        if self.bytes > judge.table_memory { Err(Stop::Memory) } else { Ok(()) }
    }
}

/// How many colors are left that are not loose.
fn colors_in_play<R: RegionSet>(judge: &Judge<R>, untouched: &R) -> usize {
    let space = judge.space;
    let absent = space.vectorize(
        #[inline(always)]
        || space.absent(&untouched.or(&space.neighbors(untouched))),
    );
    space.colors() - absent.len()
}

fn entry_bytes<R: RegionSet>(judge: &Judge<R>, ways: &BigUint) -> usize {
    const SMALLEST_ALLOCATION: usize = 32;
    let digits = SMALLEST_ALLOCATION + ways.bits() as usize / 8;
    Key::<R>::entry_bytes::<BigUint>(judge.space.set_bytes()) + digits
}
