//! Up to `256 * N` regions in `N` vector registers.

use fearless_simd::{prelude::*, u64x4};

use super::RegionSet;
use crate::board::Graph;

#[derive(Copy)]
pub struct Packed<S: Simd, const N: usize>([u64x4<S>; N]);

// The derived one goes register by register, through a call that is not inlined.
impl<S: Simd, const N: usize> Clone for Packed<S, N> {
    #[inline(always)]
    fn clone(&self) -> Self {
        *self
    }
}

/// Applies an operator register by register. A closure would not inherit the vector features.
macro_rules! each_register {
    ($left:ident, $right:ident, |$a:ident, $b:ident| $result:expr) => {{
        let mut set = *$left;
        for index in 0..N {
            let ($a, $b) = ($left.0[index], $right.0[index]);
            set.0[index] = $result;
        }
        set
    }};
}

impl<S: Simd, const N: usize> Packed<S, N> {
    #[inline(always)]
    pub fn pop_last(&mut self) -> Option<usize> {
        let mut filled = 0;
        for register in self.0.iter().rev() {
            filled = filled << 4 | (register.simd_eq(0).to_bitmask() ^ 0b1111);
        }
        let index = filled.checked_ilog2()? as usize;
        let last = index * 64 + self.word(index).checked_ilog2()? as usize;
        self.remove(last);
        Some(last)
    }

    #[inline(always)]
    pub fn remove(&mut self, member: usize) {
        // Clearing the bit in place would stall the next load of the whole register.
        for (index, register) in self.0.iter_mut().enumerate() {
            let lanes = u64x4::simd_from(register.simd, [0, 1, 2, 3]) + 4 * index as u64;
            let bit = u64x4::splat(register.simd, 1 << (member % 64));
            *register = lanes.simd_eq(member as u64 / 64).select(*register & !bit, *register);
        }
    }
}

impl<S: Simd, const N: usize> RegionSet for Packed<S, N> {
    type Simd = S;
    /// For each word, the neighbors of its 64 regions, then an empty set for "no more bits".
    type Row = [Self; 65];

    #[inline(always)]
    fn empty(simd: S, _regions: usize) -> Self {
        Self([u64x4::splat(simd, 0); N])
    }

    fn adjacency(simd: S, graph: &Graph) -> Vec<Self::Row> {
        let mut table = vec![[Self::empty(simd, 0); 65]; graph.regions().div_ceil(64)];
        for region in 0..graph.regions() {
            for &next in graph.neighbors(region) {
                table[region / 64][region % 64].insert(next as usize);
            }
        }
        table
    }

    #[inline(always)]
    fn words(&self) -> usize {
        4 * N
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.0[index / 4][index % 4]
    }

    #[inline(always)]
    fn set_word(&mut self, index: usize, word: u64) {
        self.0[index / 4][index % 4] = word;
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
    }

    #[inline(always)]
    fn or(&self, other: &Self) -> Self {
        each_register!(self, other, |a, b| a | b)
    }

    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        each_register!(self, other, |a, b| a & b)
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        each_register!(self, other, |a, b| a & !b)
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        let mut any = self.0[0];
        for index in 1..N {
            any |= self.0[index];
        }
        any.simd_eq(0).all_true()
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        !self.and(other).is_empty()
    }

    #[inline(always)]
    fn within(&self, other: &Self) -> bool {
        self.minus(other).is_empty()
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        each_register!(self, other, |a, b| a ^ b).is_empty()
    }

    #[inline(always)]
    fn neighbors(&self, _graph: &Graph, table: &[Self::Row]) -> Self {
        let mut found = Self::empty(self.0[0].simd, 0);
        for (index, rows) in table.iter().take(4 * N).enumerate() {
            let mut word = self.word(index);
            // Four members at a time: a spare look-up costs less than a mispredicted exit.
            if N > 1 && word == 0 {
                continue;
            }
            loop {
                for _ in 0..4 {
                    found = found.or(&rows[word.trailing_zeros() as usize]);
                    word &= word.wrapping_sub(1);
                }
                if word == 0 {
                    break;
                }
            }
        }
        found
    }

    #[inline(always)]
    fn insert_neighbors(&mut self, region: usize, _graph: &Graph, table: &[Self::Row]) {
        *self = self.or(&table[region / 64][region % 64]);
    }
}
