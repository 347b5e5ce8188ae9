//! A board as regions: the patches of one color, and which of them are neighbors.

use std::collections::VecDeque;

use super::coloring::Coloring;
use super::colors::Color;
use super::error::InputError;
use super::shape::Shape;

/// The regions of one island. It is connected, since it is made only by exploring from one cell.
///
/// Regions are numbered breadth first from that cell, so region 0 is the starting flood, a higher
/// number is farther out, and neighbors have close numbers.
#[derive(Clone, Debug)]
pub struct Graph {
    color: Vec<Color>,
    /// Region `r` borders `adjacent[offsets[r]..offsets[r + 1]]`.
    offsets: Vec<u32>,
    adjacent: Vec<u32>,
    /// Region `r` has `cells[cell_offsets[r]..cell_offsets[r + 1]]`.
    cell_offsets: Vec<u32>,
    cells: Vec<u32>,
    colors: usize,
    places: usize,
}

impl Graph {
    /// The graph whose cells are these nodes. Neighbors of one color become one region.
    pub fn from_regions(
        colors: &[u8],
        edges: &[(u32, u32)],
        start: usize,
    ) -> Result<Self, InputError> {
        Coloring::new(Shape::of_edges(colors.len(), edges)?, colors, start)?.graph()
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

    /// A region's cells, of which there is at least one, by their numbers on the whole board.
    pub fn cells(&self, region: usize) -> &[u32] {
        &self.cells[self.cell_offsets[region] as usize..self.cell_offsets[region + 1] as usize]
    }

    /// How many cells and holes the whole board has.
    pub fn places(&self) -> usize {
        self.places
    }

    pub fn bytes(&self) -> usize {
        let lists = [&self.offsets, &self.adjacent, &self.cell_offsets, &self.cells];
        self.color.len() + 4 * lists.iter().map(|list| list.len()).sum::<usize>()
    }
}

const UNSEEN: u32 = u32::MAX;

/// Finds a board's islands one by one, in time that grows with their edges alone.
pub(super) struct Explorer<'a> {
    coloring: &'a Coloring,
    /// Each cell's region, within its own island.
    region_of_cell: Vec<u32>,
    /// The cells beside each region that has not been given its neighbors, and how many each has.
    beside: VecDeque<u32>,
    beside_counts: VecDeque<usize>,
}

impl<'a> Explorer<'a> {
    pub fn new(coloring: &'a Coloring) -> Self {
        let region_of_cell = vec![UNSEEN; coloring.cells().len()];
        Self { coloring, region_of_cell, beside: VecDeque::new(), beside_counts: VecDeque::new() }
    }

    pub fn is_unexplored(&self, cell: usize) -> bool {
        self.region_of_cell[cell] == UNSEEN && self.coloring.cells()[cell].is_some()
    }

    /// The island of this cell, unless it is a hole or has been explored.
    pub fn island_at(&mut self, first: usize) -> Option<Graph> {
        if !self.is_unexplored(first) {
            return None;
        }
        let mut graph = Graph {
            color: vec![],
            offsets: vec![0],
            adjacent: vec![],
            cell_offsets: vec![0],
            cells: vec![],
            colors: 0,
            places: self.region_of_cell.len(),
        };
        self.add_region(&mut graph, first);
        // For each region, the last one that listed it as a neighbor.
        let mut listed_by = vec![UNSEEN];
        let mut region = 0;
        while let Some(beside_count) = self.beside_counts.pop_front() {
            for _ in 0..beside_count {
                let next = self.beside.pop_front().expect("it was counted") as usize;
                if self.region_of_cell[next] == UNSEEN {
                    self.add_region(&mut graph, next);
                    listed_by.push(UNSEEN);
                }
                let other = self.region_of_cell[next];
                if listed_by[other as usize] != region {
                    listed_by[other as usize] = region;
                    graph.adjacent.push(other);
                }
            }
            graph.offsets.push(graph.adjacent.len() as u32);
            region += 1;
        }
        Some(graph)
    }

    fn add_region(&mut self, graph: &mut Graph, first: usize) {
        let (colors, region) = (self.coloring.cells(), graph.regions() as u32);
        let color = colors[first].expect("neither an island's first cell nor a neighbor is a hole");
        let (mut grown, mut beside_count) = (graph.cells.len(), 0);
        self.region_of_cell[first] = region;
        graph.cells.push(first as u32);
        while let Some(&cell) = graph.cells.get(grown) {
            grown += 1;
            for next in self.coloring.shape().neighbors(cell as usize) {
                if colors[next] != Some(color) {
                    self.beside.push_back(next as u32);
                    beside_count += 1;
                } else if self.region_of_cell[next] == UNSEEN {
                    self.region_of_cell[next] = region;
                    graph.cells.push(next as u32);
                }
            }
        }
        self.beside_counts.push_back(beside_count);
        graph.cell_offsets.push(graph.cells.len() as u32);
        graph.color.push(color);
        graph.colors = graph.colors.max(usize::from(color) + 1);
    }
}
