//! The searches that learn nothing: a beam and rollouts for short routes, and plain A* as a reference.

mod astar;
mod beam;
mod rollout;
mod sweep;

pub use astar::AStar;
pub use beam::{Beam, LARGE_BOARD};
pub use rollout::Rollout;
