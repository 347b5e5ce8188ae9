//! Which of a block's cores hold each region.
//!
//! ```text
//!              core 0  1  2  3 ...
//! rows[region 7]    1  0  1  0        A touched region rules out every core that holds it,
//! rows[region 9]    0  0  1  1        512 cores in one cache line.
//! neither of them   0  1  0  0
//! ```
//!
//! The index only narrows the choice, so a fault here could cost speed but never a false proof.

use fearless_simd::{Simd, prelude::*, u64x4};

use crate::sets::{Bits, Packed, RegionSet};

pub const CAPACITY: usize = 512;

/// One bit for each core of a block.
pub type Slots<S> = Packed<S, 2>;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<S: Simd>(Slots<S>);

pub struct Index<R: RegionSet> {
    /// The regions that any of the cores holds.
    held: R,
    /// The slots that have a core.
    filled: Slots<R::Simd>,
    rows: Vec<Row<R::Simd>>,
    /// The regions that most of the first cores hold. A new core likely holds them too, so their
    /// bits are set ahead in the empty slots, and it changes only the rows where it differs.
    usual: R,
}

impl<R: RegionSet> Index<R> {
    /// An index to be built, for sets like this one.
    pub fn new(simd: R::Simd, like: &R) -> Self {
        let (held, usual) = (like.minus(like), like.minus(like));
        Self { held, filled: Slots::empty(simd, CAPACITY), rows: vec![], usual }
    }

    #[inline(always)]
    pub fn is_built(&self) -> bool {
        !self.filled.is_empty()
    }

    #[inline(always)]
    pub fn filled(&self) -> Slots<R::Simd> {
        self.filled
    }

    #[inline(always)]
    pub fn row_bytes(&self) -> usize {
        size_of_val(self.rows.as_slice())
    }

    #[inline(always)]
    pub fn set_bytes(&self) -> usize {
        self.held.bytes()
    }

    /// Forgets the cores, and keeps the memory.
    pub fn clear(&mut self) {
        self.held = self.held.minus(&self.held);
        self.usual = self.usual.minus(&self.usual);
        self.filled = self.filled.minus(&self.filled);
    }

    /// Fills a clear index with the `count` cores that `core` gives by slot.
    #[inline(never)]
    pub fn build<'a>(&mut self, simd: R::Simd, count: usize, core: impl Fn(usize) -> &'a R) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut empty = Slots::empty(simd, CAPACITY);
                self.rows.clear();
                self.rows.resize(64 * self.held.words(), Row(empty));
                for slot in 0..count {
                    self.held = self.held.or(core(slot));
                }
                for word in 0..CAPACITY / 64 {
                    let cores = count.saturating_sub(64 * word).min(64);
                    let unfilled = u64::MAX.unbounded_shl(cores as u32);
                    empty.set_word(word, unfilled);
                    self.filled.set_word(word, !unfilled);
                    if cores > 0 {
                        self.fill_word(simd, word, (64 * word..).take(cores).map(&core));
                    }
                }
                for (region, Row(row)) in self.rows.iter_mut().enumerate() {
                    if 2 * row.count() as usize > count {
                        self.usual.insert(region);
                        *row = row.or(&empty);
                    }
                }
            },
        );
    }

    /// Turns up to 64 cores into one word of every row.
    #[inline(always)]
    fn fill_word<'a>(
        &mut self,
        simd: R::Simd,
        word: usize,
        cores: impl Iterator<Item = &'a R> + Clone,
    ) {
        let words = self.held.words();
        for first in (0..words).step_by(4) {
            let lanes = 4.min(words - first);
            let mut matrices = [u64x4::splat(simd, 0); 64];
            for (line, core) in matrices.iter_mut().zip(cores.clone()) {
                for lane in 0..lanes {
                    line[lane] = core.word(first + lane);
                }
            }
            transpose(&mut matrices);
            for lane in 0..lanes {
                for (Row(row), line) in self.rows[(first + lane) * 64..].iter_mut().zip(&matrices) {
                    row.set_word(word, line[lane]);
                }
            }
        }
    }

    /// Adds a core to a built index, in an empty slot.
    #[inline(always)]
    pub fn insert(&mut self, slot: usize, core: &R) {
        let differing = core.minus(&self.usual).or(&self.usual.minus(core));
        for (index, rows) in self.rows.chunks_exact_mut(64).enumerate() {
            for bit in Bits(differing.word(index)) {
                let Row(row) = &mut rows[bit];
                row.set_word(slot / 64, row.word(slot / 64) ^ 1 << (slot % 64));
            }
        }
        self.held = self.held.or(core);
        self.filled.insert(slot);
    }

    /// A region to divide a full block by, unless all its cores are the same. Of those that divide it
    /// evenly enough, it is the one whose cores share most, and so are soonest ruled out together.
    #[inline(always)]
    pub fn dividing_region(&self) -> Option<usize> {
        const TOLERANCE: usize = CAPACITY / 5;
        const MOST_TRIED: usize = 64;
        let mut dividing = vec![];
        for (region, Row(row)) in self.rows.iter().enumerate() {
            let imbalance = (row.count() as usize).abs_diff(CAPACITY / 2);
            if imbalance < CAPACITY / 2 {
                dividing.push((imbalance, region));
            }
        }
        dividing.sort_unstable();
        let (mut best, mut most) = (dividing.first()?.1, 0);
        let even = dividing.iter().take_while(|&&(imbalance, _)| imbalance <= TOLERANCE);
        for &(_, region) in even.take(MOST_TRIED) {
            let (Row(cores), mut shared) = (&self.rows[region], 0);
            for &(_, other) in &dividing {
                shared += u32::from(cores.within(&self.rows[other].0));
            }
            if shared * cores.count() > most {
                (best, most) = (region, shared * cores.count());
            }
        }
        Some(best)
    }

    /// `slots` without the cores that hold any of `regions`.
    #[inline(always)]
    pub fn without(&self, mut slots: Slots<R::Simd>, regions: &R) -> Slots<R::Simd> {
        let held = regions.and(&self.held);
        // The farthest regions are in the most cores, so they rule out a block soonest.
        for (index, rows) in self.rows.chunks_exact(64).enumerate().rev() {
            if held.word(index) == 0 {
                continue;
            }
            for bit in Bits(held.word(index)) {
                slots = slots.minus(&rows[bit].0);
            }
            if slots.is_empty() {
                break;
            }
        }
        slots
    }
}

/// Transposes four 64x64 bit matrices, one per lane, by swapping ever smaller corners. For 4x4:
///
/// ```text
/// a b c d      a b i j      a e i m
/// e f g h  ->  e f m n  ->  b f j n
/// i j k l      c d k l      c g k o
/// m n o p      g h o p      d h l p
///            size 2       size 1
/// ```
#[inline(always)]
fn transpose<S: Simd>(rows: &mut [u64x4<S>; 64]) {
    // The columns of the corners that lie below the diagonal: 0011 at size 2, then 0101.
    let mut mask = u64::from(u32::MAX);
    for size in [32_u32, 16, 8, 4, 2, 1] {
        for upper in 0..64 {
            if upper & size as usize == 0 {
                let lower = upper | size as usize;
                let differing = ((rows[upper] >> size) ^ rows[lower]) & mask;
                rows[lower] ^= differing;
                rows[upper] ^= differing << size;
            }
        }
        mask ^= mask << (size / 2);
    }
}
