//! `flood._engine`: conversions only. Cells and routes cross as bytes, a color each.

mod anywhere;
mod position;
mod shape;
mod solver;

use flood_core::{Color, InputError};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn refusal(error: InputError) -> PyErr {
    PyValueError::new_err(error.to_string())
}

fn bytes(colors: Vec<Color>) -> Vec<u8> {
    colors.into_iter().map(u8::from).collect()
}

#[pymodule]
mod _engine {
    use flood_core::{CodePath, board};
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::anywhere::{play_anywhere, solve_anywhere};
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::shape::Shape;
    #[pymodule_export]
    use crate::solver::{Control, Solver};

    #[pymodule_export]
    const MAX_SIDE: usize = board::MAX_SIDE;
    #[pymodule_export]
    const MAX_NODES: usize = board::MAX_NODES;
    #[pymodule_export]
    const MAX_EDGES: usize = board::MAX_EDGES;
    #[pymodule_export]
    const HOLE: u8 = board::HOLE;
    #[pymodule_export]
    const MAX_COLORS: usize = board::MAX_COLORS;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn code_path() -> &'static str {
        CodePath::available()[0].name()
    }
}
