//! `flood._engine.Solver`: runs the searches without the interpreter, and lets Ctrl-C in.

use std::num::NonZeroUsize;
use std::time::Duration;

use flood_core::{Limits, Method, Options, Question, SolveError, Stop};
use num_bigint::BigUint;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;

use crate::position::Position;
use crate::{bytes, refusal};

#[pyclass(frozen, module = "flood._engine")]
#[derive(Default)]
pub struct Control(pub flood_core::Control);

#[pymethods]
impl Control {
    #[new]
    fn new() -> Self {
        Self::default()
    }

    fn cancel(&self) {
        self.0.cancel();
    }

    fn progress(&self) -> (usize, usize, u64) {
        self.0.progress()
    }
}

/// The fields of Python's `Settings`.
#[derive(FromPyObject)]
pub struct Settings {
    seconds: f64,
    memory_limit: u64,
    nodes: Option<u64>,
    method: String,
    threads: NonZeroUsize,
    join_after: f64,
    beam_width: Option<usize>,
    proof: bool,
    best_moves: bool,
    count_routes: bool,
}

impl Settings {
    pub fn limits(&self) -> Limits {
        Limits {
            time: Duration::try_from_secs_f64(self.seconds.max(0.0)).ok(),
            memory: usize::try_from(self.memory_limit).unwrap_or(usize::MAX),
            nodes: self.nodes,
        }
    }

    fn question(&self, after: &[u8]) -> PyResult<Question> {
        let method = match self.method.as_str() {
            "learning" => Method::Learning,
            "astar" => Method::AStar,
            "beam" => Method::Beam,
            other => return Err(PyValueError::new_err(format!("unknown method {other:?}"))),
        };
        let Self { threads, beam_width, proof, best_moves, count_routes, .. } = *self;
        let join_after = Duration::try_from_secs_f64(self.join_after).unwrap_or_default();
        let options =
            Options { limits: self.limits(), method, threads, join_after, beam_width, proof };
        Ok(Question { after: after.to_vec(), best_moves, count_routes, options })
    }
}

type ProofLine = (Vec<u8>, usize, Vec<u32>);

/// It crosses as a dict.
#[derive(IntoPyObject)]
struct Answer {
    route: Vec<u8>,
    lower_bound: usize,
    stopped_by: Option<&'static str>,
    nodes: u64,
    proof: Option<Vec<ProofLine>>,
    best: Vec<u8>,
    open: Vec<u8>,
    routes: Option<BigUint>,
}

impl From<flood_core::Answer> for Answer {
    fn from(answer: flood_core::Answer) -> Self {
        let as_tuple = |line: flood_core::ProofLine| (line.cells, line.paid, line.because);
        let grades = answer.grades.unwrap_or_default();
        Self {
            route: bytes(answer.route),
            lower_bound: answer.lower_bound,
            stopped_by: answer.stopped_by.map(stop_name),
            nodes: answer.nodes,
            proof: answer.proof.map(|lines| lines.into_iter().map(as_tuple).collect()),
            best: bytes(grades.best),
            open: bytes(grades.open),
            routes: answer.routes,
        }
    }
}

pub fn stop_name(stop: Stop) -> &'static str {
    match stop {
        Stop::Time => "time",
        Stop::Memory => "memory",
        Stop::Nodes => "nodes",
        Stop::Interrupt => "interrupt",
    }
}

/// Runs `work` with a heartbeat that calls Python's signal handlers, if `signals` says to. An
/// exception from one of them cancels the work, and is raised once it has ended.
pub fn detached<T: Send>(
    py: Python<'_>,
    control: &Control,
    signals: bool,
    work: impl FnOnce(&mut (dyn FnMut() + Send)) -> Result<T, SolveError> + Send,
) -> PyResult<T> {
    let mut raised = None;
    let mut run_signal_handlers = || {
        if signals && let Err(error) = Python::attach(|py| py.check_signals()) {
            raised = Some(error);
            control.0.cancel();
        }
    };
    let result = py.detach(|| work(&mut run_signal_handlers));
    match (raised, result) {
        (Some(error), _) => Err(error),
        (None, Ok(value)) => Ok(value),
        (None, Err(SolveError::Input(error))) => Err(refusal(error)),
        (None, Err(error)) => Err(PyMemoryError::new_err(error.to_string())),
    }
}

#[pyclass(module = "flood._engine")]
pub struct Solver(flood_core::Solver);

#[pymethods]
impl Solver {
    #[new]
    fn new(py: Python<'_>, position: &Position) -> PyResult<Self> {
        // Waiting to get the interpreter back takes longer than setting up a small board.
        const SMALL: usize = 4096;
        let build = || position.0.coloring().graph().map(flood_core::Solver::new);
        let solver = if position.0.cell_count() <= SMALL { build() } else { py.detach(build) };
        solver.map(Self).map_err(refusal)
    }

    fn ask(
        &mut self,
        py: Python<'_>,
        after: &[u8],
        settings: Settings,
        control: &Control,
        signals: bool,
    ) -> PyResult<Answer> {
        let question = settings.question(after)?;
        detached(py, control, signals, |heartbeat| self.0.ask(&question, &control.0, heartbeat))
            .map(Answer::from)
    }
}
