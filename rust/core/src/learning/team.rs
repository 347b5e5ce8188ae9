//! How threads work on one board.
//!
//! They share the store, and each claims the next seed. When none is left, all search the start: in
//! the middle game each takes a child that no other is in. A frame reads the store only once, so
//! threads also mail each other their new cores, and leave a subtree as soon as one refutes it.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

use super::cores::Core;

/// The most new cores that a thread collects before it exchanges them with the others.
const LARGEST_BATCH: usize = 32;
/// A thread that gets no time on a processor misses mail beyond this, which only costs it speed.
const INBOX: usize = 224;

/// Cores, each with its number of paid moves.
pub type Mail<R> = Vec<(usize, Core<R>)>;

/// Apart from the others, so that no two share a cache line.
#[repr(align(128))]
struct Member<R> {
    inbox: Mutex<Mail<R>>,
    /// By budget: the hash of the child being searched. It only steers the order.
    searching: Vec<AtomicU64>,
}

/// Apart from the first thread's stack, which would share its cache line.
#[repr(align(128))]
pub struct Team<R> {
    members: Vec<Member<R>>,
    ended: AtomicBool,
    counter: AtomicUsize,
}

impl<R: Clone> Team<R> {
    /// The most memory that one thread's mail takes, in and out, with its room to grow.
    pub fn mail_bytes(set_bytes: usize) -> usize {
        // Two lists, each up to twice as long as it needs to be.
        4 * (INBOX + LARGEST_BATCH) * (2 * set_bytes + size_of::<(usize, u32)>())
    }

    pub fn new(threads: usize, paid: usize) -> Self {
        let member = |_| Member {
            inbox: Mutex::default(),
            searching: (0..=paid).map(|_| AtomicU64::new(0)).collect(),
        };
        Self {
            members: (0..threads).map(member).collect(),
            ended: AtomicBool::new(false),
            counter: AtomicUsize::new(0),
        }
    }

    #[inline(always)]
    pub fn is_alone(&self) -> bool {
        self.members.len() == 1
    }

    /// How many new cores to collect before an exchange. Late mail makes threads repeat each other's
    /// work, so it is only enough to keep the locking at about one inbox per core.
    #[inline(always)]
    pub fn batch(&self) -> usize {
        (self.members.len() - 1).clamp(1, LARGEST_BATCH)
    }

    /// 0, 1, 2 and so on, each to one thread only.
    pub fn next_number(&self) -> usize {
        self.counter.fetch_add(1, Relaxed)
    }

    pub fn end(&self) {
        self.ended.store(true, Relaxed);
    }

    pub fn has_ended(&self) -> bool {
        self.ended.load(Relaxed)
    }

    fn others(&self, me: usize) -> impl Iterator<Item = &Member<R>> {
        self.members[..me].iter().chain(&self.members[me + 1..])
    }

    /// Sends `mail` to the others, and replaces it with what they have sent.
    pub fn exchange(&self, me: usize, mail: &mut Mail<R>) {
        for other in self.others(me) {
            let mut inbox = other.inbox.lock();
            if inbox.len() < INBOX {
                inbox.extend_from_slice(mail);
            }
        }
        mail.clear();
        std::mem::swap(mail, &mut self.members[me].inbox.lock());
    }

    pub fn is_taken(&self, me: usize, paid: usize, hash: u64) -> bool {
        self.others(me).any(|other| other.searching[paid].load(Relaxed) == hash)
    }

    pub fn take(&self, me: usize, paid: usize, hash: u64) {
        self.members[me].searching[paid].store(hash, Relaxed);
    }
}
