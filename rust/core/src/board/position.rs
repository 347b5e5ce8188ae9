//! An immutable board in play. A move shares the regions of the board that it came from.

use std::sync::{Arc, OnceLock};

use super::coloring::{Coloring, InputError, checked_colors};
use super::colors::{Color, ColorSet, MAX_COLORS};
use super::regions::{Regions, Spread, key_of};

/// A game's first board. Its regions wait until they are asked for, since many boards are only
/// read, stored or handed to the solver.
struct Origin {
    coloring: Coloring,
    labels: Vec<String>,
    regions: OnceLock<(Regions, Spread)>,
}

/// A position, with a label for each color. Two are equal when their shapes, their starts and the
/// labels of their cells are.
///
/// ```
/// use flood_core::{Position, Color, Coloring};
///
/// let coloring = Coloring::new(vec![0, 1, 1, 2], 2, 0)?;
/// let board = Position::new(coloring, ["a", "b", "c"].map(String::from).to_vec())?.after(&[1])?;
/// assert_eq!((board.flood_size(), board.legal_moves()), (3, vec![Color::new(2).unwrap()]));
/// # Ok::<(), flood_core::InputError>(())
/// ```
#[derive(Clone)]
pub struct Position {
    origin: Arc<Origin>,
    /// `None` before any move.
    spread: Option<Spread>,
    color: Color,
}

impl Position {
    /// `labels` are by color, and all differ. They may name colors that the coloring lacks.
    pub fn new(coloring: Coloring, mut labels: Vec<String>) -> Result<Self, InputError> {
        labels.truncate(MAX_COLORS);
        check_labelled(coloring.cells(), &labels)?;
        let color = coloring.cells()[coloring.start()];
        let origin = Arc::new(Origin { coloring, labels, regions: OnceLock::new() });
        Ok(Self { origin, spread: None, color })
    }

    fn state(&self) -> (&Regions, &Spread) {
        let (regions, first) = self.origin.regions.get_or_init(|| {
            let regions = Regions::new(&self.origin.coloring, &self.origin.labels);
            let first = regions.first_spread();
            (regions, first)
        });
        (regions, self.spread.as_ref().unwrap_or(first))
    }

    pub fn width(&self) -> usize {
        self.origin.coloring.width()
    }

    pub fn height(&self) -> usize {
        self.origin.coloring.cells().len() / self.width()
    }

    pub fn start(&self) -> usize {
        self.origin.coloring.start()
    }

    /// The flood's color.
    pub fn color(&self) -> Color {
        self.color
    }

    /// The color of one cell, if the board has that cell.
    pub fn cell(&self, cell: usize) -> Option<Color> {
        let first = *self.origin.coloring.cells().get(cell)?;
        Some(if self.spread.is_some() && self.is_flooded(cell) { self.color } else { first })
    }

    pub fn cells(&self) -> Vec<Color> {
        (0..self.origin.coloring.cells().len()).filter_map(|cell| self.cell(cell)).collect()
    }

    fn is_flooded(&self, cell: usize) -> bool {
        let (regions, spread) = self.state();
        spread.holds(regions.region_at(cell))
    }

    /// The board after these moves. A move that takes nothing only recolors the flood.
    pub fn after(&self, moves: &[u8]) -> Result<Self, InputError> {
        let moves = &checked_colors(moves)?;
        check_labelled(moves, &self.origin.labels)?;
        let (regions, spread) = self.state();
        let mut spread = spread.clone();
        for &color in moves {
            regions.take(&mut spread, color);
        }
        let color = moves.last().copied().unwrap_or(self.color);
        Ok(Self { origin: Arc::clone(&self.origin), spread: Some(spread), color })
    }

    /// For each cell, the number from 1 of the move that takes it; 0 if none does.
    pub fn taken_by(&self, moves: &[u8]) -> Result<Vec<u32>, InputError> {
        let moves = &checked_colors(moves)?;
        check_labelled(moves, &self.origin.labels)?;
        let (regions, spread) = self.state();
        let (mut spread, mut numbers) = (spread.clone(), vec![0; regions.count()]);
        for (number, &color) in (1..).zip(moves) {
            for region in regions.take(&mut spread, color) {
                numbers[region] = number;
            }
        }
        Ok(regions.region_of_cell().map(|region| numbers[region]).collect())
    }

    pub fn flooded(&self) -> Vec<usize> {
        (0..self.origin.coloring.cells().len()).filter(|&cell| self.is_flooded(cell)).collect()
    }

