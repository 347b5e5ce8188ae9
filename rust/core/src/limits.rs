//! What bounds a search, and how it notices.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::memory;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Option<Duration>,
    /// In bytes, for all threads together.
    pub memory: usize,
    /// Positions expanded, by the beam and the prover together.
    pub nodes: Option<u64>,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: None, memory: 1 << 30, nodes: None }
    }
}

/// Why a search ended without a proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Time,
    Memory,
    Nodes,
    Interrupt,
}

/// Lets another thread watch one solve, and cancel it.
#[derive(Debug, Default)]
pub struct Control {
    cancelled: AtomicBool,
    moves: AtomicUsize,
    lower_bound: AtomicUsize,
    nodes: AtomicU64,
}

impl Control {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// The best route's length, the proven lower bound and the nodes so far; zeros before the start.
    pub fn progress(&self) -> (usize, usize, u64) {
        (self.moves.load(Relaxed), self.lower_bound.load(Relaxed), self.nodes.load(Relaxed))
    }

    pub(crate) fn report(&self, moves: usize, lower_bound: usize) {
        self.moves.store(moves, Relaxed);
        self.lower_bound.store(lower_bound, Relaxed);
    }
}

/// One thread's count of nodes against the limits. It reads the clock by countdown.
pub struct Meter<'a> {
    control: &'a Control,
    /// Called a few dozen times a second, on the thread that asked for the solve.
    heartbeat: Option<&'a mut (dyn FnMut() + Send)>,
    next_beat: Instant,
    pub deadline: Option<Instant>,
    /// From when and for how long this thread works alone.
    joining: (Instant, Duration),
    pub node_limit: u64,
    pub nodes: u64,
    stride: u32,
    countdown: u32,
}

const BEAT: Duration = Duration::from_millis(25);

impl<'a> Meter<'a> {
    /// `stride` is the number of polls between looks at the clock.
    pub fn new(
        limits: &Limits,
        control: &'a Control,
        heartbeat: &'a mut (dyn FnMut() + Send),
        stride: u32,
    ) -> Self {
        let now = Instant::now();
        Self {
            control,
            heartbeat: Some(heartbeat),
            next_beat: now + BEAT,
            deadline: limits.time.and_then(|time| now.checked_add(time)),
            node_limit: limits.nodes.unwrap_or(u64::MAX),
            nodes: 0,
            joining: (now, Duration::ZERO),
            stride,
            countdown: 0,
        }
    }

    /// Counts a node, unless a limit forbids it.
    #[inline(always)]
    pub fn tick(&mut self) -> Result<(), Stop> {
        if self.nodes >= self.node_limit {
            return Err(Stop::Nodes);
        }
        self.poll()?;
        self.nodes += 1;
        Ok(())
    }

    #[inline(always)]
    pub fn poll(&mut self) -> Result<(), Stop> {
        if self.countdown == 0 {
            self.check()?;
            self.countdown = self.stride;
        }
        self.countdown -= 1;
        Ok(())
    }

    /// Looks at every limit now.
    #[cold]
    pub fn check(&mut self) -> Result<(), Stop> {
        let now = Instant::now();
        if let Some(heartbeat) = self.heartbeat.as_mut().filter(|_| now >= self.next_beat) {
            self.control.nodes.store(self.nodes, Relaxed);
            heartbeat();
            self.next_beat = now + BEAT;
        }
        if self.control.cancelled.load(Relaxed) {
            Err(Stop::Interrupt)
        } else if self.nodes >= self.node_limit {
            Err(Stop::Nodes)
        } else if self.deadline.is_some_and(|deadline| now >= deadline) {
            Err(Stop::Time)
        } else {
            Ok(())
        }
    }

    /// Runs `work` under tighter limits.
    pub fn within<T>(
        &mut self,
        nodes: u64,
        deadline: Option<Instant>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = (self.node_limit, self.deadline);
        self.node_limit = self.node_limit.min(self.nodes.saturating_add(nodes));
        self.deadline = self.deadline.into_iter().chain(deadline).min();
        let result = work(self);
        (self.node_limit, self.deadline) = outer;
        result
    }

    /// Keeps the other threads out for this long.
    pub fn join_after(&mut self, wait: Duration) {
        self.joining = (Instant::now(), wait);
    }

    /// How many of `threads` may work now.
    pub fn threads_now(&self, threads: usize) -> usize {
        let (since, wait) = self.joining;
        if threads > 1 && since.elapsed() >= wait { threads } else { 1 }
    }

    /// Runs `work` on several threads, this one as number 0, each with an equal share of the nodes
    /// that are left. It runs on this thread alone when there are too few to share, and on fewer than
    /// asked if the system has no more to give, so the threads should claim their work as they go.
    pub fn share<T: Send>(
        &mut self,
        threads: usize,
        work: impl Fn(usize, &mut Meter) -> T + Sync,
    ) -> Vec<T> {
        /// A new thread's stack, and the address space that glibc sets aside for its allocations.
        const THREAD_BYTES: usize = 66 << 20;
        let threads =
            1 + memory::available((threads - 1).saturating_mul(THREAD_BYTES)) / THREAD_BYTES;
        let share = (self.node_limit - self.nodes) / threads as u64;
        if threads == 1 || share == 0 {
            return vec![work(0, self)];
        }
        std::thread::scope(|scope| {
            let work = &work;
            let helpers: Vec<_> = (1..threads)
                .map_while(|number| {
                    let mut meter = Meter { heartbeat: None, node_limit: share, nodes: 0, ..*self };
                    let run = move || (work(number, &mut meter), meter.nodes);
                    std::thread::Builder::new().spawn_scoped(scope, run).ok()
                })
                .collect();
            let mut results = vec![self.within(share, None, |meter| work(0, meter))];
            for helper in helpers {
                let (result, nodes) =
                    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
                results.push(result);
                self.nodes += nodes;
            }
            results
        })
    }
}
