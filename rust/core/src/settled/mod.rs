//! Settled positions, moves and the blind bound: what every search runs on.

mod outlook;
mod space;
mod trail;

pub use outlook::{Outlook, OutlookPool, Outlooks};
pub use space::{Settled, Space};
pub use trail::{Replay, Spot, Step, Trail};
