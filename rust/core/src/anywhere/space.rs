//! An island as sets of regions, and the test of whether what an item leaves can still be done.

use fearless_simd::Simd;

use super::island::{Island, colors_to_remove};
use crate::board::{ByColor, ColorSet, Graph, MAX_COLORS};
use crate::limits::{Meter, Stop};
use crate::memory::Allowance;
use crate::sets::RegionSet;

pub struct Space<R: RegionSet> {
    pub simd: R::Simd,
    pub graph: Graph,
    pub nothing: R,
    pub everything: R,
    pub of_color: ByColor<R>,
    /// The island's colors, and the ending if it lacks that.
    pub palette: ColorSet,
    adjacency: Vec<R::Row>,
    /// `balls[r][c]` has the regions within `r` steps of `c`. It ends before the island's radius.
    balls: Vec<Vec<R>>,
}

impl<R: RegionSet> Space<R> {
    pub fn new(
        simd: R::Simd,
        island: &Island,
        memory: usize,
        meter: &mut Meter,
    ) -> Result<Self, Stop> {
        let regions = island.graph.regions();
        let nothing = R::empty(simd, regions);
        let ball_bytes = (nothing.bytes() * regions).saturating_mul(island.center.reach);
        if !Allowance::new(memory, 0).permits(ball_bytes) {
            return Err(Stop::Memory);
        }
        let mut space = Self {
            simd,
            graph: island.graph.clone(),
            everything: nothing.clone(),
            of_color: ByColor::filled(MAX_COLORS, nothing.clone()),
            nothing,
            palette: island.colors | island.allowed,
            adjacency: R::adjacency(simd, &island.graph),
            balls: vec![],
        };
        for region in 0..regions {
            space.everything.insert(region);
            space.of_color[island.graph.color(region)].insert(region);
        }
        simd.vectorize(
            #[inline(always)]
            || space.add_balls(meter),
        )?;
        Ok(space)
    }

    #[inline(always)]
    fn add_balls(&mut self, meter: &mut Meter) -> Result<(), Stop> {
        loop {
            let mut balls = Vec::with_capacity(self.graph.regions());
            for center in 0..self.graph.regions() {
                meter.poll()?;
                let mut ball = self.only(center);
                if let Some(smaller) = self.balls.last() {
                    for &next in self.graph.neighbors(center) {
                        ball = ball.or(&smaller[next as usize]);
                    }
                }
                if ball.same(&self.everything) {
                    return Ok(());
                }
                balls.push(ball);
            }
            self.balls.push(balls);
        }
    }

    pub fn bytes(&self) -> usize {
        let sets = (self.balls.len() + 1) * self.graph.regions() + MAX_COLORS;
        self.graph.bytes() + sets * self.nothing.bytes()
    }

    #[inline(always)]
    pub fn only(&self, region: usize) -> R {
        let mut set = self.nothing.clone();
        set.insert(region);
        set
    }

    #[inline(always)]
    pub fn neighbors(&self, set: &R) -> R {
        set.neighbors(&self.graph, &self.adjacency)
    }

    /// For each region, those within `radius` steps. `None` if some region has them all.
    #[inline(always)]
    pub fn balls(&self, radius: usize) -> Option<&[R]> {
        self.balls.get(radius).map(Vec::as_slice)
    }

    /// Fills `beyond` with the regions over 0, 1, 2, ... steps from `set`, while there are any.
    #[inline(always)]
    pub fn measure(&self, set: &R, beyond: &mut Vec<R>) {
        beyond.clear();
        let (mut layer, mut rest) = (set.clone(), self.everything.minus(set));
        while !rest.is_empty() {
            layer = self.neighbors(&layer).and(&rest);
            let farther = rest.minus(&layer);
            beyond.push(std::mem::replace(&mut rest, farther));
        }
    }

    /// Whether `left` moves could remove the colors of a patch and of the regions outside it.
    #[inline(always)]
    pub fn colors_fit(&self, patch: &R, own: ColorSet, endings: ColorSet, left: usize) -> bool {
        if left >= self.palette.len() {
            return true;
        }
        let mut present = own;
        for color in self.palette {
            present |= ColorSet::only(color).when(!self.of_color[color].within(patch));
        }
        colors_to_remove(present, endings) <= left
    }

    /// Whether the island's radius is at most `left`, once a patch is shrunk to a point. A move
    /// lowers the radius by one at most.
    ///
    /// The patch is the union of two sets, each given as [`Self::measure`] has it. A center `j`
    /// steps from the patch reaches through it all that is within `left - j` steps of it, and must
    /// reach the rest directly.
    #[inline(always)]
    pub fn radius_fits(&self, one: &[R], other: &[R], left: usize) -> bool {
        let Some(balls) = self.balls(left) else { return true };
        if left >= one.len().min(other.len()) {
            return true;
        }
        let (mut centers, mut reached) = (self.everything.clone(), self.nothing.clone());
        for steps in 0..=left {
            let far = one[left - steps].and(&other[left - steps]);
            for region in members(&far.minus(&reached)) {
                centers = centers.and(&balls[region]);
                if centers.is_empty() {
                    return false;
                }
            }
            if !centers.within(&one[steps].and(&other[steps])) {
                return true;
            }
            reached = far;
        }
        false
    }
}

/// A set's members, rising.
#[inline(always)]
pub fn members<R: RegionSet>(set: &R) -> Members<'_, R> {
    Members { set, index: 0, word: set.word(0) }
}

pub struct Members<'a, R> {
    set: &'a R,
    index: usize,
    word: u64,
}

impl<R: RegionSet> Iterator for Members<'_, R> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.word == 0 {
            self.index += 1;
            if self.index >= self.set.words() {
                return None;
            }
            self.word = self.set.word(self.index);
        }
        let bit = self.word.trailing_zeros() as usize;
        self.word &= self.word - 1;
        Some(self.index * 64 + bit)
    }
}
