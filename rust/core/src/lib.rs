//! The flood step and the exact searches for Flood-It.
//!
//! ```
//! use flood_core::board::{Coloring, Shape};
//! use flood_core::{Control, Question, Solver};
//!
//! let graph = Coloring::new(Shape::plain(3, 3)?, &[0, 1, 2, 0, 2, 1, 1, 1, 2], 0)?.graph()?;
//! let answer = Solver::new(graph).ask(&Question::default(), &Control::default(), &mut || ())?;
//! assert_eq!((answer.route.len(), answer.lower_bound), (3, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod anywhere;
pub mod board;
mod learning;
mod limits;
mod memory;
mod options;
mod questions;
mod schedule;
mod search;
mod sets;
mod settled;
mod solver;

pub use board::{Color, InputError};
pub use learning::ProofLine;
pub use limits::{Control, Limits, Stop};
pub use options::{Answer, Method, Options, Question, SolveError};
pub use questions::Grades;
pub use sets::CodePath;
pub use solver::Solver;
