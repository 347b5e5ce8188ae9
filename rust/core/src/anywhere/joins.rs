//! The join rule. There are far more pairs than items, so most are ruled out a block at a time.

use super::index::{BLOCK, Choice, Index, list_members};
use super::items::{Item, Origin, Place};
use super::obstacles::Obstacles;
use super::search::{End, Step};
use super::space::members;
use crate::limits::Meter;
use crate::sets::RegionSet;

/// An obstacle is tried on every partner, which pays only if several items can use it.
const ITEMS_PER_OBSTACLE: usize = 4;

impl<'a, R: RegionSet> Step<'a, R> {
    /// Joins each item of the greater cost with the partners of the lesser.
    #[inline(always)]
    pub fn add_joins(
        &mut self,
        greater: usize,
        lesser: usize,
        meter: &mut Meter,
    ) -> Result<(), End> {
        let kept = &self.kept[self.color];
        let (items, partners) = (&kept[greater], &kept[lesser]);
        if items.is_empty() {
            return Ok(());
        }
        let mut contacts = Contacts::new(self, partners);
        let tries = items.len() / ITEMS_PER_OBSTACLE;
        let mut obstacles = Obstacles::new(self.space, partners, self.left, tries);
        let mut covers = vec![];
        for (number, item) in items.iter().enumerate() {
            meter.poll()?;
            contacts.turn_to(self, item);
            obstacles.turn_to(item);
            let mut has_covers = false;
            // Within one cost, each pair is tried one way round.
            let end = if greater == lesser { number } else { partners.len() };
            for block in 0..end.div_ceil(BLOCK) {
                let mut untried = obstacles.sift(block, contacts.joinable(block));
                debug_assert!(
                    members(&contacts.joinable(block).minus(&untried)).all(|bit| {
                        let partner = &partners[block * BLOCK + bit];
                        !self.fits(
                            &item.regions.or(&partner.regions),
                            &item.beyond,
                            &partner.beyond,
                        )
                    }),
                    "an obstacle has ruled out a pair that fits"
                );
                while let Some(bit) = untried.pop_last() {
                    let other = block * BLOCK + bit;
                    let Some(partner) = partners[..end].get(other) else { continue };
                    meter.tick()?;
                    let union = item.regions.or(&partner.regions);
                    if !self.fits(&union, &item.beyond, &partner.beyond) {
                        if obstacles.learn(item, partner) {
                            untried = obstacles.sift(block, untried);
                        }
                        continue;
                    }
                    if !std::mem::replace(&mut has_covers, true) {
                        self.pool.find_covers(&item.regions, &mut covers);
                    }
                    if is_covered(&union, &mut covers) {
                        continue;
                    }
                    let origin =
                        Origin::Join(Place::new(greater, number), Place::new(lesser, other));
                    if self.add(union.clone(), origin, &item.beyond, &partner.beyond, meter)? {
                        covers.push(union);
                    }
                }
            }
        }
        Ok(())
    }

    /// What an item recolored, if it is a recoloring.
    #[inline(always)]
    fn source(&self, item: &Item<R>) -> Option<&'a Item<R>> {
        match item.origin {
            Origin::Recolor(before, place) => Some(self.item(before, place)),
            _ => None,
        }
    }
}

/// Whether one of `covers` holds the set. One that does moves forward, to be tried sooner.
#[inline(always)]
fn is_covered<R: RegionSet>(set: &R, covers: &mut [R]) -> bool {
    for at in 0..covers.len() {
        if set.within(&covers[at]) {
            covers.swap(at, at / 2);
            return true;
        }
    }
    false
}

/// Finds the partners that share a region of their own color with an item.
///
/// It leaves out two recolorings whose sources touch or overlap: a single recoloring of no greater
/// cost holds both. That is not known to be so where either item is a join.
struct Contacts<R: RegionSet> {
    by_own_color: Index<R::Simd>,
    by_source: Index<R::Simd>,
    /// The current item's regions of its own color, and those in or beside its source.
    own_color: Vec<u32>,
    near_source: Vec<u32>,
}

impl<R: RegionSet> Contacts<R> {
    #[inline(always)]
    fn new(step: &Step<R>, partners: &[Item<R>]) -> Self {
        let space = step.space;
        let mut by_own_color = Index::new(space.simd, space.graph.regions());
        let mut by_source = Index::new(space.simd, space.graph.regions());
        for partner in partners {
            by_own_color.push(&partner.regions.and(&space.of_color[step.color]));
            by_source.push(step.source(partner).map_or(&space.nothing, |source| &source.regions));
        }
        Self { by_own_color, by_source, own_color: vec![], near_source: vec![] }
    }

    #[inline(always)]
    fn turn_to(&mut self, step: &Step<R>, item: &Item<R>) {
        list_members(&item.regions.and(&step.space.of_color[step.color]), &mut self.own_color);
        match step.source(item) {
            Some(source) => list_members(&step.grown(source), &mut self.near_source),
            None => self.near_source.clear(),
        }
    }

    #[inline(always)]
    fn joinable(&self, block: usize) -> Choice<R::Simd> {
        let sharing = self.by_own_color.holding_any(block, &self.own_color);
        sharing.minus(&self.by_source.holding_any(block, &self.near_source))
    }
}
