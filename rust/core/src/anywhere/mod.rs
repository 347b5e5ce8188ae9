//! The fewest moves when a move recolors any patch. docs/anywhere.md teaches the method.
//!
//! ```
//! use flood_core::board::{Coloring, Shape};
//! use flood_core::{Control, Limits, anywhere};
//!
//! let board = Coloring::new(Shape::plain(5, 1)?, &[0, 1, 2, 1, 0], 0)?;
//! let answer = anywhere::solve(&board, None, &Limits::default(), &Control::default(), &mut || ())?;
//! assert_eq!((answer.route.len(), answer.lower_bound), (2, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod center;
mod game;
mod index;
mod island;
mod items;
mod joins;
mod obstacles;
mod schedule;
mod search;
mod space;

pub use game::{Move, Played, played};

use crate::board::{Color, Coloring};
use crate::limits::{Control, Limits, Meter, Stop};
use crate::sets::CodePath;
use island::{Island, Tally};
use schedule::{Effort, Schedule};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    /// It has been replayed: it finishes the board, and each of its moves changes a color.
    pub route: Vec<Move>,
    /// No route is shorter than this.
    pub lower_bound: usize,
    pub stopped_by: Option<Stop>,
    pub nodes: u64,
}

/// The search counted moves that do not finish the board. No board is known to do this, but that
/// none can is not proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search found a number of moves, but no route of that length")]
pub struct Fault;

/// The fewest moves that make the board one color: `ending`, if it is given.
///
/// `heartbeat` is called a few dozen times a second, and may cancel through `control`.
pub fn solve(
    board: &Coloring,
    ending: Option<Color>,
    limits: &Limits,
    control: &Control,
    heartbeat: &mut (dyn FnMut() + Send),
) -> Result<Answer, Fault> {
    solve_on_path(CodePath::available()[0], 0, board, ending, limits, control, heartbeat)
}

/// [`solve`] with these instructions, and sets with room for at least `room` regions. The choice
/// changes the speed and never the fewest moves, which is what tests use it for.
pub fn solve_on_path(
    path: CodePath,
    room: usize,
    board: &Coloring,
    ending: Option<Color>,
    limits: &Limits,
    control: &Control,
    heartbeat: &mut (dyn FnMut() + Send),
) -> Result<Answer, Fault> {
    // The work between polls grows with the board, and a look at the clock should stay rare.
    let stride = (262_144 / board.cells().len()).clamp(1, 1024) as u32;
    let meter = &mut Meter::new(limits, control, heartbeat, stride);
    let mut islands: Vec<Island> =
        board.islands().into_iter().map(|graph| Island::new(graph, ending)).collect();
    // A hard island must not keep the easy ones waiting.
    islands.sort_by_key(|island| island.graph.regions());
    let mut tally = Tally::of(&islands);
    control.report(tally.moves(), tally.lower_bound());

    let held: usize = islands.iter().map(Island::bytes).sum();
    let memory = limits.memory.saturating_sub(held);
    let mut stopped_by = None;
    for effort in [Effort::Route, Effort::Proof, Effort::EveryEnding] {
        let mut open_regions: usize = islands.iter().map(Island::open_regions).sum();
        for island in islands.iter_mut().filter(|island| effort.is_of_use(island)) {
            if tally.is_proven() {
                break;
            }
            if let Err(stop) = meter.check() {
                stopped_by = Some(stop);
                break;
            }
            let regions = island.graph.regions();
            let share = regions as f64 / open_regions.max(regions) as f64;
            open_regions -= island.open_regions();
            tally.remove(island);
            let schedule =
                Schedule { island, others: &mut tally, control, meter, memory, share, effort };
            stopped_by = path.with_sets(regions.max(room), schedule)?.or(stopped_by);
            tally.add(island);
        }
    }

    let ending = tally.best_ending();
    let route: Vec<Move> = islands.iter().flat_map(|island| island.route_to(ending)).collect();
    let route = game::on_separate_cells(board, route);
    let lower_bound = tally.lower_bound();
    if !game::finishes(board, &route, ending) || route.len() < lower_bound {
        return Err(Fault);
    }
    let stopped_by = stopped_by.filter(|_| lower_bound < route.len());
    Ok(Answer { route, lower_bound, stopped_by, nodes: meter.nodes })
}
