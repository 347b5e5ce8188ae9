//! `flood._engine`: conversions only. Cells and routes cross as bytes, a color each.

mod position;

use flood_core::InputError;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn refusal(error: InputError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pymodule]
mod _engine {
    use std::num::NonZeroUsize;
    use std::time::Duration;

    use flood_core::{CodePath, Grid, Limits, Method, Options, Stop};
    use pyo3::exceptions::PyValueError;
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::position::Position;
    use crate::refusal;

    #[pymodule_export]
    const MAX_SIDE: usize = flood_core::MAX_SIDE;
    #[pymodule_export]
    const MAX_COLORS: usize = flood_core::MAX_COLORS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn code_path() -> &'static str {
        CodePath::available()[0].name()
    }

    #[pyclass(frozen, module = "flood._engine")]
    #[derive(Default)]
    struct Control(flood_core::Control);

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

    type ProofLine = (Vec<u8>, usize, Vec<u32>);
    type Answer = (Vec<u8>, usize, Option<&'static str>, u64, Option<Vec<ProofLine>>);

    #[pyclass(module = "flood._engine")]
    struct Solver(flood_core::Solver);

    #[pymethods]
    impl Solver {
        #[new]
        fn new(py: Python<'_>, cells: &[u8], width: usize, start: usize) -> PyResult<Self> {
            // Waiting to get the interpreter back takes longer than setting up a small board.
            const SMALL: usize = 4096;
            let grid = Grid::new(cells.to_vec(), width, start).map_err(refusal)?;
            let build = || Self(flood_core::Solver::new(&grid));
            Ok(if cells.len() <= SMALL { build() } else { py.detach(build) })
        }

        #[pyo3(signature = (after, control, *, seconds, memory, nodes, method, threads, beam_width, proof, signals))]
        #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
        fn solve(
            &mut self,
            py: Python<'_>,
            after: &[u8],
            control: &Control,
            seconds: f64,
            memory: u64,
            nodes: Option<u64>,
            method: &str,
            threads: NonZeroUsize,
            beam_width: Option<usize>,
            proof: bool,
            signals: bool,
        ) -> PyResult<Answer> {
            let method = match method {
                "learning" => Method::Learning,
                "astar" => Method::AStar,
                "beam" => Method::Beam,
                other => return Err(PyValueError::new_err(format!("unknown method {other:?}"))),
            };
            let limits = Limits {
                time: Duration::try_from_secs_f64(seconds.max(0.0)).ok(),
                memory: usize::try_from(memory).unwrap_or(usize::MAX),
                nodes,
            };
            let options = Options { limits, method, threads, beam_width, proof };
            let mut raised = None;
            let mut run_signal_handlers = || {
                if signals && let Err(error) = Python::attach(|py| py.check_signals()) {
                    raised = Some(error);
                    control.0.cancel();
                }
            };
            let answer =
                py.detach(|| self.0.solve(after, &options, &control.0, &mut run_signal_handlers));
            let answer = raised.map_or(answer.map_err(refusal), Err)?;
            let stopped_by = answer.stopped_by.map(|stop| match stop {
                Stop::Time => "time",
                Stop::Memory => "memory",
                Stop::Nodes => "nodes",
                Stop::Interrupt => "interrupt",
            });
            let proof = answer.proof.map(|lines| {
                lines.into_iter().map(|line| (line.cells, line.paid, line.because)).collect()
            });
            Ok((answer.route, answer.lower_bound, stopped_by, answer.nodes, proof))
        }
    }
}
