//! A shape with a color in each cell, and a start.

use super::colors::Color;
use super::error::InputError;
use super::graph::{Explorer, Graph};
use super::shape::Shape;

/// Stands for a hole among the numbers of the cells' colors.
pub const HOLE: u8 = u8::MAX;

/// The colors that have these numbers.
pub(crate) fn checked_colors(numbers: &[u8]) -> Result<Vec<Color>, InputError> {
    numbers.iter().map(|&number| checked_color(number)).collect()
}

fn checked_color(number: u8) -> Result<Color, InputError> {
    Color::new(number).ok_or(InputError::Color(number))
}

/// A shape with a color in each cell, and a start. Valid by construction; but its start may be a
/// hole and its cells may fall into islands, which only [`Self::graph`] refuses.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Coloring {
    shape: Shape,
    cells: Vec<Option<Color>>,
    start: usize,
}

impl Coloring {
    /// `cells` has a color's number for each cell, and [`HOLE`] for each hole.
    pub fn new(shape: Shape, cells: &[u8], start: usize) -> Result<Self, InputError> {
        let fits = |(cell, &number)| shape.is_hole(cell) == (number == HOLE);
        if cells.len() != shape.places() || !cells.iter().enumerate().all(fits) {
            return Err(InputError::Misfit);
        }
        if start >= cells.len() {
            return Err(InputError::Outside(start));
        }
        let color_of = |&number| (number != HOLE).then(|| checked_color(number)).transpose();
        let cells = cells.iter().map(color_of).collect::<Result<_, _>>()?;
        Ok(Self { shape, cells, start })
    }

    pub fn shape(&self) -> &Shape {
        &self.shape
    }

    /// `None` at a hole.
    pub fn cells(&self) -> &[Option<Color>] {
        &self.cells
    }

    pub fn start(&self) -> usize {
        self.start
    }

    /// The regions, if a flood from the start can take them all.
    pub fn graph(&self) -> Result<Graph, InputError> {
        let mut explorer = Explorer::new(self);
        let graph = explorer.island_at(self.start).ok_or(InputError::StartOnHole)?;
        match (0..self.cells.len()).find(|&cell| explorer.is_unexplored(cell)) {
            Some(cell) => Err(InputError::Unreachable(cell)),
            None => Ok(graph),
        }
    }

    /// The regions of each island, in the order of their first cells. The start plays no part.
    pub fn islands(&self) -> Vec<Graph> {
        let mut explorer = Explorer::new(self);
        (0..self.cells.len()).filter_map(|cell| explorer.island_at(cell)).collect()
    }
}
