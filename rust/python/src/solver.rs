//! `flood._engine.Solver`: runs the searches without the interpreter, and lets Ctrl-C in.

use std::num::NonZeroUsize;
use std::time::Duration;

use flood_core::{InputError, Limits, Method, Options, Stop};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::position::Position;
use crate::{bytes, refusal};

#[pyclass(frozen, module = "flood._engine")]
#[derive(Default)]
pub struct Control(flood_core::Control);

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
struct Settings {
    seconds: f64,
    memory: u64,
    nodes: Option<u64>,
    method: String,
    threads: NonZeroUsize,
    join_after: f64,
    beam_width: Option<usize>,
    proof: bool,
}

impl Settings {
    fn options(&self) -> PyResult<Options> {
        let method = match self.method.as_str() {
            "learning" => Method::Learning,
            "astar" => Method::AStar,
            "beam" => Method::Beam,
            other => return Err(PyValueError::new_err(format!("unknown method {other:?}"))),
        };
        let limits = Limits {
            time: Duration::try_from_secs_f64(self.seconds.max(0.0)).ok(),
            memory: usize::try_from(self.memory).unwrap_or(usize::MAX),
            nodes: self.nodes,
        };
        let Self { threads, beam_width, proof, .. } = *self;
        let join_after = Duration::try_from_secs_f64(self.join_after).unwrap_or_default();
        Ok(Options { limits, method, threads, join_after, beam_width, proof })
    }
}

type ProofLine = (Vec<u8>, usize, Vec<u32>);
type Answer = (Vec<u8>, usize, Option<&'static str>, u64, Option<Vec<ProofLine>>);

fn converted(answer: flood_core::Answer) -> Answer {
    let stopped_by = answer.stopped_by.map(|stop| match stop {
        Stop::Time => "time",
        Stop::Memory => "memory",
        Stop::Nodes => "nodes",
        Stop::Interrupt => "interrupt",
    });
    let proof = answer
        .proof
        .map(|lines| lines.into_iter().map(|line| (line.cells, line.paid, line.because)).collect());
    (bytes(answer.route), answer.lower_bound, stopped_by, answer.nodes, proof)
}

/// Runs `work` with a heartbeat that calls Python's signal handlers, if `signals` says to. An
/// exception from one of them cancels the work, and is raised once it has ended.
fn detached<T: Send>(
    py: Python<'_>,
    control: &Control,
    signals: bool,
    work: impl FnOnce(&mut (dyn FnMut() + Send)) -> Result<T, InputError> + Send,
) -> PyResult<T> {
    let mut raised = None;
    let mut run_signal_handlers = || {
        if signals && let Err(error) = Python::attach(|py| py.check_signals()) {
            raised = Some(error);
            control.0.cancel();
        }
    };
    let result = py.detach(|| work(&mut run_signal_handlers));
    raised.map_or(result.map_err(refusal), Err)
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

    fn solve(
        &mut self,
        py: Python<'_>,
        after: &[u8],
        settings: Settings,
        control: &Control,
        signals: bool,
    ) -> PyResult<Answer> {
        let options = settings.options()?;
        let answer = detached(py, control, signals, |heartbeat| {
            self.0.solve(after, &options, &control.0, heartbeat)
        })?;
        Ok(converted(answer))
    }

    /// The answer, the best colors and those left open.
    fn grade(
        &mut self,
        py: Python<'_>,
        after: &[u8],
        settings: Settings,
        control: &Control,
        signals: bool,
    ) -> PyResult<(Answer, Vec<u8>, Vec<u8>)> {
        let options = settings.options()?;
        let (answer, grades) = detached(py, control, signals, |heartbeat| {
            self.0.grade(after, &options, &control.0, heartbeat)
        })?;
        Ok((converted(answer), bytes(grades.best), bytes(grades.open)))
    }

    /// The answer, and the count with its lowest byte first.
    fn count_routes(
        &mut self,
        py: Python<'_>,
        after: &[u8],
        settings: Settings,
        control: &Control,
        signals: bool,
    ) -> PyResult<(Answer, Option<Vec<u8>>)> {
        let options = settings.options()?;
        let (answer, routes) = detached(py, control, signals, |heartbeat| {
            self.0.count_routes(after, &options, &control.0, heartbeat)
        })?;
        Ok((converted(answer), routes.map(|count| count.to_bytes_le())))
    }
}
