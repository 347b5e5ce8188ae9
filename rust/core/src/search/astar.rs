//! Plain best-first A* over hashed positions: the reference that the learning search is tested
//! against. It counts paid moves, and its bound is the blind one.

use hashbrown::HashTable;

use crate::board::{ByColor, Color};
use crate::limits::{Meter, Stop};
use crate::memory::Allowance;
use crate::sets::RegionSet;
use crate::settled::{OutlookPool, Outlooks, Settled, Space};

/// Nodes and their table grow in small pieces, so memory never jumps and no rehash delays a stop.
const CHUNK: usize = 1024;
const SHARDS: usize = 256;

struct Node<R> {
    untouched: R,
    parent: u32,
    paid: u32,
    color: Color,
    /// A shorter way to the same position has been found since.
    superseded: bool,
}

pub struct AStar<'a, R: RegionSet> {
    space: &'a Space<R>,
    chunks: Vec<Vec<Node<R>>>,
    count: usize,
    node_bytes: usize,
    allowance: Allowance,
    table: Vec<HashTable<u32>>,
    /// The open nodes, by paid moves plus bound. The newest, and so deepest, goes first.
    open: Vec<Vec<u32>>,
}

impl<'a, R: RegionSet> AStar<'a, R> {
    /// A search for routes of fewer than `to_beat` paid moves.
    pub fn new(space: &'a Space<R>, to_beat: usize, memory: usize) -> Self {
        // A table slot and a place in an open list, each with its room to grow.
        const INDEX_BYTES: usize = 32;
        let per_node = size_of::<Node<R>>() - size_of::<R>() + space.set_bytes() + INDEX_BYTES;
        let working = (2 * space.colors() + 8) * space.set_bytes();
        Self {
            space,
            chunks: vec![],
            count: 0,
            node_bytes: per_node,
            allowance: Allowance::new(memory.saturating_sub(working), 0),
            table: vec![HashTable::new(); SHARDS],
            open: vec![vec![]; to_beat],
        }
    }

    /// A shortest route's paid moves, or `None` if none beats the given one. `proven` is called
    /// whenever more paid moves are known to be needed.
    pub fn search(
        mut self,
        pool: &OutlookPool<R>,
        start: &Settled<R>,
        meter: &mut Meter,
        mut proven: impl FnMut(usize),
    ) -> Result<Option<Vec<Color>>, Stop> {
        let space = self.space;
        pool.lend(
            space,
            #[inline(always)]
            |outlooks| {
                let mut children = ByColor::filled(space.colors(), start.clone());
                self.add(outlooks, start, 0, 0, Color::default(), meter)?;
                for estimate in 0..self.open.len() {
                    // A move lowers the bound by one at most, so no child falls in an earlier list.
                    proven(estimate);
                    while let Some(id) = self.open[estimate].pop() {
                        let node = node(&self.chunks, id);
                        if node.untouched.is_empty() {
                            return Ok(Some(self.moves_to(id)));
                        }
                        if node.superseded {
                            continue;
                        }
                        meter.tick()?;
                        let (position, paid) = (space.position_of(&node.untouched), node.paid + 1);
                        for color in space.expand(&position, &mut children) {
                            meter.poll()?;
                            self.add(outlooks, &children[color], id, paid, color, meter)?;
                        }
                    }
                }
                Ok(None)
            },
        )
    }

    #[inline(always)]
    fn add(
        &mut self,
        outlooks: &mut Outlooks<R>,
        position: &Settled<R>,
        parent: u32,
        paid: u32,
        color: Color,
        meter: &Meter,
    ) -> Result<(), Stop> {
        let Self { chunks, table, .. } = self;
        let untouched = &position.untouched;
        let hash = untouched.hashed();
        // The table itself uses the hash's lowest and highest bits.
        let shard = &mut table[(hash >> 40) as usize % SHARDS];
        // Whole sets are compared: one false match would be a false proof.
        let known = shard.find_mut(
            hash,
            #[inline(always)]
            |&id| node(chunks, id).untouched.same(untouched),
        );
        if known.as_ref().is_some_and(|id| node(chunks, **id).paid <= paid) {
            return Ok(());
        }
        let estimate = (paid + outlooks.of(self.space, position).steps) as usize;
        let Some(open) = self.open.get_mut(estimate) else { return Ok(()) };
        if !self.allowance.permits((self.count + 1) * self.node_bytes)
            || self.count == u32::MAX as usize
        {
            return Err(Stop::Memory);
        }
        open.try_reserve(1).map_err(|_| meter.out_of_memory())?;

        let id = self.count as u32;
        if self.count.is_multiple_of(CHUNK) {
            chunks.push(Vec::with_capacity(CHUNK));
        }
        let untouched = untouched.clone();
        chunks[self.count / CHUNK].push(Node { untouched, parent, paid, color, superseded: false });
        self.count += 1;
        open.push(id);
        if let Some(known) = known {
            let old = std::mem::replace(known, id) as usize;
            chunks[old / CHUNK][old % CHUNK].superseded = true;
        } else {
            let rehash = |&id: &u32| node(chunks, id).untouched.hashed();
            shard.try_reserve(1, rehash).map_err(|_| meter.out_of_memory())?;
            shard.insert_unique(hash, id, rehash);
        }
        Ok(())
    }

    fn moves_to(&self, mut id: u32) -> Vec<Color> {
        let mut moves = vec![];
        while id != 0 {
            let node = node(&self.chunks, id);
            moves.push(node.color);
            id = node.parent;
        }
        moves.reverse();
        moves
    }
}

#[inline(always)]
fn node<R>(chunks: &[Vec<Node<R>>], id: u32) -> &Node<R> {
    &chunks[id as usize / CHUNK][id as usize % CHUNK]
}
