//! The searches that learn nothing: a beam for short routes, and plain A* as a reference.

mod astar;
mod beam;
mod sweep;

pub use astar::AStar;
pub use beam::Beam;
