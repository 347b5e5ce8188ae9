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
    out_of_memory: AtomicBool,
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

    /// Whether the system refused the solve something that it could not go on without.
    pub(crate) fn is_out_of_memory(&self) -> bool {
        self.out_of_memory.load(Relaxed)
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

    /// Stops every thread, since the system has refused memory or a thread.
    #[cold]
    pub fn out_of_memory(&self) -> Stop {
        self.control.out_of_memory.store(true, Relaxed);
        self.control.cancel();
        Stop::Memory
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
    /// that are left. It runs on this thread alone when there are too few to share, so the threads
    /// should claim their work as they go.
    pub fn share<T: Send>(
        &mut self,
        threads: usize,
        work: impl Fn(usize, &mut Meter) -> Result<T, Stop> + Sync,
    ) -> Vec<Result<T, Stop>> {
        /// A thread that gets its stack and nothing more would end the process as it starts.
        const THREAD_BYTES: usize = 4 << 20;
        let share = (self.node_limit - self.nodes) / threads as u64;
        if threads == 1 || share == 0 {
            return vec![work(0, self)];
        }
        if !memory::system_has((threads - 1).saturating_mul(THREAD_BYTES)) {
            return vec![Err(self.out_of_memory())];
        }
        let work = |number, meter: &mut Meter| {
            let _others = CancelOnPanic(meter.control);
            work(number, meter)
        };
        std::thread::scope(|scope| {
            let spawn = |number| {
                let mut meter = Meter { heartbeat: None, node_limit: share, nodes: 0, ..*self };
                let run = move || (work(number, &mut meter), meter.nodes);
                std::thread::Builder::new().spawn_scoped(scope, run)
            };
            let Ok(helpers) = (1..threads).map(spawn).collect::<Result<Vec<_>, _>>() else {
                return vec![Err(self.out_of_memory())];
            };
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

/// A panic is raised only once all threads have ended, and the others might search for ever.
struct CancelOnPanic<'a>(&'a Control);

impl Drop for CancelOnPanic<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.0.cancel();
        }
    }
}
