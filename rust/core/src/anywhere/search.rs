//! Builds items by rising cost, until one holds the whole island or the budget is spent.
//!
//! An item says that so many moves can make these connected regions one patch of this color. A
//! region is one at no cost. A recoloring adds a move, and the neighbors of the new color. A join
//! adds up two items that share a region of their own color. No rule orders independent moves.

use fearless_simd::Simd;

use super::game::{Move, finishing};
use super::items::{Item, Origin, Place, Pool};
use super::space::{Space, members};
use crate::board::{ByColor, Color, ColorSet, MAX_COLORS};
use crate::limits::{Meter, Stop};
use crate::memory::Allowance;
use crate::sets::RegionSet;

#[derive(Clone, Copy)]
pub struct Goal {
    /// The most moves.
    pub budget: usize,
    pub endings: ColorSet,
    /// How many items of each cost and color are kept.
    pub width: usize,
}

impl Goal {
    /// Only a search that keeps every item proves anything.
    pub fn full(budget: usize, endings: ColorSet) -> Self {
        Self { budget, endings, width: usize::MAX }
    }
}

pub enum End {
    /// Replayed moves on regions, and the color that they end in.
    Route(Vec<Move>, Color),
    /// No item within the budget holds the whole island.
    Exhausted,
    /// Some did, but the moves of none finish it.
    Unplayable,
    Stopped(Stop),
}

impl From<Stop> for End {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

/// The kept items of each color, by cost.
pub type Kept<R> = ByColor<Vec<Vec<Item<R>>>>;

pub struct Search<'a, R: RegionSet> {
    space: &'a Space<R>,
    goal: Goal,
    kept: Kept<R>,
    cost: usize,
    /// The colors whose items of that cost are yet to be made.
    waiting: ColorSet,
    met_unplayable: bool,
    bytes: usize,
    allowance: Allowance,
}

impl<'a, R: RegionSet> Search<'a, R> {
    pub fn new(space: &'a Space<R>, goal: Goal, memory: usize) -> Self {
        Self {
            space,
            goal,
            kept: ByColor::filled(MAX_COLORS, vec![]),
            cost: 0,
            waiting: space.palette,
            met_unplayable: false,
            bytes: 0,
            allowance: Allowance::new(memory, 0),
        }
    }

    pub fn bytes(&self) -> usize {
        self.bytes
    }

    pub fn run(mut self, meter: &mut Meter) -> End {
        loop {
            if let Err(end) = self.step(meter) {
                return end;
            }
        }
    }

    /// Makes the items of the next cost and color.
    pub fn step(&mut self, meter: &mut Meter) -> Result<(), End> {
        if self.waiting.is_empty() {
            (self.cost, self.waiting) = (self.cost + 1, self.space.palette);
        }
        let Some(color) = self.waiting.lowest().filter(|_| self.cost <= self.goal.budget) else {
            return Err(if self.met_unplayable { End::Unplayable } else { End::Exhausted });
        };
        let Self { space, goal, kept, cost, met_unplayable, bytes, allowance, .. } = self;
        let cheaper = kept[color].last().map_or(&[][..], Vec::as_slice);
        let mut step = Step {
            space,
            kept,
            color,
            cost: *cost,
            left: goal.budget - *cost,
            endings: goal.endings,
            pool: Pool::new(space, cheaper, goal.width),
            met_unplayable,
            bytes_kept: *bytes,
            allowance,
        };
        step.add_regions_and_recolorings(meter)?;
        for lesser in 1..=*cost / 2 {
            space.simd.vectorize(
                #[inline(always)]
                || step.add_joins(*cost - lesser, lesser, meter),
            )?;
        }
        let (items, more_bytes) = step.pool.finish(meter)?;
        self.kept[color].push(items);
        self.bytes += more_bytes;
        self.waiting -= ColorSet::only(color);
        Ok(())
    }
}

/// The making of the items of one cost and color.
pub struct Step<'a, R: RegionSet> {
    pub space: &'a Space<R>,
    pub kept: &'a Kept<R>,
    pub color: Color,
    cost: usize,
    /// The moves that the budget leaves after these items.
    pub left: usize,
    endings: ColorSet,
    pub pool: Pool<'a, R>,
    met_unplayable: &'a mut bool,
    bytes_kept: usize,
    allowance: &'a mut Allowance,
}

impl<'a, R: RegionSet> Step<'a, R> {
    /// Applies the rules that take one item or none.
    fn add_regions_and_recolorings(&mut self, meter: &mut Meter) -> Result<(), End> {
        let (space, mut beyond) = (self.space, vec![]);
        let Some(cost) = self.cost.checked_sub(1) else {
            for region in members(&space.of_color[self.color]) {
                self.measure_and_add(Origin::Region(region as u32), &mut beyond, meter)?;
            }
            return Ok(());
        };
        for before in space.palette - ColorSet::only(self.color) {
            for number in 0..self.kept[before][cost].len() {
                let origin = Origin::Recolor(before, Place::new(cost, number));
                self.measure_and_add(origin, &mut beyond, meter)?;
            }
        }
        Ok(())
    }

    fn measure_and_add(
        &mut self,
        origin: Origin,
        beyond: &mut Vec<R>,
        meter: &mut Meter,
    ) -> Result<(), End> {
        meter.tick()?;
        self.space.simd.vectorize(
            #[inline(always)]
            || {
                let regions = self.regions_of(origin);
                self.space.measure(&regions, beyond);
                if self.fits(&regions, beyond, beyond) && !self.pool.covers(&regions) {
                    self.add(regions, origin, beyond, beyond, meter)?;
                }
                Ok(())
            },
        )
    }