    pub fn flood_size(&self) -> usize {
        self.state().1.flooded_cells()
    }

    pub fn is_solved(&self) -> bool {
        self.flood_size() == self.origin.coloring.cells().len()
    }

    fn colors_where(&self, is_wanted: impl Fn(Color) -> bool) -> Vec<Color> {
        ColorSet::first(self.origin.labels.len())
            .into_iter()
            .filter(|&color| is_wanted(color))
            .collect()
    }

    /// The colors still on the board.
    pub fn colors(&self) -> Vec<Color> {
        let (regions, spread) = self.state();
        self.colors_where(|color| {
            color == self.color
                || regions.is_on_border(spread, color)
                || regions.is_untouched(spread, color)
        })
    }

    /// The colors that take something.
    pub fn legal_moves(&self) -> Vec<Color> {
        let (regions, spread) = self.state();
        self.colors_where(|color| regions.is_on_border(spread, color))
    }

    /// The colors whose every cell one move would take.
    pub fn finishable(&self) -> Vec<Color> {
        let (regions, spread) = self.state();
        self.colors_where(|color| {
            regions.is_on_border(spread, color) && !regions.is_untouched(spread, color)
        })
    }

    /// Each cell's layer: 0 in the flood, 1 in the regions that border it, and so on.
    pub fn layers(&self) -> Vec<u16> {
        let (regions, spread) = self.state();
        let layers = regions.layers(spread);
        regions.region_of_cell().map(|region| layers[region]).collect()
    }

    /// The cells of each layer, the flood first.
    pub fn cells_by_layer(&self) -> Vec<Vec<usize>> {
        let mut layers: Vec<Vec<usize>> = vec![];
        for (cell, layer) in self.layers().into_iter().map(usize::from).enumerate() {
            layers.resize(layers.len().max(layer + 1), vec![]);
            layers[layer].push(cell);
        }
        layers
    }

    /// A lower bound on the moves left: over the layers, the most that the moves before a layer and
    /// the colors in it or beyond add up to.
    pub fn floor(&self) -> usize {
        let (regions, spread) = self.state();
        let mut last_layers = vec![0; self.origin.labels.len()];
        for (region, layer) in regions.layers(spread).into_iter().enumerate() {
            let last = &mut last_layers[usize::from(regions.color(region))];
            *last = usize::from(layer).max(*last);
        }
        last_layers.retain(|&layer| layer > 0);
        last_layers.sort_unstable_by(|a, b| b.cmp(a));
        let bounds = last_layers.iter().enumerate().map(|(colors_beyond, at)| at + colors_beyond);
        bounds.max().unwrap_or(0)
    }

    /// The flood's outline, as each cell with a side, numbered as in [`Coloring::beside`].
    pub fn outline(&self) -> Vec<(usize, usize)> {
        let mut edges = vec![];
        for cell in self.flooded() {
            for (side, next) in self.origin.coloring.beside(cell).into_iter().enumerate() {
                if !next.is_some_and(|next| self.is_flooded(next)) {
                    edges.push((cell, side));
                }
            }
        }
        edges
    }

    /// The same for equal boards.
    pub fn hashed(&self) -> u64 {
        let cells = if self.spread.is_some() {
            let (regions, spread) = self.state();
            regions.hash(spread, self.color)
        } else {
            let keys: Vec<u64> = self.origin.labels.iter().map(key_of).collect();
            let cells = self.origin.coloring.cells().iter().enumerate();
            let terms =
                cells.map(|(cell, &color)| key_of(cell).wrapping_mul(keys[usize::from(color)]));
            terms.fold(0, u64::wrapping_add)
        };
        key_of((cells, self.width(), self.start()))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        if Arc::ptr_eq(&self.origin, &other.origin) {
            return self.color == other.color && self.state().1 == other.state().1;
        }
        let frame = |board: &Self| (board.width(), board.height(), board.start());
        let (ours, theirs) = (&self.origin.labels, &other.origin.labels);
        let same_label = |(a, b): (Color, Color)| ours[usize::from(a)] == theirs[usize::from(b)];
        frame(self) == frame(other) && self.cells().into_iter().zip(other.cells()).all(same_label)
    }
}

fn check_labelled(colors: &[Color], labels: &[String]) -> Result<(), InputError> {
    match colors.iter().find(|&&color| usize::from(color) >= labels.len()) {
        Some(&color) => Err(InputError::Unlabelled(color.into())),
        None => Ok(()),
    }
}
