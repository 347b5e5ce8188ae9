//! The record of why each core holds. It is apart from the store, so forgetting leaves it whole.

use std::num::NonZeroU32;

use crate::board::Graph;
use crate::memory::{Allowance, system_has};
use crate::sets::RegionSet;

/// While all of `cells` are untouched, `paid` paid moves are too few.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ProofLine {
    /// A bit per cell, row by row: cell `i` is bit `i % 8` of byte `i / 8`.
    pub cells: Vec<u8>,
    pub paid: usize,
    /// By color, an earlier line that survives that move. Empty if the blind bound shows it.
    pub because: Vec<u32>,
}

/// A line of a [`Record`], counted from 1 so that an `Option` of it takes no more room.
#[derive(Clone, Copy)]
pub struct Line(NonZeroU32);

impl Line {
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

struct Entry<R> {
    regions: R,
    paid: u32,
    because: Box<[Line]>,
}

pub struct Record<R> {
    entries: Vec<Entry<R>>,
    bytes: usize,
    memory: usize,
    allowance: Allowance,
    /// It outgrew its memory, and was dropped.
    lost: bool,
}

impl<R: RegionSet> Record<R> {
    pub fn new() -> Self {
        Self { entries: vec![], bytes: 0, memory: 0, allowance: Allowance::new(0, 0), lost: false }
    }

    pub fn limit_to(&mut self, memory: usize) {
        (self.memory, self.allowance) = (memory, Allowance::new(memory, self.bytes));
    }

    pub fn is_lost(&self) -> bool {
        self.lost
    }

    /// Adds a line, unless the record is lost.
    pub fn add(&mut self, regions: &R, paid: usize, because: Box<[Line]>) -> Option<Line> {
        // The list has room to grow, and writing the proof out copies the lines.
        self.bytes += 2 * (size_of::<Entry<R>>() + regions.bytes() + size_of_val(&*because));
        self.lost = self.lost
            || !self.allowance.permits(self.bytes)
            || self.entries.len() == u32::MAX as usize
            || self.entries.try_reserve(1).is_err();
        if self.lost {
            self.entries = vec![];
            return None;
        }
        self.entries.push(Entry { regions: regions.clone(), paid: paid as u32, because });
        NonZeroU32::new(self.entries.len() as u32).map(Line)
    }

    /// The lines that `last` rests on, numbered afresh and ending with it.
    pub fn lines(&self, graph: &Graph, last: Line) -> Option<Vec<ProofLine>> {
        let entries = self.entries.get(..=last.index())?;
        let mut needed = vec![false; entries.len()];
        needed[last.index()] = true;
        for (number, entry) in entries.iter().enumerate().rev() {
            if needed[number] {
                for &earlier in &entry.because {
                    needed[earlier.index()] = true;
                }
            }
        }
        // A line has a bit per cell, not per region, and is copied a few times on its way to a file.
        let line_bytes = 6 * graph.places().div_ceil(8);
        let bytes = needed.iter().filter(|&&needed| needed).count().saturating_mul(line_bytes);
        if bytes > self.memory || !system_has(bytes) {
            return None;
        }
        let mut renumbered = vec![0; entries.len()];
        let mut lines = vec![];
        for (number, entry) in entries.iter().enumerate().filter(|&(number, _)| needed[number]) {
            renumbered[number] = lines.len() as u32;
            let mut cells = vec![0; graph.places().div_ceil(8)];
            for region in (0..graph.regions()).filter(|&region| entry.regions.contains(region)) {
                for &cell in graph.cells(region) {
                    cells[cell as usize / 8] |= 1 << (cell % 8);
                }
            }
            lines.push(ProofLine {
                cells,
                paid: entry.paid as usize,
                because: entry.because.iter().map(|&earlier| renumbered[earlier.index()]).collect(),
            });
        }
        Some(lines)
    }
}
