//! A board as cells and as regions, and a flood growing over it.

mod coloring;
mod colors;
mod flood;
mod graph;
mod position;
mod regions;

pub(crate) use coloring::checked_colors;
pub use coloring::{Coloring, InputError, MAX_SIDE};
pub use colors::{ByColor, Color, ColorSet, MAX_COLORS};
pub use flood::{Contact, Flood};
pub use graph::Graph;
pub use position::Position;
