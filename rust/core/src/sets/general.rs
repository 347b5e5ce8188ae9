//! Any number of regions, on the heap.

use std::marker::PhantomData;

use fearless_simd::Simd;

use super::RegionSet;
use crate::board::Graph;

#[derive(Clone)]
pub struct General<S>(Box<[u64]>, PhantomData<S>);

impl<S> General<S> {
    #[inline(always)]
    fn combined(&self, other: &Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(&a, &b)| operator(a, b)).collect(), PhantomData)
    }
}

impl<S: Simd> RegionSet for General<S> {
    type Simd = S;
    /// A set per region would take quadratic memory, so this walks the graph's lists.
    type Row = ();

    fn empty(_simd: S, regions: usize) -> Self {
        Self(vec![0; regions.div_ceil(64)].into(), PhantomData)
    }

    fn adjacency(_simd: S, _graph: &Graph) -> Vec<()> {
        vec![]
    }

    #[inline(always)]
    fn words(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        self.0[index]
    }

    #[inline(always)]
    fn set_word(&mut self, index: usize, word: u64) {
        self.0[index] = word;
    }

    fn bytes(&self) -> usize {
        const ALLOCATOR_HEADER: usize = 16;
        size_of::<Self>() + size_of_val(&*self.0) + ALLOCATOR_HEADER
    }

    #[inline(always)]
    fn or(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a | b)
    }

    #[inline(always)]
    fn and(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a & b)
    }

    #[inline(always)]
    fn minus(&self, other: &Self) -> Self {
        self.combined(other, |a, b| a & !b)
    }

    // The far regions are the last to go, so these scans end soonest from the top.
    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.0.iter().rev().all(|&word| word == 0)
    }

    #[inline(always)]
    fn meets(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).rev().any(|(a, b)| a & b != 0)
    }

    #[inline(always)]
    fn within(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(a, b)| a & !b == 0)
    }

    #[inline(always)]
    fn same(&self, other: &Self) -> bool {
        self.0 == other.0
    }

    #[inline(always)]
    fn neighbors(&self, graph: &Graph, table: &[()]) -> Self {
        let mut found = Self(vec![0; self.0.len()].into(), PhantomData);
        self.for_each(|region| found.insert_neighbors(region, graph, table));
        found
    }

    #[inline(always)]
    fn insert_neighbors(&mut self, region: usize, graph: &Graph, _table: &[()]) {
        for &next in graph.neighbors(region) {
            self.insert(next as usize);
        }
    }
}
