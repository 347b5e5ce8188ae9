//! Moving anywhere. A move crosses as its cell's number and its color's.

use flood_core::anywhere::{self, Move};
use flood_core::{Color, InputError};
use pyo3::prelude::*;

use crate::position::Position;
use crate::refusal;
use crate::solver::{Control, Settings, detached, stop_name};

/// It crosses as a dict.
#[derive(IntoPyObject)]
pub struct Answer {
    route: Vec<(usize, u8)>,
    lower_bound: usize,
    stopped_by: Option<&'static str>,
    nodes: u64,
}

fn checked_color(number: u8) -> PyResult<Color> {
    Color::new(number).ok_or_else(|| refusal(InputError::Color(number)))
}

/// `None` for a fault in the search.
#[pyfunction]
pub fn solve_anywhere(
    py: Python<'_>,
    position: &Position,
    ending: Option<u8>,
    settings: Settings,
    control: &Control,
    signals: bool,
) -> PyResult<Option<Answer>> {
    let (ending, limits) = (ending.map(checked_color).transpose()?, settings.limits());
    let answer = detached(py, control, signals, |heartbeat| {
        Ok(anywhere::solve(&position.0.coloring(), ending, &limits, &control.0, heartbeat).ok())
    })?;
    Ok(answer.map(|answer| Answer {
        route: answer.route.iter().map(|step| (step.cell, step.color.into())).collect(),
        lower_bound: answer.lower_bound,
        stopped_by: answer.stopped_by.map(stop_name),
        nodes: answer.nodes,
    }))
}

/// The cells after a route, and how many of its moves changed nothing.
#[pyfunction]
pub fn play_anywhere(position: &Position, route: Vec<(usize, u8)>) -> PyResult<(Vec<u8>, usize)> {
    let checked = |(cell, color)| Ok(Move { cell, color: checked_color(color)? });
    let route = route.into_iter().map(checked).collect::<PyResult<Vec<_>>>()?;
    let played = anywhere::played(&position.0.coloring(), &route).map_err(refusal)?;
    Ok((played.cells, played.idle_moves))
}
