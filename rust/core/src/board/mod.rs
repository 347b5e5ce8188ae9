//! A board as cells and as regions, and a flood growing over it. The searches see only regions.

mod coloring;
mod colors;
mod error;
mod flood;
mod graph;
mod position;
mod regions;
mod shape;
mod tiling;

pub(crate) use coloring::checked_colors;
pub use coloring::{Coloring, HOLE};
pub(crate) use colors::{ByColor, ColorSet};
pub use colors::{Color, MAX_COLORS};
pub use error::InputError;
pub(crate) use flood::{Contact, Flood};
pub use graph::Graph;
pub use position::{Label, Position};
pub use shape::{MAX_EDGES, MAX_NODES, MAX_SIDE, Rows, Shape};
pub use tiling::Tiling;
