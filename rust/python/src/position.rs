//! `flood._engine.Position`: a board in play. Its colors are indexes into its labels.

use flood_core::Coloring;
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyFrozenSet;

use crate::{bytes, refusal};

#[pyclass(frozen, eq, module = "flood._engine")]
#[derive(PartialEq)]
pub struct Position(flood_core::Position);

impl Position {
    fn cell_set<'py>(&self, py: Python<'py>, cells: &[usize]) -> PyResult<Bound<'py, PyFrozenSet>> {
        let width = self.0.width();
        PyFrozenSet::new(py, cells.iter().map(|cell| (cell / width, cell % width)))
    }
}

#[pymethods]
impl Position {
    #[new]
    fn new(cells: &[u8], width: usize, start: usize, labels: Vec<String>) -> PyResult<Self> {
        let coloring = Coloring::new(cells.to_vec(), width, start).map_err(refusal)?;
        flood_core::Position::new(coloring, labels).map(Self).map_err(refusal)
    }

    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    #[getter]
    fn height(&self) -> usize {
        self.0.height()
    }

    #[getter]
    fn start(&self) -> usize {
        self.0.start()
    }

    #[getter]
    fn color(&self) -> u8 {
        self.0.color().into()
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
        self.0.cell(index).map(u8::from).ok_or_else(|| PyIndexError::new_err("no such cell"))
    }

    fn cells(&self) -> Vec<u8> {
        bytes(self.0.cells())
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

    fn depths(&self) -> Vec<u16> {
        self.0.layers()
    }

    fn flooded<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyFrozenSet>> {
        self.cell_set(py, &self.0.flooded())
    }

    fn layers<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyFrozenSet>>> {
        self.0.cells_by_layer()[1..].iter().map(|cells| self.cell_set(py, cells)).collect()
    }

    fn outline(&self) -> Vec<(usize, usize, &'static str)> {
        const SIDES: [&str; 4] = ["top", "left", "right", "bottom"];
        let width = self.0.width();
        let edges = self.0.outline().into_iter();
        edges.map(|(cell, side)| (cell / width, cell % width, SIDES[side])).collect()
    }

    fn __hash__(&self) -> u64 {
        self.0.hashed()
    }
}