    /// The three rules.
    #[inline(always)]
    fn regions_of(&self, origin: Origin) -> R {
        match origin {
            Origin::Region(region) => self.space.only(region as usize),
            Origin::Recolor(before, place) => {
                let source = self.item(before, place);
                source.regions.or(&self.grown(source).and(&self.space.of_color[self.color]))
            }
            Origin::Join(one, other) => {
                self.item(self.color, one).regions.or(&self.item(self.color, other).regions)
            }
        }
    }

    /// An item's regions and their neighbors.
    #[inline(always)]
    pub fn grown(&self, item: &Item<R>) -> R {
        self.space.everything.minus(item.beyond.get(1).unwrap_or(&self.space.nothing))
    }

    /// Whether the budget might suffice for what the union of two measured sets leaves.
    #[inline(always)]
    pub fn fits(&self, union: &R, one: &[R], other: &[R]) -> bool {
        self.space.radius_fits(one, other, self.left)
            && self.space.colors_fit(union, ColorSet::only(self.color), self.endings, self.left)
    }

    /// Keeps an item, or ends the search with it. Says whether it may stand for those inside it.
    #[inline(always)]
    pub fn add(
        &mut self,
        union: R,
        origin: Origin,
        one: &[R],
        other: &[R],
        meter: &mut Meter,
    ) -> Result<bool, End> {
        if union.same(&self.space.everything) && self.endings.contains(self.color) {
            // One that does not replay is not kept, or it would hide the others of its cost.
            self.end_if_playable(origin)?;
            return Ok(false);
        }
        self.pool.add(union, origin, one, other);
        self.pool.tidy_if_due(meter)?;
        if !self.allowance.permits(self.bytes_kept + self.pool.bytes) {
            return Err(Stop::Memory.into());
        }
        Ok(true)
    }

    #[cold]
    fn end_if_playable(&mut self, origin: Origin) -> Result<(), End> {
        match finishing(&self.space.graph, self.spell(origin), self.color) {
            Some(route) => return Err(End::Route(route, self.color)),
            None => *self.met_unplayable = true,
        }
        Ok(())
    }

    /// An item's moves, each after those of its parts.
    fn spell(&self, origin: Origin) -> Vec<Move> {
        let (mut backward, mut unspelled) = (vec![], vec![(origin, self.color)]);
        while let Some((origin, color)) = unspelled.pop() {
            match origin {
                Origin::Region(_) => {}
                Origin::Recolor(before, place) => {
                    backward.push(Move { cell: self.first_region(before, place), color });
                    unspelled.push((self.item(before, place).origin, before));
                }
                Origin::Join(one, other) => {
                    unspelled.extend([one, other].map(|at| (self.item(color, at).origin, color)));
                }
            }
        }
        backward.reverse();
        backward
    }

    /// The region that an item grew from.
    fn first_region(&self, mut color: Color, mut place: Place) -> usize {
        loop {
            match self.item(color, place).origin {
                Origin::Region(region) => return region as usize,
                Origin::Recolor(before, source) => (color, place) = (before, source),
                Origin::Join(one, _) => place = one,
            }
        }
    }

    #[inline(always)]
    pub fn item(&self, color: Color, place: Place) -> &'a Item<R> {
        &self.kept[color][place.cost as usize][place.number as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::anywhere::island::Island;
    use crate::board::{Coloring, Shape};
    use crate::limits::{Control, Limits};
    use crate::sets::{CodePath, SetJob};

    struct FullSearch(Island, usize);

    impl SetJob for FullSearch {
        type Output = End;

        fn run<R: RegionSet>(self, simd: R::Simd) -> End {
            let (Self(island, budget), limits) = (self, Limits::default());
            let (control, heartbeat) = (Control::default(), &mut || ());
            let meter = &mut Meter::new(&limits, &control, heartbeat, 1024);
            let space = Space::<R>::new(simd, &island, limits.memory, meter).unwrap();
            Search::new(&space, Goal::full(budget, island.allowed), limits.memory).run(meter)
        }
    }

    /// A narrow search usually has the best route first, and would hide a cut that loses it.
    #[test]
    fn the_full_search_alone_finds_a_route_as_short_as_the_best() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (width, height, boards) in [(14, 1, 300), (9, 2, 300), (5, 5, 100), (8, 8, 6)] {
            for _ in 0..boards {
                let colors = rng.u8(3..=6);
                let cells: Vec<u8> = (0..width * height).map(|_| rng.u8(..colors)).collect();
                let board = Coloring::new(Shape::plain(width, height).unwrap(), &cells, 0).unwrap();
                let ending = Color::new(rng.u8(..=colors)).filter(|_| rng.bool());
                let (limits, control) = (Limits::default(), Control::default());
                let best = crate::anywhere::solve(&board, ending, &limits, &control, &mut || ());
                let island = Island::new(board.graph().unwrap(), ending);
                let job = FullSearch(island, best.unwrap().route.len());
                let end = CodePath::available()[0].with_sets(cells.len(), job);
                assert!(matches!(end, End::Route(..)), "{board:?} {ending:?}");
            }
        }
    }
}
