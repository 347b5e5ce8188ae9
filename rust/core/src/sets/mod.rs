//! Sets of a board's cells, one bit per region.
//!
//! A position never splits a region, so a bit per region is enough, and a move needs no growth
//! along same-color edges. A board up to 16x16 fits one 256-bit register and one up to 32x32 fits
//! four: that is [`Packed`]. [`General`] holds any number.
//!
//! Vector instructions are only inlined inside [`Simd::vectorize`]. So everything that handles sets
//! in a hot loop is `#[inline(always)]`, up to a function whose body is a `vectorize` call.

mod code_path;
mod general;
mod packed;
mod prefetch;

use fearless_simd::Simd;

pub use code_path::{CodePath, SetJob};
pub use general::General;
pub use packed::Packed;
pub use prefetch::prefetch;

use crate::board::Graph;

pub trait RegionSet: Clone + Send + Sync + 'static {
    type Simd: Simd;
    /// A row of the table that [`Self::neighbors`] needs besides the graph.
    type Row: Send + Sync;

    fn empty(simd: Self::Simd, regions: usize) -> Self;
    fn adjacency(simd: Self::Simd, graph: &Graph) -> Vec<Self::Row>;

    /// The number of 64-bit words. Region `r` is bit `r % 64` of word `r / 64`.
    fn words(&self) -> usize;
    fn word(&self, index: usize) -> u64;
    fn set_word(&mut self, index: usize, word: u64);
    /// The memory that one set takes.
    fn bytes(&self) -> usize;

    fn or(&self, other: &Self) -> Self;
    fn and(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn is_empty(&self) -> bool;
    fn meets(&self, other: &Self) -> bool;
    fn within(&self, other: &Self) -> bool;
    fn same(&self, other: &Self) -> bool;
    /// Every region that shares an edge with a member.
    fn neighbors(&self, graph: &Graph, adjacency: &[Self::Row]) -> Self;
    /// Adds the neighbors of one region.
    fn insert_neighbors(&mut self, region: usize, graph: &Graph, adjacency: &[Self::Row]);

    #[inline(always)]
    fn contains(&self, region: usize) -> bool {
        self.word(region / 64) >> (region % 64) & 1 == 1
    }

    #[inline(always)]
    fn insert(&mut self, region: usize) {
        self.set_word(region / 64, self.word(region / 64) | 1 << (region % 64));
    }

    #[inline(always)]
    fn discard(&mut self, region: usize) {
        self.set_word(region / 64, self.word(region / 64) & !(1 << (region % 64)));
    }

    #[inline(always)]
    fn count(&self) -> u32 {
        let mut count = 0;
        for index in 0..self.words() {
            count += self.word(index).count_ones();
        }
        count
    }

    /// The member farthest from the start.
    #[inline(always)]
    fn last(&self) -> Option<usize> {
        for index in (0..self.words()).rev() {
            if let Some(bit) = self.word(index).checked_ilog2() {
                return Some(index * 64 + bit as usize);
            }
        }
        None
    }

    /// Visits the members in rising order.
    #[inline(always)]
    fn for_each(&self, mut visit: impl FnMut(usize)) {
        for index in 0..self.words() {
            for bit in Bits(self.word(index)) {
                visit(index * 64 + bit);
            }
        }
    }

    /// The state hash. It is the same on every run; equal hashes do not prove equal sets.
    #[inline(always)]
    fn hashed(&self) -> u64 {
        use std::hash::{BuildHasher, Hasher};
        let mut hasher = foldhash::fast::FixedState::default().build_hasher();
        for index in 0..self.words() {
            hasher.write_u64(self.word(index));
        }
        hasher.finish()
    }
}

/// The positions of a word's set bits, rising.
pub struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        (self.0 != 0).then(|| {
            let bit = self.0.trailing_zeros();
            self.0 &= self.0 - 1;
            bit as usize
        })
    }
}
