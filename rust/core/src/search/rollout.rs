//! A greedy game for boards so large that a beam would not get to the end once.
//!
//! One pass over the board serves many moves. It weighs each region by how much of the board lies
//! behind it: going inward, a region passes its weight plus 1 to its nearer neighbors, in equal parts.
//!
//! ```text
//! border   a: 3     b: 1      Playing a's color brings more of the board a step nearer.
//!          /   \   /
//!       c: 1    d: 1          f gives 1 to c and e gives 1 to d. Then c gives 2 to a,
//!         |       |           and d gives 1 each to a and b.
//!       f: 0    e: 0
//! ```

use std::time::Instant;

use crate::board::{ByColor, Color, Contact, Flood, Graph};
use crate::limits::Meter;

const UNSEEN: u32 = u32::MAX;
/// Weights are whole numbers, so that sums can be undone exactly. This is a weight of 1.
const UNIT: u32 = 1 << 12;

/// What a pass finds out about a region.
#[derive(Clone, Copy, Default)]
struct Weighed {
    /// In steps from the border.
    distance: u32,
    nearer_neighbors: u32,
    weight: u32,
}

pub struct Rollout<'a> {
    graph: &'a Graph,
    flood: Flood<'a>,
    regions: Vec<Weighed>,
    untouched_neighbors: Vec<u32>,
    /// The weight of the border regions that still have an untouched neighbor.
    pull: ByColor<u64>,
    queue: Vec<u32>,
}

impl<'a> Rollout<'a> {
    pub const BYTES_PER_REGION: usize = size_of::<Weighed>() + 2 * size_of::<u32>();

    pub fn new(graph: &'a Graph, flood: Flood<'a>) -> Self {
        let is_untouched = |&&region: &&u32| flood.contact(region as usize) == Contact::Untouched;
        let untouched_neighbors = (0..graph.regions())
            .map(|region| graph.neighbors(region).iter().filter(is_untouched).count() as u32)
            .collect();
        Self {
            graph,
            flood,
            regions: vec![Weighed::default(); graph.regions()],
            untouched_neighbors,
            pull: ByColor::filled(graph.colors(), 0),
            queue: vec![0; graph.regions() + 1],
        }
    }

    /// Plays to the end, which should take about `expected` moves, and weighs the board `passes`
    /// times on the way. It weighs less often where it must to end by `finish_by`, and no more once
    /// a limit is reached.
    pub fn play_out(
        mut self,
        expected: usize,
        passes: usize,
        finish_by: Option<Instant>,
        meter: &mut Meter,
    ) -> Vec<Color> {
        /// Passes get cheaper as the board fills: the rest average this share of today's cost.
        const LATER_COST: f64 = 0.6;
        let (mut moves, mut next_pass) = (vec![], 0);
        loop {
            if moves.len() == next_pass && meter.tick().is_ok() {
                let began = Instant::now();
                self.weigh();
                let moves_left = expected.saturating_sub(moves.len());
                let affordable = finish_by.map_or(0, |finish_by| {
                    let time_left = finish_by.saturating_duration_since(Instant::now());
                    let passes_left = time_left.div_duration_f64(began.elapsed()) / LATER_COST;
                    moves_left.div_ceil((passes_left as usize).max(1))
                });
                next_pass = next_pass.saturating_add(affordable.max(expected / passes).max(1));
            }
            let heaviest =
                || self.flood.bordering().into_iter().max_by_key(|&color| self.pull[color]);
            let Some(color) = self.flood.free_move().or_else(heaviest) else { return moves };
            self.play(color);
            moves.push(color);
        }
    }

    fn play(&mut self, color: Color) {
        let mut reached = vec![];
        self.flood.play_noting(color, |region| reached.push(region));
        self.pull[color] = 0;
        for &region in &reached {
            self.add_pull(region);
        }
        for &region in &reached {
            for &next in self.graph.neighbors(region) {
                let next = next as usize;
                self.untouched_neighbors[next] -= 1;
                if self.untouched_neighbors[next] == 0
                    && self.flood.contact(next) == Contact::Border
                {
                    self.pull[self.graph.color(next)] -= u64::from(self.regions[next].weight);
                }
            }
        }
    }

    fn add_pull(&mut self, region: usize) {
        if self.untouched_neighbors[region] > 0 {
            self.pull[self.graph.color(region)] += u64::from(self.regions[region].weight);
        }
    }

    fn weigh(&mut self) {
        let Self { graph, flood, regions, queue, .. } = self;
        let (regions, queue) = (regions.as_mut_slice(), queue.as_mut_slice());
        let mut queued = 0;
        for (number, region) in regions.iter_mut().enumerate() {
            let distance = if flood.contact(number) == Contact::Untouched { UNSEEN } else { 0 };
            *region = Weighed { distance, ..Weighed::default() };
        }
        for color in flood.bordering() {
            let border = flood.border(color);
            queue[queued..][..border.len()].copy_from_slice(border);
            queued += border.len();
        }
        let (bordering, mut visited) = (queued, 0);
        while visited < queued {
            let region = queue[visited] as usize;
            visited += 1;
            let (far, mut nearer) = (regions[region].distance, 0);
            for &next in graph.neighbors(region) {
                // Always written, and kept only if new: a branch here would be mispredicted.
                let known = regions[next as usize].distance;
                queue[queued] = next;
                queued += usize::from(known == UNSEEN);
                regions[next as usize].distance = known.min(far + 1);
                nearer += u32::from(known < far);
            }
            regions[region].nearer_neighbors = nearer;
        }

        for &region in queue[bordering..queued].iter().rev() {
            let region = region as usize;
            let Weighed { distance, nearer_neighbors, weight } = regions[region];
            let part = (weight + UNIT) / nearer_neighbors;
            for &next in graph.neighbors(region) {
                let next = &mut regions[next as usize];
                next.weight += part * u32::from(next.distance < distance);
            }
        }
        self.pull = ByColor::filled(self.graph.colors(), 0);
        for index in 0..bordering {
            self.add_pull(self.queue[index] as usize);
        }
    }
}
