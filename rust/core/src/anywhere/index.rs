//! Sets of regions turned on their side, so that one instruction asks about hundreds of them.
//!
//! ```text
//!            set 0 1 2 3         The sets that hold both a and c: 1011 & 1110 = 1010.
//! region a       1 0 1 1         The sets that hold a or b:       1011 | 0100 = 1111.
//! region b       0 1 0 0
//! region c       1 1 1 0
//! ```

use fearless_simd::Simd;

use super::space::members;
use crate::sets::{Packed, RegionSet};

/// How many sets a block has.
pub const BLOCK: usize = 256;

/// Some of a block's sets, a bit each.
pub type Choice<S> = Packed<S, 1>;

pub struct Index<S: Simd> {
    simd: S,
    regions: usize,
    sets: usize,
    /// Block by block, a row for each region.
    rows: Vec<Choice<S>>,
}

impl<S: Simd> Index<S> {
    pub fn new(simd: S, regions: usize) -> Self {
        Self { simd, regions, sets: 0, rows: vec![] }
    }

    pub fn clear(&mut self) {
        self.sets = 0;
        self.rows.clear();
    }

    pub fn blocks(&self) -> usize {
        self.sets.div_ceil(BLOCK)
    }

    pub fn push(&mut self, set: &impl RegionSet) {
        let (block, bit) = (self.sets / BLOCK, self.sets % BLOCK);
        if bit == 0 {
            self.rows.resize((block + 1) * self.regions, Choice::empty(self.simd, 0));
        }
        let rows = &mut self.rows[block * self.regions..];
        for region in members(set) {
            rows[region].insert(bit);
        }
        self.sets += 1;
    }

    #[inline(always)]
    fn rows(&self, block: usize) -> &[Choice<S>] {
        &self.rows[block * self.regions..][..self.regions]
    }

    /// The block's sets that hold any of these regions.
    #[inline(always)]
    pub fn holding_any(&self, block: usize, regions: &[u32]) -> Choice<S> {
        let (rows, mut found) = (self.rows(block), Choice::empty(self.simd, 0));
        for &region in regions {
            found = found.or(&rows[region as usize]);
        }
        found
    }

    /// The block's sets that hold all of these regions, of which there is at least one.
    #[inline(always)]
    pub fn holding_all(&self, block: usize, regions: &[u32]) -> Choice<S> {
        let rows = self.rows(block);
        let mut found = rows[regions[0] as usize];
        for few in regions.chunks(8) {
            for &region in few {
                found = found.and(&rows[region as usize]);
            }
            if found.is_empty() {
                break;
            }
        }
        found
    }
}

/// Replaces `list` with a set's members, as an index takes them.
#[inline(always)]
pub fn list_members(set: &impl RegionSet, list: &mut Vec<u32>) {
    list.clear();
    for region in members(set) {
        list.push(region as u32);
    }
}
