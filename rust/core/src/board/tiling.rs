//! How cells in rows lie beside each other.
//!
//! ```text
//!  square   diagonal   hex, even row   hex, odd row   triangle, up   triangle, down
//!  . x .     x x x        x x .           . x x          . . .           . x .
//!  x o x     x o x        x o x           x o x          x o x           x o x
//!  . x .     x x x        x x .           . x x          . x .           . . .
//! ```

/// Which cells of a board in rows are neighbors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Tiling {
    #[default]
    Square,
    /// Squares that join at their corners too.
    Diagonal,
    /// Odd rows sit half a cell to the right.
    Hex,
    /// A cell points up if its row and column add up to an even number.
    Triangle,
}

impl Tiling {
    pub const ALL: [Self; 4] = [Self::Square, Self::Diagonal, Self::Hex, Self::Triangle];

    pub fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Diagonal => "diagonal",
            Self::Hex => "hex",
            Self::Triangle => "triangle",
        }
    }

    /// The steps, down and right, from this cell to its neighbors, in reading order.
    pub(super) fn steps(self, row: usize, column: usize) -> &'static [(isize, isize)] {
        match self {
            Self::Square => &[(-1, 0), (0, -1), (0, 1), (1, 0)],
            Self::Diagonal => {
                &[(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
            }
            Self::Hex if row.is_multiple_of(2) => {
                &[(-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0)]
            }
            Self::Hex => &[(-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1)],
            Self::Triangle if (row + column).is_multiple_of(2) => &[(0, -1), (0, 1), (1, 0)],
            Self::Triangle => &[(-1, 0), (0, -1), (0, 1)],
        }
    }
}
