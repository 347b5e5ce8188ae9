//! Many positions of one game, kept as the moves that lead to them.

use super::space::{Settled, Space};
use crate::board::Color;
use crate::sets::RegionSet;

/// A move from one of the positions in the layer before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub parent: u32,
    pub color: Color,
}

/// Where a position is in a [`Trail`].
#[derive(Clone, Copy)]
pub struct Spot {
    /// The paid moves from the start, which is also the layer's number.
    pub depth: usize,
    pub rank: usize,
}

impl Spot {
    pub const START: Self = Self { depth: 0, rank: 0 };
}

/// The positions that a beam kept at each depth, the most promising first.
#[derive(Default)]
pub struct Trail {
    /// From depth 1 on.
    layers: Vec<Vec<Step>>,
    /// The beam had room for every position worth keeping, as on a thin board.
    pub is_whole: bool,
}

impl Trail {
    pub fn push(&mut self, layer: Vec<Step>) {
        self.layers.push(layer);
    }

    pub fn depth(&self) -> usize {
        self.layers.len()
    }

    pub fn bytes(&self) -> usize {
        self.layers.iter().map(|layer| layer.capacity() * size_of::<Step>()).sum()
    }

    /// Counts through the layers from `deepest` up to depth 1, the best of each first.
    pub fn nth_upward(&self, deepest: usize, mut number: usize) -> Option<Spot> {
        for depth in (1..=deepest.min(self.depth())).rev() {
            match number.checked_sub(self.layers[depth - 1].len()) {
                Some(beyond) => number = beyond,
                None => return Some(Spot { depth, rank: number }),
            }
        }
        None
    }

    /// The paid moves from the start to `spot`.
    pub fn moves_to(&self, mut spot: Spot) -> Vec<Color> {
        let mut moves = vec![Color::default(); spot.depth];
        while spot.depth > 0 {
            moves[spot.depth - 1] = self.step_to(spot).color;
            spot = self.parent(spot);
        }
        moves
    }

    /// The moves to the best of the deepest positions.
    pub fn leading_moves(&self) -> Vec<Color> {
        self.moves_to(Spot { depth: self.depth(), rank: 0 })
    }

    fn step_to(&self, spot: Spot) -> Step {
        self.layers[spot.depth - 1][spot.rank]
    }

    fn parent(&self, spot: Spot) -> Spot {
        Spot { depth: spot.depth - 1, rank: self.step_to(spot).parent as usize }
    }
}

/// Turns spots back into positions. It keeps the last line of play, which the next mostly shares.
pub struct Replay<'a, R> {
    trail: &'a Trail,
    /// By depth: a position and its rank.
    line: Vec<(usize, Settled<R>)>,
    to_play: Vec<Spot>,
}

impl<'a, R: RegionSet> Replay<'a, R> {
    pub fn new(trail: &'a Trail, start: &Settled<R>) -> Self {
        Self { trail, line: vec![(0, start.clone())], to_play: vec![] }
    }

    #[inline(always)]
    pub fn position(&mut self, space: &Space<R>, mut spot: Spot) -> &Settled<R> {
        while self.line.get(spot.depth).is_none_or(|&(rank, _)| rank != spot.rank) {
            self.to_play.push(spot);
            spot = self.trail.parent(spot);
        }
        self.line.truncate(spot.depth + 1);
        while let Some(next) = self.to_play.pop() {
            let position = space.play(&self.line[next.depth - 1].1, self.trail.step_to(next).color);
            self.line.push((next.rank, position));
        }
        &self.line[self.line.len() - 1].1
    }
}
