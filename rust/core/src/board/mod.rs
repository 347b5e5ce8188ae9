//! A board as cells and as regions, and a flood growing over it.

mod colors;
mod flood;
mod graph;
mod grid;
mod played;
mod regions;

pub use colors::{ByColor, Color, ColorSet, MAX_COLORS};
pub use flood::{Contact, Flood};
pub use graph::Graph;
pub(crate) use grid::checked_colors;
pub use grid::{Grid, InputError, MAX_SIDE};
pub use played::Board;
