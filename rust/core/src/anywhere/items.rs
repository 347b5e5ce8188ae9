//! Items, and the pool that keeps only the largest of one cost and color.

use fearless_simd::Simd;

use super::index::{BLOCK, Index, list_members};
use super::space::{Space, members};
use crate::board::Color;
use crate::limits::{Meter, Stop};
use crate::sets::RegionSet;

/// Where a kept item is, among those of some color.
#[derive(Clone, Copy)]
pub struct Place {
    pub cost: u32,
    pub number: u32,
}

impl Place {
    #[inline(always)]
    pub fn new(cost: usize, number: usize) -> Self {
        Self { cost: cost as u32, number: number as u32 }
    }
}

/// The rule that made an item.
#[derive(Clone, Copy)]
pub enum Origin {
    Region(u32),
    /// From an item of this other color.
    Recolor(Color, Place),
    /// From two items of its own color.
    Join(Place, Place),
}

/// Connected regions that some number of moves can make one patch of some color.
#[derive(Clone)]
pub struct Item<R> {
    pub regions: R,
    pub origin: Origin,
    /// The regions over 0, 1, 2, ... steps away, while there are any.
    pub beyond: Box<[R]>,
    /// The summed distance to all regions. It falls whenever an item grows.
    remoteness: u64,
}

impl<R: RegionSet> Item<R> {
    pub fn bytes(&self) -> usize {
        // As much again for the spare room of lists, and for the item's bits in the indexes.
        2 * size_of::<Self>() + (self.beyond.len() + 6) * self.regions.bytes()
    }
}

/// The items of one cost and color, while they are being made.
pub struct Pool<'a, R: RegionSet> {
    space: &'a Space<R>,
    /// The items of this color and one move less. Whatever cheaper ones hold, two more recolorings
    /// hold too, so these are the only others to look at.
    cheaper: &'a [Item<R>],
    items: Vec<Item<R>>,
    /// Of `cheaper`, and then `items`.
    index: Index<R::Simd>,
    width: usize,
    /// Once the pool has been cut to its width, an item must be less remote than this.
    too_remote: u64,
    tidy_at: usize,
    pub bytes: usize,
    listed: Vec<u32>,
}

impl<'a, R: RegionSet> Pool<'a, R> {
    pub fn new(space: &'a Space<R>, cheaper: &'a [Item<R>], width: usize) -> Self {
        let mut index = Index::new(space.simd, space.graph.regions());
        for item in cheaper {
            index.push(&item.regions);
        }
        Self {
            space,
            cheaper,
            items: vec![],
            index,
            width,
            too_remote: u64::MAX,
            tidy_at: width.min(BLOCK),
            bytes: 0,
            listed: vec![],
        }
    }

    /// Whether a known item holds all of `set`.
    #[inline(always)]
    pub fn covers(&mut self, set: &R) -> bool {
        list_members(set, &mut self.listed);
        for block in 0..self.index.blocks() {
            if !self.index.holding_all(block, &self.listed).is_empty() {
                return true;
            }
        }
        false
    }

    /// Replaces `found` with the known items that hold all of `set`.
    #[inline(always)]
    pub fn find_covers(&mut self, set: &R, found: &mut Vec<R>) {
        found.clear();
        list_members(set, &mut self.listed);
        for block in 0..self.index.blocks() {
            for bit in members(&self.index.holding_all(block, &self.listed)) {
                let number = block * BLOCK + bit;
                let item = match number.checked_sub(self.cheaper.len()) {
                    Some(number) => &self.items[number],
                    None => &self.cheaper[number],
                };
                found.push(item.regions.clone());
            }
        }
    }

    /// Adds the union of two measured sets, unless a narrow search has enough that are better.
    pub fn add(&mut self, regions: R, origin: Origin, one: &[R], other: &[R]) {
        self.space.simd.vectorize(
            #[inline(always)]
            || {
                let (mut remoteness, mut layers) = (0, 0);
                for (one, other) in one.iter().zip(other) {
                    let count = one.and(other).count();
                    remoteness += u64::from(count);
                    layers += usize::from(count > 0);
                }
                if remoteness < self.too_remote {
                    let mut beyond = Vec::with_capacity(layers);
                    for (one, other) in one[..layers].iter().zip(other) {
                        beyond.push(one.and(other));
                    }
                    self.keep(Item { regions, origin, beyond: beyond.into(), remoteness });
                }
            },
        );
    }

    /// Tidies whenever the items have doubled, so that look-ups stay short.
    pub fn tidy_if_due(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        if self.items.len() >= 2 * self.tidy_at { self.tidy(meter) } else { Ok(()) }
    }

    #[inline(always)]
    fn keep(&mut self, item: Item<R>) {
        self.index.push(&item.regions);
        self.bytes += item.bytes();
        self.items.push(item);
    }

    /// Puts the best items first, and drops those inside another and those past the width.
    fn tidy(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        let mut items = std::mem::take(&mut self.items);
        items.sort_by_key(|item| item.remoteness);
        self.index.clear();
        self.bytes = 0;
        for item in self.cheaper {
            self.index.push(&item.regions);
        }
        self.space.simd.vectorize(
            #[inline(always)]
            || {
                for item in items {
                    meter.poll()?;
                    if self.items.len() < self.width && !self.covers(&item.regions) {
                        self.keep(item);
                    }
                }
                Ok(())
            },
        )?;
        if self.items.len() == self.width {
            self.too_remote = self.items[self.width - 1].remoteness;
        }
        self.tidy_at = self.tidy_at.max(self.items.len());
        Ok(())
    }

    /// The items, the least remote first, and their memory.
    pub fn finish(mut self, meter: &mut Meter) -> Result<(Vec<Item<R>>, usize), Stop> {
        self.tidy(meter)?;
        Ok((self.items, self.bytes))
    }
}
