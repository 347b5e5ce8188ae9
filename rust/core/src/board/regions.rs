//! What all the positions of one game share, and the little that each holds for itself.

use std::hash::BuildHasher;

use fixedbitset::FixedBitSet;
use foldhash::quality::FixedState;

use super::coloring::Coloring;
use super::colors::Color;
use super::graph::Graph;

/// A board's hash is the sum, over its cells, of the cell's key times its label's key. A move then
/// changes only the terms that it recolors, and equal boards agree however they were reached.
pub fn key_of(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}

#[derive(Clone, Copy, Default)]
struct Region {
    color: Color,
    cells: u32,
    cell_keys: u64,
}

/// The regions of a game's first board.
pub struct Regions {
    graph: Graph,
    regions: Vec<Region>,
    of_color: Vec<FixedBitSet>,
    label_keys: Vec<u64>,
}

/// How far a flood has spread, in two bits a region. A region in neither set is flooded.
#[derive(Clone, PartialEq, Eq)]
pub struct Spread {
    border: FixedBitSet,
    untouched: FixedBitSet,
    flooded_cells: usize,
    flooded_keys: u64,
    outside_hash: u64,
}

impl Spread {
    pub fn flooded_cells(&self) -> usize {
        self.flooded_cells
    }

    pub fn holds(&self, region: usize) -> bool {
        !self.border[region] && !self.untouched[region]
    }
}

impl Regions {
    pub fn new(coloring: &Coloring, labels: &[String]) -> Self {
        let graph = Graph::new(coloring);
        let mut regions = vec![Region::default(); graph.regions()];
        let mut of_color = vec![FixedBitSet::with_capacity(graph.regions()); labels.len()];
        for (cell, (&number, &color)) in
            graph.region_of_cell().iter().zip(coloring.cells()).enumerate()
        {
            let region = &mut regions[number as usize];
            region.color = color;
            region.cells += 1;
            region.cell_keys = region.cell_keys.wrapping_add(key_of(cell));
            of_color[usize::from(color)].insert(number as usize);
        }
        Self { graph, regions, of_color, label_keys: labels.iter().map(key_of).collect() }
    }

    pub fn region_of_cell(&self) -> impl Iterator<Item = usize> {
        self.graph.region_of_cell().iter().map(|&region| region as usize)
    }

    pub fn region_at(&self, cell: usize) -> usize {
        self.graph.region_of_cell()[cell] as usize
    }

    pub fn count(&self) -> usize {
        self.regions.len()
    }

    pub fn color(&self, region: usize) -> Color {
        self.regions[region].color
    }

    /// The flood before any move: region 0.
    pub fn first_spread(&self) -> Spread {
        let mut untouched = FixedBitSet::with_capacity(self.count());
        untouched.insert_range(1..);
        let terms = self.regions.iter().map(|region| self.term(region.cell_keys, region.color));
        let mut spread = Spread {
            border: FixedBitSet::with_capacity(self.count()),
            untouched,
            flooded_cells: 0,
            flooded_keys: 0,
            outside_hash: terms.fold(0, u64::wrapping_add),
        };
        self.flood(&mut spread, 0);
        spread
    }

    /// Floods the border regions of a color, and returns them.
    pub fn take(&self, spread: &mut Spread, color: Color) -> Vec<usize> {
        let mut taken = spread.border.clone();
        taken.intersect_with(&self.of_color[usize::from(color)]);
        let taken: Vec<usize> = taken.ones().collect();
        for &region in &taken {
            self.flood(spread, region);
        }
        taken
    }

    fn flood(&self, spread: &mut Spread, number: usize) {
        let Region { color, cells, cell_keys } = self.regions[number];
        spread.border.remove(number);
        spread.flooded_cells += cells as usize;
        spread.flooded_keys = spread.flooded_keys.wrapping_add(cell_keys);
        spread.outside_hash = spread.outside_hash.wrapping_sub(self.term(cell_keys, color));
        for next in self.neighbors(number) {
            if spread.untouched[next] {
                spread.untouched.remove(next);
                spread.border.insert(next);
            }
        }
    }

    fn neighbors(&self, region: usize) -> impl Iterator<Item = usize> {
        self.graph.neighbors(region).iter().map(|&next| next as usize)
    }

    pub fn is_on_border(&self, spread: &Spread, color: Color) -> bool {
        !spread.border.is_disjoint(&self.of_color[usize::from(color)])
    }

    pub fn is_untouched(&self, spread: &Spread, color: Color) -> bool {
        !spread.untouched.is_disjoint(&self.of_color[usize::from(color)])
    }

    /// Each region's layer: 0 in the flood, 1 on its border, and so on.
    pub fn layers(&self, spread: &Spread) -> Vec<u16> {
        let mut layers = vec![0; self.count()];
        let mut unseen = spread.untouched.clone();
        let mut current: Vec<usize> = spread.border.ones().collect();
        let mut layer = 0;
        while !current.is_empty() {
            layer += 1;
            for region in std::mem::take(&mut current) {
                layers[region] = layer;
                for next in self.neighbors(region) {
                    if unseen[next] {
                        unseen.remove(next);
                        current.push(next);
                    }
                }
            }
        }
        layers
    }

    /// The hash of the board whose flood has this spread and this color.
    pub fn hash(&self, spread: &Spread, color: Color) -> u64 {
        spread.outside_hash.wrapping_add(self.term(spread.flooded_keys, color))
    }

    fn term(&self, cell_keys: u64, color: Color) -> u64 {
        cell_keys.wrapping_mul(self.label_keys[usize::from(color)])
    }
}
