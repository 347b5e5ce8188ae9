//! The flood step and the exact searches for Flood-It.
//!
//! ```
//! use flood_core::{Control, Coloring, Options, Solver};
//!
//! let coloring = Coloring::new(vec![0, 1, 2, 0, 2, 1, 1, 1, 2], 3, 0)?;
//! let answer = Solver::new(&coloring).solve(&[], &Options::default(), &Control::default(), &mut || ())?;
//! assert_eq!((answer.route.len(), answer.lower_bound), (3, 3));
//! # Ok::<(), flood_core::InputError>(())
//! ```

mod board;
mod learning;
mod limits;
mod memory;
mod options;
mod position;
mod questions;
mod schedule;
mod search;
mod sets;
mod solver;

pub use board::{Color, Coloring, InputError, MAX_COLORS, MAX_SIDE, Position};
pub use learning::ProofLine;
pub use limits::{Control, Limits, Stop};
pub use options::{Answer, Method, Options};
pub use questions::Grades;
pub use solver::{CodePath, Solver};
