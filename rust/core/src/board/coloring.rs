//! A board as cells: validation, the flood step and the layers.

use thiserror::Error;

use super::colors::{Color, MAX_COLORS};

/// The most cells on a side.
pub const MAX_SIDE: usize = 512;
/// Why a board or a move was refused.
#[derive(Debug, Error, PartialEq, Eq)]
pub enum InputError {
    #[error("{cells} cells in rows of {width} are not a rectangle of 1 to {MAX_SIDE} a side")]
    Shape { cells: usize, width: usize },
    #[error("the start, cell {0}, is outside the board")]
    Start(usize),
    #[error("color {0} is not below {MAX_COLORS}")]
    Color(u8),
    #[error("color {0} has no label")]
    Unlabelled(u8),
}

/// The colors that have these numbers.
pub(crate) fn checked_colors(numbers: &[u8]) -> Result<Vec<Color>, InputError> {
    numbers.iter().map(|&number| checked_color(number)).collect()
}

fn checked_color(number: u8) -> Result<Color, InputError> {
    Color::new(number).ok_or(InputError::Color(number))
}

/// A rectangle of colors, row by row, with a start cell. Valid by construction.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Coloring {
    cells: Vec<Color>,
    width: usize,
    start: usize,
}

impl Coloring {
    pub fn new(cells: Vec<u8>, width: usize, start: usize) -> Result<Self, InputError> {
        let sides = 1..=MAX_SIDE;
        if !sides.contains(&width)
            || !cells.len().is_multiple_of(width)
            || !sides.contains(&(cells.len() / width))
        {
            return Err(InputError::Shape { cells: cells.len(), width });
        }
        if start >= cells.len() {
            return Err(InputError::Start(start));
        }
        Ok(Self { cells: checked_colors(&cells)?, width, start })
    }

    pub fn cells(&self) -> &[Color] {
        &self.cells
    }

    pub fn start(&self) -> usize {
        self.start
    }

    pub fn width(&self) -> usize {
        self.width
    }

    /// The cells above, left of, right of and below `cell`. Only this decides what neighbors are.
    pub fn beside(&self, cell: usize) -> [Option<usize>; 4] {
        let (width, column) = (self.width, cell % self.width);
        [
            (cell >= width).then(|| cell - width),
            (column > 0).then(|| cell - 1),
            (column + 1 < width).then(|| cell + 1),
            (cell + width < self.cells.len()).then(|| cell + width),
        ]
    }

    /// The cells that share an edge with `cell`.
    pub(crate) fn around(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        self.beside(cell).into_iter().flatten()
    }

    /// The flood step: the board after the flood takes this color.
    pub fn play(&self, color: u8) -> Result<Self, InputError> {
        let color = checked_color(color)?;
        let mut next = self.clone();
        let old = self.cells[self.start];
        let mut pending = if old == color { vec![] } else { vec![self.start] };
        while let Some(cell) = pending.pop() {
            if next.cells[cell] == old {
                next.cells[cell] = color;
                pending.extend(self.around(cell));
            }
        }
        Ok(next)
    }

    /// Each cell's layer: 0 in the flood, 1 in the regions that border it, and so on.
    pub fn layers(&self) -> Vec<u16> {
        const UNSEEN: u16 = u16::MAX;
        let mut layers = vec![UNSEEN; self.cells.len()];
        let (mut pending, mut beyond) = (vec![self.start], vec![]);
        let mut layer = 0;
        while !pending.is_empty() {
            while let Some(cell) = pending.pop() {
                if layers[cell] != UNSEEN {
                    continue;
                }
                layers[cell] = layer;
                for next in self.around(cell).filter(|&next| layers[next] == UNSEEN) {
                    let same = self.cells[next] == self.cells[cell];
                    if same { &mut pending } else { &mut beyond }.push(next);
                }
            }
            std::mem::swap(&mut pending, &mut beyond);
            layer += 1;
        }
        layers
    }
}
