//! Whether the system will give what the memory limit allows.
//!
//! A failed allocation ends the process, and any small one may be the one that fails. So whatever
//! grows asks here first, and stops growing while there is still room for everything else.

/// What must stay free for small allocations and for the caller. It is above the size at which
/// glibc would take a freed trial as a hint to hoard memory.
const MARGIN: usize = 36 << 20;
/// This much is taken without asking, so small solves never ask.
const STEP: usize = 2 << 20;

/// Whether the system has `bytes` more to give. The trial touches no page, so it is quick.
pub fn system_has(bytes: usize) -> bool {
    if bytes <= STEP {
        return true;
    }
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes.saturating_add(MARGIN)).is_ok();
    // The compiler may remove an allocation that is never used, and call it a success.
    std::hint::black_box(&trial);
    granted
}

/// `wanted`, halved until the system has that much to give.
pub fn available(mut wanted: usize) -> usize {
    while !system_has(wanted) {
        wanted /= 2;
    }
    wanted
}

/// The memory of one thing that grows bit by bit.
pub struct Allowance {
    limit: usize,
    /// Up to this size, the system has been asked.
    granted: usize,
}

impl Allowance {
    /// For something that holds `held` bytes already.
    pub fn new(limit: usize, held: usize) -> Self {
        Self { limit, granted: held.max(STEP) }
    }

    /// Whether it may grow to `bytes` in all. The system's refusal lowers the limit for good.
    pub fn permits(&mut self, bytes: usize) -> bool {
        if bytes > self.granted && bytes <= self.limit {
            if system_has(bytes + STEP - self.granted) {
                self.granted = bytes + STEP;
            } else {
                self.limit = self.granted;
            }
        }
        bytes <= self.limit
    }
}
