//! Positions, and the moves between them.
//!
//! A region is *touched* when it is in the flood or borders it. Once a color has no untouched
//! region, its last move can be played at once and never costs anything: that move is *free*, and
//! the others are *paid*. So the fewest moves are the colors outside the flood, plus the fewest
//! paid moves that leave nothing untouched, and fewer untouched regions are never worse.

use fearless_simd::Simd;

use crate::board::{ByColor, Color, ColorSet, Contact, Flood, Graph};
use crate::sets::RegionSet;

/// A position with every free move played. `untouched` alone decides what it needs.
#[derive(Clone)]
pub struct Settled<R> {
    pub untouched: R,
    /// Touched regions, among them all that have an untouched neighbor.
    pub border: R,
    /// The colors whose free move has been played.
    finished: ColorSet,
}

impl<R: RegionSet> Settled<R> {
    /// Floods the part of the border in `taken`, which has these neighbors. No free move follows.
    #[inline(always)]
    fn taking(&self, taken: &R, neighbors: &R) -> Self {
        let reached = neighbors.and(&self.untouched);
        Self {
            untouched: self.untouched.minus(&reached),
            border: self.border.minus(taken).or(&reached),
            finished: self.finished,
        }
    }
}

pub struct Space<R: RegionSet> {
    pub graph: Graph,
    pub simd: R::Simd,
    adjacency: Vec<R::Row>,
    of_color: ByColor<R>,
    /// The farthest region of each color that the board has.
    farthest: R,
    /// The colors that it lacks, below the highest that it has.
    unused: ColorSet,
}

impl<R: RegionSet> Space<R> {
    pub fn new(simd: R::Simd, graph: Graph) -> Self {
        let mut of_color = ByColor::filled(graph.colors(), R::empty(simd, graph.regions()));
        for region in 0..graph.regions() {
            of_color[graph.color(region)].insert(region);
        }
        let mut farthest = R::empty(simd, graph.regions());
        for region in of_color.values().iter().filter_map(R::last) {
            farthest.insert(region);
        }
        let unused = of_color.colors_where(R::is_empty);
        Self { farthest, unused, adjacency: R::adjacency(simd, &graph), graph, simd, of_color }
    }

    #[inline(always)]
    pub fn vectorize<T>(&self, work: impl FnOnce() -> T) -> T {
        self.simd.vectorize(work)
    }

    #[inline(always)]
    pub fn empty(&self) -> R {
        R::empty(self.simd, self.graph.regions())
    }

    #[inline(always)]
    pub fn only(&self, region: usize) -> R {
        let mut set = self.empty();
        set.insert(region);
        set
    }

    #[inline(always)]
    pub fn colors(&self) -> usize {
        self.graph.colors()
    }

    #[inline(always)]
    pub fn all_colors(&self) -> ColorSet {
        ColorSet::first(self.colors())
    }

    #[inline(always)]
    pub fn of_color(&self, color: Color) -> &R {
        &self.of_color[color]
    }

    #[inline(always)]
    pub fn neighbors(&self, regions: &R) -> R {
        regions.neighbors(&self.graph, &self.adjacency)
    }

    pub fn set_bytes(&self) -> usize {
        self.farthest.bytes()
    }

    /// The memory of the board itself, and of the floods that spell out its routes.
    pub fn bytes(&self) -> usize {
        let sets = self.colors() * self.set_bytes() + size_of_val(self.adjacency.as_slice());
        let floods = 2 * (1 + size_of::<u32>()) * self.graph.regions();
        self.graph.bytes() + sets + floods
    }

    pub fn position(&self, flood: &Flood) -> Settled<R> {
        let (mut untouched, mut border) = (self.empty(), self.empty());
        for region in 0..self.graph.regions() {
            match flood.contact(region) {
                Contact::Untouched => untouched.insert(region),
                Contact::Border => border.insert(region),
                Contact::Flooded => {}
            }
        }
        self.vectorize(
            #[inline(always)]
            || self.settle(Settled { untouched, border, finished: ColorSet::EMPTY }),
        )
    }

    /// The position that has exactly this settled untouched set.
    #[inline(always)]
    pub fn position_of(&self, untouched: &R) -> Settled<R> {
        let border = self.neighbors(untouched).minus(untouched);
        Settled { untouched: untouched.clone(), border, finished: self.absent(untouched) }
    }

