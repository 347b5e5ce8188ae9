//! The public face of the searches: picks the set type and the vector instructions for a board.

use fearless_simd::Simd;
use num_bigint::BigUint;

use crate::board::{Color, Flood, Graph, InputError, checked_colors};
use crate::learning::Prover;
use crate::limits::{Control, Meter};
use crate::options::{Answer, Options, Question, SolveError};
use crate::questions::{Grades, Judge, count_routes};
use crate::schedule::Schedule;
use crate::sets::{CodePath, General, Packed, RegionSet};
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
        Self(match path {
            #[cfg(target_arch = "x86_64")]
            CodePath::Avx2(simd) => sized(simd, graph, room),
            #[cfg(target_arch = "x86_64")]
            CodePath::Sse2(simd) => sized(simd, graph, room),
            #[cfg(target_arch = "aarch64")]
            CodePath::Neon(simd) => sized(simd, graph, room),
            #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
            CodePath::Other(level) => {
                fearless_simd::dispatch!(level, simd => sized(simd, graph, room))
            }
        })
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

    /// [`Self::ask`] replaces this and the next two.
    pub fn solve(
        &mut self,
        after: &[u8],
        options: &Options,
        control: &Control,
        heartbeat: &mut (dyn FnMut() + Send),
    ) -> Result<Answer, InputError> {
        let question =
            Question { after: after.to_vec(), options: options.clone(), ..Question::default() };
        self.0.ask(&question, control, heartbeat)
    }

    pub fn grade(
        &mut self,
        after: &[u8],
        options: &Options,
        control: &Control,
        heartbeat: &mut (dyn FnMut() + Send),
    ) -> Result<(Answer, Grades), InputError> {
        let question = Question {
            after: after.to_vec(),
            options: options.clone(),
            best_moves: true,
            count_routes: false,
        };
        let answer = self.0.ask(&question, control, heartbeat)?;
        let grades = answer.grades.clone().unwrap_or_default();
        Ok((answer, grades))
    }

    pub fn count_routes(
        &mut self,
        after: &[u8],
        options: &Options,
        control: &Control,
        heartbeat: &mut (dyn FnMut() + Send),
    ) -> Result<(Answer, Option<BigUint>), InputError> {
        let question = Question {
            after: after.to_vec(),
            options: options.clone(),
            best_moves: false,
            count_routes: true,
        };
        let answer = self.0.ask(&question, control, heartbeat)?;
        let routes = answer.routes.clone();
        Ok((answer, routes))
    }
}

fn sized<S: Simd>(simd: S, graph: Graph, room: usize) -> Box<dyn AnySize> {
    match graph.regions().max(room).div_ceil(256) {
        1 => Engine::<Packed<S, 1>>::boxed(simd, graph),
        2 => Engine::<Packed<S, 2>>::boxed(simd, graph),
        3 => Engine::<Packed<S, 3>>::boxed(simd, graph),
        4 => Engine::<Packed<S, 4>>::boxed(simd, graph),
        _ => Engine::<General<S>>::boxed(simd, graph),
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

impl<R: RegionSet> Engine<R> {
    fn boxed(simd: R::Simd, graph: Graph) -> Box<dyn AnySize> {
        let space = Space::new(simd, graph);
        let outlooks = OutlookPool::new();
        Box::new(Self {
            prover: Prover::new(&space, outlooks.clone()),
            space,
            outlooks,
            last_route: vec![],
        })
    }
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
