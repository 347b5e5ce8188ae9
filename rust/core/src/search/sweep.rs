//! Scores all of a position's moves in one pass over the board, for beams on large boards.
//!
//! The score is the summed distance of the untouched regions. A move brings a region one step
//! nearer exactly when some shortest path to it begins with the move's color, so one breadth-first
//! pass that carries those colors along is enough.

use crate::board::{ColorSet, Graph, MAX_COLORS};
use crate::sets::{Bits, RegionSet};
use crate::settled::Settled;

const UNSEEN: u32 = u32::MAX;

pub struct Sweep {
    distance: Vec<u32>,
    first_colors: Vec<ColorSet>,
    queue: Vec<u32>,
}

impl Sweep {
    pub const BYTES_PER_REGION: usize = 16;

    pub fn new(graph: &Graph) -> Self {
        let regions = graph.regions();
        Self {
            distance: vec![0; regions],
            first_colors: vec![ColorSet::EMPTY; regions],
            queue: vec![0; regions + 1],
        }
    }

    /// By color, the score after that move. Lower is more promising.
    pub fn scores<R: RegionSet>(
        &mut self,
        graph: &Graph,
        position: &Settled<R>,
    ) -> [u64; MAX_COLORS] {
        let Self { distance, first_colors, queue } = self;
        distance.fill(UNSEEN);
        first_colors.fill(ColorSet::EMPTY);
        let mut queued = 0;
        position.border.for_each(|region| {
            distance[region] = 0;
            for &next in graph.neighbors(region) {
                if position.untouched.contains(next as usize) {
                    queue[queued] = next;
                    queued += usize::from(distance[next as usize] == UNSEEN);
                    distance[next as usize] = 1;
                    first_colors[next as usize] |= ColorSet::only(graph.color(region));
                }
            }
        });

        // Tallied by the byte: far cheaper than a step for each of a region's colors.
        let mut tallies = vec![[0_u32; 256]; graph.colors().div_ceil(8)];
        let (mut visited, mut total) = (0, 0);
        while visited < queued {
            let region = queue[visited] as usize;
            visited += 1;
            let (far, colors) = (distance[region], first_colors[region]);
            total += u64::from(far);
            for (tally, byte) in tallies.iter_mut().zip(colors.to_bytes()) {
                tally[usize::from(byte)] += 1;
            }
            for &next in graph.neighbors(region) {
                // Always written, and kept only if new: a branch here would be mispredicted.
                let known = distance[next as usize];
                queue[queued] = next;
                queued += usize::from(known == UNSEEN);
                distance[next as usize] = known.min(far + 1);
                first_colors[next as usize] |= colors.when(known > far);
            }
        }

        let mut scores = [total; MAX_COLORS];
        for (index, tally) in tallies.iter().enumerate() {
            for (byte, &gain) in tally.iter().enumerate().filter(|&(_, &gain)| gain > 0) {
                for bit in Bits(byte as u64) {
                    scores[index * 8 + bit] -= u64::from(gain);
                }
            }
        }
        scores
    }
}
