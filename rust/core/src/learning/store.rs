//! The cores that one thread knows, by budget, within a memory limit.

use super::block::{BLOCK, Block, Tag};
use super::cores::Core;
use super::frame::Frame;
use crate::board::MAX_COLORS;
use crate::sets::{Bits, RegionSet};

/// Apart from the other threads' stores, since each is written at every node.
#[derive(Clone)]
#[repr(align(128))]
pub struct Store<R: RegionSet> {
    simd: R::Simd,
    /// By number of paid moves, the oldest first.
    levels: Vec<Vec<Block<R>>>,
    /// Counts the cores learned, and may wrap.
    clock: u32,
    bytes: usize,
    memory: usize,
    next_to_forget: usize,
}

impl<R: RegionSet> Store<R> {
    pub fn new(simd: R::Simd) -> Self {
        Self { simd, levels: vec![], clock: 0, bytes: 0, memory: 0, next_to_forget: 0 }
    }

    /// Makes room for budgets up to `paid`.
    pub fn reach(&mut self, paid: usize) {
        self.levels.resize(self.levels.len().max(paid + 1), vec![]);
    }

    #[inline(always)]
    pub fn limit_to(&mut self, memory: usize) {
        self.memory = memory;
        while self.bytes > memory {
            self.forget();
        }
    }

    #[inline(always)]
    pub fn insert(&mut self, paid: usize, core: &Core<R>) {
        self.clock = self.clock.wrapping_add(1);
        self.push(paid, core.regions.clone(), Tag { line: core.line, used: self.clock });
        self.limit_to(self.memory);
    }

    #[inline(always)]
    fn push(&mut self, paid: usize, regions: R, tag: Tag) {
        let blocks = &mut self.levels[paid];
        if blocks.last().is_none_or(|block| block.cores.len() == BLOCK) {
            blocks.push(Block::new(self.simd));
        }
        let last = blocks.len() - 1;
        let size = blocks[last].cores.len();
        self.bytes += Block::bytes(size + 1, &regions) - Block::bytes(size, &regions);
        blocks[last].push(self.simd, regions, tag);
    }

    /// Drops the quarter of one level's cores that has gone unused the longest. The levels take
    /// turns, which keeps each pause short.
    #[cold]
    fn forget(&mut self) {
        self.next_to_forget = (self.next_to_forget + 1) % self.levels.len();
        let (paid, now) = (self.next_to_forget, self.clock);
        let blocks = std::mem::take(&mut self.levels[paid]);
        let idle = |tag: &Tag| now.wrapping_sub(tag.used);
        let mut times: Vec<u32> = blocks.iter().flat_map(|block| &block.tags).map(idle).collect();
        if times.is_empty() {
            return;
        }
        let kept = times.len() * 3 / 4;
        let too_idle = *times.select_nth_unstable(kept).1;
        for block in blocks {
            self.bytes -= Block::bytes(block.cores.len(), &block.cores[0]);
            for (regions, tag) in block.cores.into_iter().zip(block.tags) {
                if idle(&tag) < too_idle {
                    self.push(paid, regions, tag);
                }
            }
        }
    }

    /// Notes that the cores at these places were used. After forgetting, a place may mean another
    /// core or none, which only makes the next forgetting a little less apt.
    #[inline(always)]
    pub fn mark_used(&mut self, paid: usize, places: &[u32]) {
        for &place in places {
            let block = self.levels[paid].get_mut(place as usize / BLOCK);
            if let Some(tag) = block.and_then(|block| block.tags.get_mut(place as usize % BLOCK)) {
                tag.used = self.clock;
            }
        }
    }

    /// Any core for `paid` moves that lies in `untouched`.
    pub fn find(&self, paid: usize, untouched: &R) -> Option<Core<R>> {
        self.levels.get(paid)?.iter().find_map(|block| {
            block.cores.iter().position(|core| core.within(untouched)).map(|slot| block.core(slot))
        })
    }

    /// Offers the frame the newest cores that refute its children, in one pass for them all. The
    /// index only narrows the choice: the frame compares every core in full.
    #[inline(always)]
    pub fn recall(&self, frame: &mut Frame<R>, list: &mut [u32]) {
        /// With no more cores than this left in a block, comparing them beats narrowing further.
        const FEW: u32 = 12;
        /// Older blocks than these have left the cache, and are read only to save a search.
        const RECENT: usize = 4;
        let blocks = &self.levels[frame.paid - 1];
        let Some(newest) = blocks.last() else { return };
        let unindexed = newest.unindexed();
        let mut inside = 0_u64;
        for core in &newest.cores[unindexed.clone()] {
            inside = inside << 1 | u64::from(core.within(&frame.position.untouched));
        }
        for age in Bits(inside) {
            offer(frame, newest, blocks.len() - 1, unindexed.end - 1 - age);
        }
        if blocks[0].indexed.is_empty() {
            return;
        }

        // The list holds the border, then for each color the regions that its move reaches.
        let mut ends = [0; MAX_COLORS + 1];
        ends[0] = frame.position.border.list(list, 0) as u32;
        let mut listed = false;
        'blocks: for (number, block) in blocks.iter().enumerate().rev() {
            let mut untouched = block.indexed;
            if frame.wanting == 0 || (frame.open == 0 && number + RECENT < blocks.len()) {
                return;
            }
            if untouched.is_empty() {
                continue;
            }
            // The farthest regions are in the most cores, so they rule out a block soonest.
            for regions in list[..ends[0] as usize].rchunks(16) {
                untouched = block.without(untouched, regions);
                if untouched.is_empty() {
                    continue 'blocks;
                }
            }
            if !listed && untouched.count() <= FEW {
                while let Some(slot) = untouched.pop_last() {
                    offer(frame, block, number, slot);
                }
                continue;
            }
            if !std::mem::replace(&mut listed, true) {
                for (color, child) in frame.children.iter().enumerate() {
                    ends[color + 1] = ends[color];
                    if frame.wanting >> color & 1 == 1 {
                        let reached = frame.position.untouched.minus(&child.untouched);
                        ends[color + 1] = reached.list(list, ends[color] as usize) as u32;
                    }
                }
            }
            for color in Bits(frame.wanting) {
                let reached = &list[ends[color] as usize..ends[color + 1] as usize];
                let mut fitting = block.without(untouched, reached);
                while frame.wanting >> color & 1 == 1
                    && let Some(slot) = fitting.pop_last()
                {
                    untouched.remove(slot);
                    offer(frame, block, number, slot);
                }
            }
        }
    }
}

#[inline(always)]
fn offer<R: RegionSet>(frame: &mut Frame<R>, block: &Block<R>, number: usize, slot: usize) {
    let refuted = frame.refuted_by(&block.cores[slot]);
    if refuted & frame.wanting != 0 {
        frame.keep(block.core(slot), refuted, (number * BLOCK + slot) as u32);
    }
}
