//! The cores that are known, by budget, within a memory limit. All threads share them.

use parking_lot::{Mutex, RwLock, RwLockWriteGuard};

use super::block::Spares;
use super::cores::Core;
use super::frame::Frame;
use super::tree::{Pending, Tree};
use crate::memory::Allowance;
use crate::sets::RegionSet;
use crate::settled::Settled;

/// On cache lines of its own, since even a reader writes to the lock.
#[repr(align(128))]
struct Level<R: RegionSet>(RwLock<Tree<R>>);

struct Usage {
    by_level: Vec<usize>,
    total: usize,
    allowance: Allowance,
}

pub struct Store<R: RegionSet> {
    simd: R::Simd,
    /// By number of paid moves. Threads are seldom at the same one, so they seldom wait.
    levels: Vec<Level<R>>,
    /// It may be locked while a level is, and never the other way around.
    usage: Mutex<Usage>,
    spares: Spares<R>,
}

impl<R: RegionSet> Store<R> {
    pub fn new(simd: R::Simd) -> Self {
        let usage = Usage { by_level: vec![], total: 0, allowance: Allowance::new(0, 0) };
        Self { simd, levels: vec![], usage: Mutex::new(usage), spares: Spares::within(0) }
    }

    /// Makes room for budgets up to `paid`.
    pub fn reach(&mut self, paid: usize) {
        let levels = self.levels.len().max(paid + 1);
        self.levels.resize_with(levels, || Level(RwLock::new(Tree::new(self.simd))));
        self.usage.get_mut().by_level.resize(levels, 0);
    }

    pub fn limit_to(&mut self, memory: usize) {
        /// One part in this many is for spare blocks.
        const SPARE_PARTS: usize = 16;
        self.spares = Spares::within(memory / SPARE_PARTS);
        let usage = self.usage.get_mut();
        usage.allowance = Allowance::new(memory - memory / SPARE_PARTS, usage.total);
        self.forget();
    }

    /// Adds a core, and says whether it did. Unless it may `wait`, it gives way to other threads.
    #[inline(always)]
    pub fn insert(&self, paid: usize, core: &Core<R>, wait: bool) -> bool {
        let Level(level) = &self.levels[paid];
        let Some(mut tree) = (if wait { Some(level.write()) } else { level.try_write() }) else {
            return false;
        };
        let before = tree.bytes();
        tree.insert(core, &self.spares);
        if tree.bytes() != before {
            self.note_size(paid, tree);
            self.forget();
        }
        true
    }

    fn note_size(&self, paid: usize, tree: RwLockWriteGuard<Tree<R>>) {
        let mut usage = self.usage.lock();
        usage.total = usage.total - usage.by_level[paid] + tree.bytes();
        usage.by_level[paid] = tree.bytes();
    }

    /// Thins the largest level until all fit.
    fn forget(&self) {
        while let Some(paid) = self.level_to_thin() {
            let mut tree = self.levels[paid].0.write();
            tree.thin(&self.spares);
            self.note_size(paid, tree);
        }
    }

    fn level_to_thin(&self) -> Option<usize> {
        let Usage { by_level, total, allowance } = &mut *self.usage.lock();
        if allowance.permits(*total) {
            return None;
        }
        (0..by_level.len()).max_by_key(|&paid| by_level[paid])
    }

    /// Any core for `paid` moves that lies in the position.
    #[inline(always)]
    pub fn find(
        &self,
        paid: usize,
        position: &Settled<R>,
        pending: &mut Pending,
    ) -> Option<Core<R>> {
        self.levels.get(paid)?.0.read().find(position, pending)
    }

    /// Offers the frame cores that refute its children.
    #[inline(always)]
    pub fn recall(&self, frame: &mut Frame<R>, pending: &mut Pending) {
        self.levels[frame.paid - 1].0.read().recall(frame, pending);
    }
}
