//! `flood._engine.Position`: a board in play. Its colors are indexes into its labels.

use flood_core::board::{self, Coloring, HOLE};
use pyo3::prelude::*;
use pyo3::types::PyFrozenSet;

use crate::shape::{Shape, checked_cell};
use crate::{bytes, refusal};

#[pyclass(frozen, eq, module = "flood._engine")]
#[derive(PartialEq)]
pub struct Position(pub board::Position);

impl Position {
    /// Each as its row and column, or in a graph as its number.
    fn cell_set<'py>(&self, py: Python<'py>, cells: &[usize]) -> PyResult<Bound<'py, PyFrozenSet>> {
        match self.0.shape().rows().map(|rows| rows.width) {
            Some(width) => PyFrozenSet::new(py, cells.iter().map(|at| (at / width, at % width))),
            None => PyFrozenSet::new(py, cells),
        }
    }
}

#[pymethods]
impl Position {
    #[new]
    fn new(
        shape: &Shape,
        cells: &[u8],
        start: usize,
        colors: Vec<u64>,
        labels: Vec<String>,
    ) -> PyResult<Self> {
        let coloring = Coloring::new(shape.0.clone(), cells, start).map_err(refusal)?;
        let labels = colors.into_iter().zip(labels).collect();
        board::Position::new(coloring, labels).map(Self).map_err(refusal)
    }

    #[getter]
    fn shape(&self) -> Shape {
        Shape(self.0.shape().clone())
    }

    #[getter]
    fn start(&self) -> usize {
        self.0.start()
    }

    #[getter]
    fn color(&self) -> u8 {
        self.0.color().map_or(HOLE, u8::from)
    }

    #[getter]
    fn cell_count(&self) -> usize {
        self.0.cell_count()
    }

    #[getter]
    fn solved(&self) -> bool {
        self.0.is_solved()
    }

    #[getter]
    fn flood_size(&self) -> usize {
        self.0.flood_size()
    }

    fn cell(&self, index: usize) -> PyResult<u8> {
        Ok(self.0.cell(checked_cell(self.0.shape(), index)?).map_or(HOLE, u8::from))
    }

    fn cells(&self) -> Vec<u8> {
        self.0.cells()
    }

    fn unreachable(&self) -> Option<usize> {
        self.0.unreachable()
    }

    fn play(&self, color: u8) -> PyResult<Self> {
        self.after(&[color])
    }

    fn after(&self, moves: &[u8]) -> PyResult<Self> {
        self.0.after(moves).map(Self).map_err(refusal)
    }

    fn taken_by(&self, moves: &[u8]) -> PyResult<Vec<u32>> {
        self.0.taken_by(moves).map_err(refusal)
    }

    fn colors(&self) -> Vec<u8> {
        bytes(self.0.colors())
    }

    fn legal_moves(&self) -> Vec<u8> {
        bytes(self.0.legal_moves())
    }

    fn finishable(&self) -> Vec<u8> {
        bytes(self.0.finishable())
    }

    fn floor(&self) -> usize {
        self.0.floor()
    }

    /// Each cell's layer; -1 at a hole and out of the flood's reach.
    fn depths(&self) -> Vec<i64> {
        self.0.layers().into_iter().map(|layer| layer.map_or(-1, i64::from)).collect()
    }

    fn flooded<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        self.cell_set(py, &self.0.flooded())
    }

    fn layers<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyFrozenSet>>> {
        self.0.cells_by_layer()[1..].iter().map(|cells| self.cell_set(py, cells)).collect()
    }

    fn __hash__(&self) -> u64 {
        self.0.hashed()
    }
}
