//! The learning search: a depth-first A* that learns why positions fail.
//!
//! A *core* for `k` is a set of regions with this meaning: while all of it is untouched, `k` paid
//! moves are too few. It is never empty, and it is *settled*: no free move can reach into it. One
//! core refutes every position that leaves it untouched. Cores are facts about the board, so they
//! outlive a budget or a position, can be shared between threads, and can be forgotten at any time.
//! docs/method.md teaches the method, and has the words that these modules use.
//!
//! A `prover` gives each `task` to one `worker` a thread. A worker keeps a stack of `frame`s, makes
//! `cores` from the blind bound or by a `choice` among the children's, and keeps them in the `store`:
//! a `tree` of `block`s for each budget, each block with its `index`.

mod block;
mod choice;
mod cores;
mod frame;
mod index;
mod proof;
mod prover;
mod store;
mod task;
mod team;
mod tree;
mod worker;

pub use proof::{Line, ProofLine};
pub use prover::Prover;
pub use task::Verdict;
