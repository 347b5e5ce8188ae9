//! A board as cells and as regions, and a flood growing over it.

mod colors;
mod flood;
mod graph;
mod grid;
mod played;
mod regions;

pub use colors::{ByColor, ColorSet};
pub use flood::{Contact, Flood};
pub use graph::Graph;
pub(crate) use grid::check_colors;
pub use grid::{Color, Grid, InputError, MAX_COLORS, MAX_SIDE};
pub use played::Board;
