//! Positions, moves and the blind bound: what every search runs on.

mod outlook;
mod space;

pub use outlook::{Outlook, OutlookPool, Outlooks};
pub use space::{Position, Space};
