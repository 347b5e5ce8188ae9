//! A board without its colors. Only this decides which cells are neighbors.

use std::sync::Arc;

use arrayvec::ArrayVec;
use fixedbitset::FixedBitSet;

use super::error::InputError;
use super::tiling::Tiling;

/// The most cells on a side.
pub const MAX_SIDE: usize = 512;
/// The most nodes of a graph: as many as the largest grid has cells.
pub const MAX_NODES: usize = MAX_SIDE * MAX_SIDE;
/// The most edges of a graph: those of the densest grid, each given from both its ends.
pub const MAX_EDGES: usize = 8 * MAX_NODES;

/// Which cells a board has, and which are neighbors. Valid by construction, and cheap to clone.
///
/// Cells are numbered from 0: row by row, holes included, or as a graph's nodes.
///
/// ```
/// use flood_core::board::{Shape, Tiling};
///
/// let shape = Shape::of_rows(3, 2, Tiling::Hex, false, &[2])?;
/// assert_eq!(shape.neighbors(4).collect::<Vec<_>>(), [1, 3, 5]);
/// # Ok::<(), flood_core::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Arc<Form>);

#[derive(Debug, PartialEq, Eq, Hash)]
enum Form {
    Rows(Rows),
    /// Node `n` has the neighbors `adjacent[offsets[n]..offsets[n + 1]]`, in rising order.
    Edges {
        offsets: Vec<u32>,
        adjacent: Vec<u32>,
    },
}

/// A shape whose cells lie in rows.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Rows {
    pub width: usize,
    pub height: usize,
    pub tiling: Tiling,
    /// Whether opposite edges join.
    pub wrap: bool,
    holes: FixedBitSet,
}

impl Shape {
    /// Squares, with no wrap and no holes.
    pub fn plain(width: usize, height: usize) -> Result<Self, InputError> {
        Self::of_rows(width, height, Tiling::Square, false, &[])
    }

    pub fn of_rows(
        width: usize,
        height: usize,
        tiling: Tiling,
        wrap: bool,
        holes: &[usize],
    ) -> Result<Self, InputError> {
        let sides = 1..=MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(InputError::Size { width, height });
        }
        // Across an odd side, two cells would disagree on whether they are neighbors.
        if wrap && matches!(tiling, Tiling::Hex | Tiling::Triangle) && height % 2 == 1 {
            return Err(InputError::OddHeight(height));
        }
        if wrap && tiling == Tiling::Triangle && width % 2 == 1 {
            return Err(InputError::OddWidth(width));
        }
        if let Some(&hole) = holes.iter().find(|&&hole| hole >= width * height) {
            return Err(InputError::Outside(hole));
        }
        let mut hole_set = FixedBitSet::with_capacity(width * height);
        hole_set.extend(holes.iter().copied());
        Ok(Self(Arc::new(Form::Rows(Rows { width, height, tiling, wrap, holes: hole_set }))))
    }

    /// A graph. Loops and repeated edges change nothing.
    pub fn of_edges(nodes: usize, edges: &[(u32, u32)]) -> Result<Self, InputError> {
        if !(1..=MAX_NODES).contains(&nodes) || edges.len() > MAX_EDGES {
            return Err(InputError::GraphSize);
        }
        let mut pairs = Vec::with_capacity(2 * edges.len());
        for &(one, other) in edges {
            if one.max(other) as usize >= nodes {
                return Err(InputError::Outside(one.max(other) as usize));
            }
            if one != other {
                pairs.extend([(one, other), (other, one)]);
            }
        }
        pairs.sort_unstable();
        pairs.dedup();
        let pairs_before = |node| pairs.partition_point(|&(from, _)| from < node) as u32;
        let offsets = (0..=nodes as u32).map(pairs_before).collect();
        let adjacent = pairs.iter().map(|&(_, to)| to).collect();
        Ok(Self(Arc::new(Form::Edges { offsets, adjacent })))
    }

    /// `None` for a graph.
    pub fn rows(&self) -> Option<&Rows> {
        match &*self.0 {
            Form::Rows(rows) => Some(rows),
            Form::Edges { .. } => None,
        }
    }

    /// How many cells and holes there are.
    pub fn places(&self) -> usize {
        match &*self.0 {
            Form::Rows(rows) => rows.width * rows.height,
            Form::Edges { offsets, .. } => offsets.len() - 1,
        }
    }

    pub fn is_hole(&self, cell: usize) -> bool {
        self.rows().is_some_and(|rows| rows.holes[cell])
    }

    /// Each neighbor of a cell, once. A hole has none, and is none.
    #[inline]
    pub fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> {
        let (in_rows, listed) = match &*self.0 {
            Form::Rows(rows) => (rows.neighbors(cell), &[][..]),
            Form::Edges { offsets, adjacent } => {
                (ArrayVec::new(), &adjacent[offsets[cell] as usize..offsets[cell + 1] as usize])
            }
        };
        in_rows.into_iter().chain(listed.iter().copied()).map(|next| next as usize)
    }
}

impl Rows {
    #[inline]
    fn neighbors(&self, cell: usize) -> ArrayVec<u32, 8> {
        let mut found = ArrayVec::new();
        if self.holes[cell] {
            return found;
        }
        let (row, column) = (cell / self.width, cell % self.width);
        for &(down, right) in self.tiling.steps(row, column) {
            if let Some(next_row) = self.stepped(row, down, self.height)
                && let Some(next_column) = self.stepped(column, right, self.width)
            {
                let next = next_row * self.width + next_column;
                // Round a side of 1 or 2, steps come back to the cell, or to one neighbor twice.
                let is_repeated = self.wrap && (next == cell || found.contains(&(next as u32)));
                if !is_repeated && !self.holes[next] {
                    found.push(next as u32);
                }
            }
        }
        found
    }

    /// Where a step along one side leads, if it stays on the board.
    fn stepped(&self, from: usize, step: isize, side: usize) -> Option<usize> {
        let to = from as isize + step;
        if self.wrap {
            return Some(to.rem_euclid(side as isize) as usize);
        }
        usize::try_from(to).ok().filter(|&to| to < side)
    }
}
