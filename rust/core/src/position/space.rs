//! Positions, and the moves between them.
//!
//! A region is *touched* when it is in the flood or borders it. Once a color has no untouched
//! region, its last move can be played at once and never costs anything: that move is *free*, and
//! the others are *paid*. So the fewest moves are the colors outside the flood, plus the fewest
//! paid moves that leave nothing untouched, and fewer untouched regions are never worse.

use fearless_simd::Simd;

use crate::board::{Contact, Flood, Graph};
use crate::sets::{Bits, RegionSet};

/// A position with every free move played. `untouched` alone decides what it needs.
#[derive(Clone)]
pub struct Position<R> {
    pub untouched: R,
    /// Touched regions, among them all that have an untouched neighbor.
    pub border: R,
    /// The colors whose free move has been played, as bits.
    finished: u64,
}

pub struct Space<R: RegionSet> {
    pub graph: Graph,
    pub simd: R::Simd,
    adjacency: Vec<R::Row>,
    of_color: Vec<R>,
}

impl<R: RegionSet> Space<R> {
    pub fn new(simd: R::Simd, graph: Graph) -> Self {
        let mut of_color = vec![R::empty(simd, graph.regions()); graph.colors()];
        for region in 0..graph.regions() {
            of_color[graph.color(region)].insert(region);
        }
        Self { adjacency: R::adjacency(simd, &graph), graph, simd, of_color }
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
        self.of_color.len()
    }

    #[inline(always)]
    pub fn of_color(&self, color: usize) -> &R {
        &self.of_color[color]
    }

    #[inline(always)]
    pub fn neighbors(&self, regions: &R) -> R {
        regions.neighbors(&self.graph, &self.adjacency)
    }

    #[inline(always)]
    pub fn borders(&self, region: usize, regions: &R) -> bool {
        regions.borders(region, &self.graph, &self.adjacency)
    }

    pub fn set_bytes(&self) -> usize {
        self.of_color[0].bytes()
    }

    /// The memory of the board itself, and of the floods that spell out its routes.
    pub fn bytes(&self) -> usize {
        let sets = self.colors() * self.set_bytes() + size_of_val(self.adjacency.as_slice());
        let floods = 2 * (1 + size_of::<u32>()) * self.graph.regions();
        self.graph.bytes() + sets + floods
    }

    pub fn position(&self, flood: &Flood) -> Position<R> {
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
            || self.settle(Position { untouched, border, finished: 0 }),
        )
    }

    /// The position that has exactly this settled untouched set.
    #[inline(always)]
    pub fn position_of(&self, untouched: &R) -> Position<R> {
        let border = self.neighbors(untouched).minus(untouched);
        Position { untouched: untouched.clone(), border, finished: self.absent(untouched) }
    }

    /// The position that any untouched set comes to, once its free moves are played.
    pub fn settled(&self, untouched: &R) -> Position<R> {
        self.vectorize(
            #[inline(always)]
            || self.settle(Position { finished: 0, ..self.position_of(untouched) }),
        )
    }

    /// The colors that `regions` lacks, as bits.
    #[inline(always)]
    pub fn absent(&self, regions: &R) -> u64 {
        let mut absent = 0;
        for members in self.of_color.iter().rev() {
            absent = absent << 1 | u64::from(!members.meets(regions));
        }
        absent
    }

    /// Floods `taken`, which is part of the border.
    #[inline(always)]
    fn take(&self, position: &Position<R>, taken: &R) -> Position<R> {
        let reached = self.neighbors(taken).and(&position.untouched);
        Position {
            untouched: position.untouched.minus(&reached),
            border: position.border.minus(taken).or(&reached),
            finished: position.finished,
        }
    }

    #[inline(always)]
    fn settle(&self, mut position: Position<R>) -> Position<R> {
        loop {
            let absent = self.absent(&position.untouched) & !position.finished;
            if absent == 0 {
                return position;
            }
            position.finished |= absent;
            let mut free = self.empty();
            for color in Bits(absent) {
                free = free.or(&self.of_color[color]);
            }
            position = self.take(&position, &free.and(&position.border));
        }
    }

    /// A paid move, then the free ones.
    #[inline(always)]
    pub fn play(&self, position: &Position<R>, color: usize) -> Position<R> {
        self.settle(self.take(position, &position.border.and(&self.of_color[color])))
    }

    /// Every color at once, then the free moves. No paid move does more, which makes the number of
    /// such steps a lower bound. The idea is Aaron and Simon Puchert's.
    #[inline(always)]
    pub fn blind(&self, position: &Position<R>) -> Position<R> {
        self.settle(self.take(position, &position.border))
    }

    /// Fills `children` by color, and returns as bits the colors worth searching: those whose child
    /// contains no sibling, and one of each group of equal children.
    #[inline(always)]
    pub fn expand(&self, position: &Position<R>, children: &mut Vec<Position<R>>) -> u64 {
        children.clear();
        for color in 0..self.colors() {
            children.push(self.play(position, color));
        }
        let mut worthwhile = u64::MAX >> (64 - self.colors());
        for (color, child) in children.iter().enumerate() {
            let mut inside = 0;
            for sibling in children.iter().rev() {
                inside = inside << 1 | u64::from(sibling.untouched.within(&child.untouched));
            }
            let beaten = inside & worthwhile & !(1 << color) != 0;
            worthwhile &= !(u64::from(beaten) << color);
        }
        worthwhile
    }
}
