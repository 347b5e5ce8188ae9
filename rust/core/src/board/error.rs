//! Why a board or a move was refused.

use thiserror::Error;

use super::colors::MAX_COLORS;
use super::shape::{MAX_EDGES, MAX_NODES, MAX_SIDE};

/// Why a board or a move was refused. Cells are counted row by row, holes included.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum InputError {
    #[error("{width}x{height} is not 1 to {MAX_SIDE} cells a side")]
    Size { width: usize, height: usize },
    #[error("with wrap, hexagons and triangles need an even height, and this is {0}")]
    OddHeight(usize),
    #[error("with wrap, triangles need an even width, and this is {0}")]
    OddWidth(usize),
    #[error("a graph has 1 to {MAX_NODES} nodes, and at most {MAX_EDGES} edges")]
    GraphSize,
    #[error("cell {0} is outside the board")]
    Outside(usize),
    #[error("the colors do not fit the shape's cells")]
    Misfit,
    #[error("the start is a hole")]
    StartOnHole,
    #[error("cell {0} cannot be reached from the start")]
    Unreachable(usize),
    #[error("color {0} is not below {MAX_COLORS}")]
    Color(u8),
    #[error("color {0} has no label")]
    Unlabelled(u8),
}
