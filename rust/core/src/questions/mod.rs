//! Exact answers about a position whose fewest moves are known: which moves are best, and how many
//! shortest routes there are.
//!
//! A larger flood is never worse, so a move either saves one move or saves none. Which of the two is
//! a yes-or-no question at a known budget, and all such questions share the prover's cores.

mod counting;
mod judge;

pub use counting::count_routes;
pub use judge::{Grades, Judge};

use std::hash::{Hash, Hasher};

use crate::sets::RegionSet;

/// A set of regions as the key of a table. Whole sets are compared.
struct Key<R>(R);

impl<R: RegionSet> Key<R> {
    /// The most memory that an entry takes while its table doubles.
    fn entry_bytes<Value>(set_bytes: usize) -> usize {
        4 * size_of::<(Self, Value)>() + set_bytes - size_of::<R>()
    }
}

impl<R: RegionSet> PartialEq for Key<R> {
    fn eq(&self, other: &Self) -> bool {
        self.0.same(&other.0)
    }
}

impl<R: RegionSet> Eq for Key<R> {}

impl<R: RegionSet> Hash for Key<R> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.0.hashed());
    }
}
