//! A board as regions: the patches of one color, and which of them share an edge.

use super::coloring::Coloring;
use super::colors::Color;

/// Regions are numbered breadth first from the start, so region 0 is the starting flood, a higher
/// number is farther out, and neighbors have close numbers.
pub struct Graph {
    color: Vec<Color>,
    /// Region `r` borders `adjacent[offsets[r]..offsets[r + 1]]`.
    offsets: Vec<u32>,
    adjacent: Vec<u32>,
    region_of_cell: Vec<u32>,
    colors: usize,
}

impl Graph {
    pub fn new(coloring: &Coloring) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let cells = coloring.cells();
        let mut region_of_cell = vec![UNSEEN; cells.len()];
        let mut color = vec![];
        // The cells, region after region, as they are found.
        let mut order = Vec::with_capacity(cells.len());
        let mut region_at = |first: usize, order: &mut Vec<u32>| {
            if region_of_cell[first] == UNSEEN {
                let region = color.len() as u32;
                color.push(cells[first]);
                let mut grown = order.len();
                region_of_cell[first] = region;
                order.push(first as u32);
                while let Some(&cell) = order.get(grown) {
                    grown += 1;
                    for next in coloring.around(cell as usize) {
                        if region_of_cell[next] == UNSEEN && cells[next] == cells[first] {
                            region_of_cell[next] = region;
                            order.push(next as u32);
                        }
                    }
                }
            }
            region_of_cell[first]
        };

        let (mut offsets, mut adjacent) = (vec![], vec![]);
        let mut last_bordered = vec![UNSEEN; cells.len()];
        region_at(coloring.start(), &mut order);
        for visited in 0..cells.len() {
            let cell = order[visited] as usize;
            let region = region_at(cell, &mut order);
            if offsets.len() == region as usize {
                offsets.push(adjacent.len() as u32);
            }
            for next in coloring.around(cell) {
                let other = region_at(next, &mut order);
                if other != region && last_bordered[other as usize] != region {
                    last_bordered[other as usize] = region;
                    adjacent.push(other);
                }
            }
        }
        offsets.push(adjacent.len() as u32);
        let colors = color.iter().max().map_or(0, |&last| usize::from(last) + 1);
        Self { color, offsets, adjacent, region_of_cell, colors }
    }

    #[inline]
    pub fn regions(&self) -> usize {
        self.color.len()
    }

    /// One more than the highest color.
    #[inline]
    pub fn colors(&self) -> usize {
        self.colors
    }

    #[inline]
    pub fn color(&self, region: usize) -> Color {
        self.color[region]
    }

    #[inline]
    pub fn neighbors(&self, region: usize) -> &[u32] {
        &self.adjacent[self.offsets[region] as usize..self.offsets[region + 1] as usize]
    }

    pub fn region_of_cell(&self) -> &[u32] {
        &self.region_of_cell
    }

    pub fn bytes(&self) -> usize {
        self.color.len()
            + 4 * (self.offsets.len() + self.adjacent.len() + self.region_of_cell.len())
    }
}
