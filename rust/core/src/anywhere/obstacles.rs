//! Why a pair of items left too much undone, in a form that rules out many other pairs.
//!
//! Most pairs fail because both items lie far from the same few regions. An *obstacle* names such
//! regions. Each one found is tried once on all partners, and from then on an item that it applies
//! to skips those partners, hundreds to an instruction. The result is the same without them.

use super::index::{BLOCK, Choice};
use super::items::Item;
use super::space::{Space, members};
use crate::board::ColorSet;
use crate::sets::RegionSet;

/// Each takes a bit for every partner, and so many take less memory than the partners do.
const MOST: usize = 2048;

/// An item fails if it is over so many steps from `outlier`, and over so many from all of `others`.
struct Obstacle<R> {
    outlier: usize,
    outlier_beyond: usize,
    others: R,
    others_beyond: usize,
}

impl<R: RegionSet> Obstacle<R> {
    /// One that applies to both measured sets, whose union fails the radius test.
    ///
    /// With `r` moves left, take a patch that is at least `r + s` steps from the outlier, where
    /// `s > 0`. A center can reach that region only directly, so it is at least `s` steps from the
    /// patch. Then it must reach the others directly too, if they are over `r - s` steps from the
    /// patch. But no region is within `r` steps of them all. Past `2r`, the outlier is enough.
    #[inline(always)]
    fn of_radius(space: &Space<R>, one: &[R], other: &[R], left: usize) -> Option<Self> {
        let balls = space.balls(left)?;
        let layers = one.len().min(other.len());
        let farthest = (2 * left..layers).rev().find_map(|at| one[at].and(&other[at]).last());
        if let Some(outlier) = farthest {
            let others = space.nothing.clone();
            return Some(Self { outlier, outlier_beyond: 2 * left, others, others_beyond: 0 });
        }
        for outlier_beyond in left..layers.min(2 * left) {
            let others_beyond = 2 * left - 1 - outlier_beyond;
            let outliers = one[outlier_beyond].and(&other[outlier_beyond]);
            let outlier = least_reached(balls, &outliers, &space.everything)?;
            let far = one[others_beyond].and(&other[others_beyond]);
            let (mut centers, mut others) = (balls[outlier].clone(), space.nothing.clone());
            while let Some(region) = least_reached(balls, &far, &centers) {
                others.insert(region);
                centers = centers.and(&balls[region]);
                if centers.is_empty() {
                    return Some(Self { outlier, outlier_beyond, others, others_beyond });
                }
            }
        }
        None
    }

    /// A region of each color outside a union, as far from it as can be. It is an obstacle if that
    /// union leaves too many colors.
    #[inline(always)]
    fn of_colors(space: &Space<R>, one: &[R], other: &[R]) -> Option<Self> {
        let (mut others, mut missing) = (space.nothing.clone(), space.palette);
        for (one, other) in one.iter().zip(other).rev() {
            for color in missing {
                if let Some(region) = one.and(other).and(&space.of_color[color]).last() {
                    others.insert(region);
                    missing -= ColorSet::only(color);
                }
            }
        }
        Some(Self { outlier: others.last()?, outlier_beyond: 0, others, others_beyond: 0 })
    }

    #[inline(always)]
    fn applies_to(&self, beyond: &[R]) -> bool {
        self.outlier_beyond < beyond.len()
            && beyond[self.outlier_beyond].contains(self.outlier)
                & self.others.within(&beyond[self.others_beyond])
    }
}

/// The one of `regions` that the fewest of `centers` reach, unless they all reach every one.
#[inline(always)]
fn least_reached<R: RegionSet>(balls: &[R], regions: &R, centers: &R) -> Option<usize> {
    let (mut fewest, mut found) = (centers.count(), None);
    for region in members(regions) {
        let count = balls[region].and(centers).count();
        if count < fewest {
            (fewest, found) = (count, Some(region));
        }
    }
    found
}

/// The obstacles found between some items and their partners.
pub struct Obstacles<'a, R: RegionSet> {
    space: &'a Space<R>,
    partners: &'a [Item<R>],
    left: usize,
    known: Vec<Obstacle<R>>,
    /// For each block of partners and each obstacle, the partners that it applies to.
    rows: Vec<Vec<Choice<R::Simd>>>,
    /// The numbers of those that apply to the current item.
    applying: Vec<usize>,
    tries_left: usize,
}

impl<'a, R: RegionSet> Obstacles<'a, R> {
    /// It looks for an obstacle at most `tries` times.
    pub fn new(space: &'a Space<R>, partners: &'a [Item<R>], left: usize, tries: usize) -> Self {
        let rows = vec![vec![]; partners.len().div_ceil(BLOCK)];
        Self { space, partners, left, known: vec![], rows, applying: vec![], tries_left: tries }
    }

    #[inline(always)]
    pub fn turn_to(&mut self, item: &Item<R>) {
        self.applying.resize(self.known.len(), 0);
        let mut count = 0;
        for (number, obstacle) in self.known.iter().enumerate() {
            // Always written, and kept only if it applies: a branch here would be mispredicted.
            self.applying[count] = number;
            count += usize::from(obstacle.applies_to(&item.beyond));
        }
        self.applying.truncate(count);
    }

    /// `partners` of this block, less those that are known to fail with the current item.
    #[inline(always)]
    pub fn sift(&self, block: usize, mut partners: Choice<R::Simd>) -> Choice<R::Simd> {
        let rows = &self.rows[block];
        for few in self.applying.chunks(16) {
            if partners.is_empty() {
                break;
            }
            for &number in few {
                partners = partners.minus(&rows[number]);
            }
        }
        partners
    }

    /// Learns from a partner that failed with the current item. Says whether it found an obstacle.
    #[inline(always)]
    pub fn learn(&mut self, item: &Item<R>, partner: &Item<R>) -> bool {
        if self.tries_left == 0 || self.known.len() == MOST {
            return false;
        }
        self.tries_left -= 1;
        let (one, other) = (&item.beyond, &partner.beyond);
        let found = if self.space.radius_fits(one, other, self.left) {
            Obstacle::of_colors(self.space, one, other)
        } else {
            Obstacle::of_radius(self.space, one, other, self.left)
        };
        let Some(obstacle) = found else { return false };
        for (rows, block) in self.rows.iter_mut().zip(self.partners.chunks(BLOCK)) {
            let mut row = Choice::empty(self.space.simd, 0);
            for (index, partners) in block.chunks(64).enumerate() {
                let mut word = 0;
                for (bit, partner) in partners.iter().enumerate() {
                    word |= u64::from(obstacle.applies_to(&partner.beyond)) << bit;
                }
                row.set_word(index, word);
            }
            rows.push(row);
        }
        self.applying.push(self.known.len());
        self.known.push(obstacle);
        true
    }
}
