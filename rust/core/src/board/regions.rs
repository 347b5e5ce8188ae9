//! What all the positions of one game share, and the little that each holds for itself.

use std::hash::BuildHasher;

use fixedbitset::FixedBitSet;
use foldhash::quality::FixedState;

use super::coloring::Coloring;
use super::colors::{Color, ColorSet};
use super::graph::{Explorer, Graph};

/// A board's hash is the sum, over its cells, of the cell's key times its label's key. A move then
/// changes only the terms that it recolors, and equal boards agree however they were reached.
pub fn key_of(value: impl std::hash::Hash) -> u64 {
    FixedState::default().hash_one(value)
}

/// The hash of the cells before any move.
pub fn cells_hash(coloring: &Coloring, label_keys: &[u64]) -> u64 {
    let term = |(cell, color): (usize, &Option<Color>)| {
        color.map(|color| key_of(cell).wrapping_mul(label_keys[usize::from(color)]))
    };
    coloring.cells().iter().enumerate().filter_map(term).fold(0, u64::wrapping_add)
}

#[derive(Clone, Copy)]
struct Region {
    color: Color,
    cells: u32,
    cell_keys: u64,
}

/// The regions of a game's first board that its flood can reach.
pub struct Regions {
    /// `None` if the start is a hole.
    graph: Option<Graph>,
    regions: Vec<Region>,
    region_of_cell: Vec<Option<u32>>,
    /// The colors of the cells out of the flood's reach, which no move changes.
    unreachable_colors: ColorSet,
    first_hash: u64,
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
    pub fn new(coloring: &Coloring, label_keys: Vec<u64>) -> Self {
        let graph = Explorer::new(coloring).island_at(coloring.start());
        let count = graph.as_ref().map_or(0, Graph::regions);
        let mut regions = Vec::with_capacity(count);
        let mut region_of_cell = vec![None; coloring.cells().len()];
        let mut of_color = vec![FixedBitSet::with_capacity(count); label_keys.len()];
        if let Some(graph) = &graph {
            for number in 0..count {
                let (color, cells) = (graph.color(number), graph.cells(number));
                let mut cell_keys = 0_u64;
                for &cell in cells {
                    region_of_cell[cell as usize] = Some(number as u32);
                    cell_keys = cell_keys.wrapping_add(key_of(cell as usize));
                }
                regions.push(Region { color, cells: cells.len() as u32, cell_keys });
                of_color[usize::from(color)].insert(number);
            }
        }
        let mut unreachable_colors = ColorSet::EMPTY;
        for (color, region) in coloring.cells().iter().zip(&region_of_cell) {
            if let (Some(color), None) = (color, region) {
                unreachable_colors |= ColorSet::only(*color);
            }
        }
        let first_hash = cells_hash(coloring, &label_keys);
        Self {
            graph,
            regions,
            region_of_cell,
            unreachable_colors,
            first_hash,
            of_color,
            label_keys,
        }
    }

    /// `None` for a hole, and for a cell out of the flood's reach.
    pub fn region_at(&self, cell: usize) -> Option<usize> {
        self.region_of_cell[cell].map(|region| region as usize)
    }

    pub fn reaches_every_cell(&self) -> bool {
        self.unreachable_colors.is_empty()
    }

    pub fn count(&self) -> usize {
        self.regions.len()
    }

    pub fn color(&self, region: usize) -> Color {
        self.regions[region].color
    }

    /// The flood before any move: region 0, or nothing if the start is a hole.
    pub fn first_spread(&self) -> Spread {
        let mut untouched = FixedBitSet::with_capacity(self.count());
        untouched.insert_range(..);
        let mut spread = Spread {
            border: FixedBitSet::with_capacity(self.count()),
            untouched,
            flooded_cells: 0,
            flooded_keys: 0,
            outside_hash: self.first_hash,
        };
        if self.count() > 0 {
            spread.untouched.remove(0);
            self.flood(&mut spread, 0);
        }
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
        let neighbors = self.graph.as_ref().map_or(&[][..], |graph| graph.neighbors(region));
        neighbors.iter().map(|&next| next as usize)
    }

    pub fn is_on_border(&self, spread: &Spread, color: Color) -> bool {
        !spread.border.is_disjoint(&self.of_color[usize::from(color)])
    }

    /// Whether the color is anywhere beyond the flood's border.
    pub fn is_untouched(&self, spread: &Spread, color: Color) -> bool {
        self.unreachable_colors.contains(color)
            || !spread.untouched.is_disjoint(&self.of_color[usize::from(color)])
    }

    /// Each region's layer: 0 in the flood, 1 on its border, and so on.
    pub fn layers(&self, spread: &Spread) -> Vec<u32> {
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