    /// The position that any untouched set comes to, once its free moves are played.
    pub fn settled(&self, untouched: &R) -> Settled<R> {
        self.vectorize(
            #[inline(always)]
            || self.settle(Settled { finished: ColorSet::EMPTY, ..self.position_of(untouched) }),
        )
    }

    /// The colors that `regions` lacks.
    #[inline(always)]
    pub fn absent(&self, regions: &R) -> ColorSet {
        self.of_color.colors_where(
            #[inline(always)]
            |members| !members.meets(regions),
        )
    }

    /// Floods `taken`, which is part of the border.
    #[inline(always)]
    fn take(&self, position: &Settled<R>, taken: &R) -> Settled<R> {
        position.taking(taken, &self.neighbors(taken))
    }

    #[inline(always)]
    fn settle(&self, mut position: Settled<R>) -> Settled<R> {
        // Until late in a game, this one comparison shows that no color has run out.
        if self.farthest.within(&position.untouched) {
            return position;
        }
        loop {
            let absent = self.absent(&position.untouched) - position.finished - self.unused;
            if absent.is_empty() {
                return position;
            }
            position.finished |= absent;
            let mut free = self.empty();
            for color in absent {
                free = free.or(&self.of_color[color]);
            }
            position = self.take(&position, &free.and(&position.border));
        }
    }

    /// A paid move, then the free ones.
    #[inline(always)]
    pub fn play(&self, position: &Settled<R>, color: Color) -> Settled<R> {
        self.settle(self.take(position, &position.border.and(&self.of_color[color])))
    }

    /// Every color at once, then the free moves. No paid move does more, which makes the number of
    /// such steps a lower bound. The idea is Aaron and Simon Puchert's.
    #[inline(always)]
    pub fn blind(&self, position: &Settled<R>) -> Settled<R> {
        self.settle(self.take(position, &position.border))
    }

    /// The blind bound: how many [`Self::blind`] steps finish the position. This goes region by
    /// region, since whole sets would take the square of the time on a long thin board.
    pub fn blind_steps(&self, position: &Settled<R>) -> usize {
        let graph = &self.graph;
        let mut untouched = position.untouched.clone();
        let mut left = ByColor::filled(self.colors(), 0_usize);
        untouched.for_each(|region| left[graph.color(region)] += 1);
        let (mut border, mut taken, mut steps) = (vec![], vec![], 0);
        position.border.for_each(|region| border.push(region));
        let mut unfinished = left.colors_where(|&regions| regions > 0);
        while !unfinished.is_empty() {
            steps += 1;
            taken.append(&mut border);
            while !taken.is_empty() {
                for &next in taken.drain(..).flat_map(|region| graph.neighbors(region)) {
                    let (next, color) = (next as usize, graph.color(next as usize));
                    if untouched.contains(next) {
                        untouched.discard(next);
                        border.push(next);
                        left[color] -= 1;
                        unfinished -= ColorSet::only(color).when(left[color] == 0);
                    }
                }
                let is_free = |region: &mut usize| !unfinished.contains(graph.color(*region));
                taken.extend(border.extract_if(.., is_free));
            }
        }
        steps
    }

    /// Fills the `children` of an unfinished position, and returns the colors worth searching: those
    /// whose child contains no sibling, and one of each group of equal children.
    #[inline(always)]
    pub fn expand(&self, position: &Settled<R>, children: &mut ByColor<Settled<R>>) -> ColorSet {
        // One pass over the border finds every color's neighbors, and keeps them in its child.
        for color in self.all_colors() {
            children[color].border = self.empty();
        }
        position.border.for_each(
            #[inline(always)]
            |region| {
                let neighbors = &mut children[self.graph.color(region)].border;
                neighbors.insert_neighbors(region, &self.graph, &self.adjacency);
            },
        );
        let mut worthwhile = ColorSet::EMPTY;
        for color in self.all_colors() {
            let taken = &self.of_color[color];
            children[color] = self.settle(position.taking(taken, &children[color].border));
            let is_idle = children[color].untouched.same(&position.untouched);
            worthwhile |= ColorSet::only(color).when(!is_idle);
        }
        for color in worthwhile {
            let child = &children[color].untouched;
            let inside = children.colors_where(
                #[inline(always)]
                |sibling| sibling.untouched.within(child),
            );
            let this = ColorSet::only(color);
            worthwhile -= this.when(inside.meets(worthwhile - this));
        }
        worthwhile
    }
}
