//! The public face of the searches: one solver for a board of any size.

use crate::board::{Color, Flood, Graph, InputError, checked_colors};
use crate::learning::Prover;
use crate::limits::{Control, Meter};
use crate::options::{Answer, Question, SolveError};
use crate::questions::{Judge, count_routes};
use crate::schedule::Schedule;
use crate::sets::{CodePath, RegionSet, SetJob};
use crate::settled::{OutlookPool, Space};

/// Solves one board, from its start or any later position, and keeps what it learns.
pub struct Solver(Box<dyn AnySize>);

impl Solver {
    pub fn new(graph: Graph) -> Self {
        Self::on_path(graph, CodePath::available()[0], 0)
    }

    /// A solver with these instructions, whose sets have room for at least `room` regions. The
    /// choice changes the speed and never the answer, which is what tests use it for.
    pub fn on_path(graph: Graph, path: CodePath, room: usize) -> Self {
        path.with_sets(graph.regions().max(room), NewSolver(graph))
    }

    /// `heartbeat` is called on this thread a few dozen times a second, and may cancel through
    /// `control`.
    pub fn ask(
        &mut self,
        question: &Question,
        control: &Control,
        heartbeat: &mut (dyn FnMut() + Send),
    ) -> Result<Answer, SolveError> {
        let answer = self.0.ask(question, control, heartbeat)?;
        if control.is_out_of_memory() { Err(SolveError::OutOfMemory) } else { Ok(answer) }
    }
}

struct NewSolver(Graph);

impl SetJob for NewSolver {
    type Output = Solver;

    fn run<R: RegionSet>(self, simd: R::Simd) -> Solver {
        let space = Space::<R>::new(simd, self.0);
        let outlooks = OutlookPool::new();
        let prover = Prover::new(&space, outlooks.clone());
        Solver(Box::new(Engine { space, outlooks, prover, last_route: vec![] }))
    }
}

trait AnySize: Send + Sync {
    fn ask(
        &mut self,
        question: &Question,
        control: &Control,
        heartbeat: &mut (dyn FnMut() + Send),
    ) -> Result<Answer, InputError>;
}

struct Engine<R: RegionSet> {
    space: Space<R>,
    outlooks: OutlookPool<R>,
    prover: Prover<R>,
    /// The last answer's route. Near its position, it is a good route to beat.
    last_route: Vec<Color>,
}

impl<R: RegionSet> AnySize for Engine<R> {
    fn ask(
        &mut self,
        question: &Question,
        control: &Control,
        heartbeat: &mut (dyn FnMut() + Send),
    ) -> Result<Answer, InputError> {
        let Self { space, outlooks, prover, last_route } = self;
        let options = &question.options;
        let flood = Flood::after(&space.graph, &checked_colors(&question.after)?);
        // The work between polls grows with the board, and a look at the clock should stay rare.
        let stride = (16_384 / space.graph.regions()).clamp(1, 256) as u32;
        let meter = &mut Meter::new(&options.limits, control, heartbeat, stride);

        let schedule = Schedule::new(space, outlooks, prover, options, control, &flood, last_route);
        let mut answer = schedule.run(meter);
        last_route.clone_from(&answer.route);
        if question.best_moves || question.count_routes {
            let mut judge = Judge::new(space, prover, options.limits.memory);
            if question.best_moves {
                answer.grades = Some(judge.grades(&flood, &answer, meter));
            }
            if question.count_routes && answer.is_proven() {
                answer.routes = count_routes(&mut judge, &flood, answer.route.len(), meter).ok();
            }
        }
        Ok(answer)
    }
}
