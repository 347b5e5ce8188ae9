//! One solve: divides the effort between finding shorter routes and proving that there are none.

mod methods;
mod rounds;
mod routes;
mod state;

pub use state::Schedule;
