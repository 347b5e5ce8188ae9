//! What a solve is asked for, and what it answers.

use std::num::NonZeroUsize;
use std::time::Duration;

use num_bigint::BigUint;

use crate::board::{Color, InputError};
use crate::learning::ProofLine;
use crate::limits::{Limits, Stop};
use crate::questions::Grades;

/// The fewest moves from one position, and what else to find out within the same limits.
#[derive(Clone, Debug, Default)]
pub struct Question {
    /// The moves that lead to the position.
    pub after: Vec<u8>,
    pub best_moves: bool,
    pub count_routes: bool,
    pub options: Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Learning,
    AStar,
    /// One beam and no proof.
    Beam,
}

#[derive(Clone, Debug)]
pub struct Options {
    pub limits: Limits,
    pub method: Method,
    pub threads: NonZeroUsize,
    /// The other threads join only after this long, so a quick solve does not pay for them.
    pub join_after: Duration,
    /// The first beam's width, where the usual one will not do. 0 turns every beam off.
    pub beam_width: Option<usize>,
    /// Whether to keep a proof of the lower bound. Only the learning search can.
    pub proof: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            limits: Limits::default(),
            method: Method::Learning,
            threads: NonZeroUsize::MIN,
            join_after: Duration::ZERO,
            beam_width: None,
            proof: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// It finishes the board, and each of its moves takes something.
    pub route: Vec<Color>,
    /// No route is shorter than this.
    pub lower_bound: usize,
    pub stopped_by: Option<Stop>,
    pub nodes: u64,
    /// The proof of `lower_bound`, if one was asked for and memory allowed it.
    pub proof: Option<Vec<ProofLine>>,
    /// If the best moves were asked for.
    pub grades: Option<Grades>,
    /// The number of shortest routes, if it was asked for and no limit stopped the count.
    pub routes: Option<BigUint>,
}

impl Answer {
    /// Whether no route is shorter. A lone beam ends without a stop, and seldom proves that.
    pub fn is_proven(&self) -> bool {
        self.lower_bound == self.route.len()
    }
}

/// Why there is no answer.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("the system refused the search memory or a thread")]
    OutOfMemory,
}
