//! `flood._engine.Shape`: which cells a board has, and which are neighbors.

use flood_core::InputError;
use flood_core::board::{self, Tiling};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::refusal;

#[pyclass(frozen, module = "flood._engine")]
pub struct Shape(pub board::Shape);

/// The cell's number, if it is on the board.
pub fn checked_cell(shape: &board::Shape, cell: usize) -> PyResult<usize> {
    if cell < shape.places() { Ok(cell) } else { Err(refusal(InputError::Outside(cell))) }
}

#[pymethods]
impl Shape {
    #[staticmethod]
    fn of_rows(
        width: usize,
        height: usize,
        tiling: &str,
        wrap: bool,
        holes: Vec<usize>,
    ) -> PyResult<Self> {
        let named = Tiling::ALL.into_iter().find(|known| known.name() == tiling);
        let tiling = named.ok_or_else(|| PyValueError::new_err("no such tiling"))?;
        board::Shape::of_rows(width, height, tiling, wrap, &holes).map(Self).map_err(refusal)
    }

    #[staticmethod]
    fn of_edges(nodes: usize, edges: Vec<(u32, u32)>) -> PyResult<Self> {
        board::Shape::of_edges(nodes, &edges).map(Self).map_err(refusal)
    }

    /// The width and the height; `None` for a graph.
    #[getter]
    fn size(&self) -> Option<(usize, usize)> {
        self.0.rows().map(|rows| (rows.width, rows.height))
    }

    #[getter]
    fn tiling(&self) -> &'static str {
        self.0.rows().map_or("graph", |rows| rows.tiling.name())
    }

    #[getter]
    fn wrap(&self) -> bool {
        self.0.rows().is_some_and(|rows| rows.wrap)
    }

    #[getter]
    fn places(&self) -> usize {
        self.0.places()
    }

    fn neighbors(&self, cell: usize) -> PyResult<Vec<usize>> {
        Ok(self.0.neighbors(checked_cell(&self.0, cell)?).collect())
    }

    /// Each pair of neighbors once, the lower number first.
    fn edges(&self) -> Vec<(usize, usize)> {
        let pairs_of = |cell| self.0.neighbors(cell).map(move |next| (cell, next));
        (0..self.0.places()).flat_map(pairs_of).filter(|(cell, next)| cell < next).collect()
    }
}
