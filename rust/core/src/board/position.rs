//! An immutable board in play. A move shares the regions of the position that it came from.

use std::sync::{Arc, OnceLock};

use super::coloring::{Coloring, HOLE, checked_colors};
use super::colors::{Color, ColorSet, MAX_COLORS};
use super::error::InputError;
use super::regions::{Regions, Spread, cells_hash, key_of};
use super::shape::Shape;

/// What a color is to the user: its number, and how it is spelled.
pub type Label = (u64, String);

/// A game's first board. Its regions wait until they are asked for, since many boards are only
/// read, stored or handed to the solver.
struct Origin {
    coloring: Coloring,
    labels: Vec<Label>,
    /// The hash of the shape and the start.
    frame_key: u64,
    /// How many cells are not holes.
    cell_count: usize,
    regions: OnceLock<(Regions, Spread)>,
}

impl Origin {
    fn label_keys(&self) -> Vec<u64> {
        self.labels.iter().map(key_of).collect()
    }
}

/// A board in play, with a label for each color. Two are equal when their shapes, their starts and
/// the labels of their cells are.
///
/// No move changes a cell out of the flood's reach. If the start is a hole, the flood is empty.
///
/// ```
/// use flood_core::board::{Color, Coloring, Position, Shape};
///
/// let coloring = Coloring::new(Shape::plain(2, 2)?, &[0, 1, 1, 2], 0)?;
/// let labels = vec![(1, "a".into()), (2, "b".into()), (3, "c".into())];
/// let position = Position::new(coloring, labels)?.after(&[1])?;
/// assert_eq!((position.flood_size(), position.legal_moves()), (3, vec![Color::new(2).unwrap()]));
/// # Ok::<(), flood_core::InputError>(())
/// ```
#[derive(Clone)]
pub struct Position {
    origin: Arc<Origin>,
    /// `None` before any move.
    spread: Option<Spread>,
    color: Option<Color>,
}

impl Position {
    /// `labels` are by color, and all differ. They may name colors that the cells lack.
    pub fn new(coloring: Coloring, mut labels: Vec<Label>) -> Result<Self, InputError> {
        labels.truncate(MAX_COLORS);
        let highest = coloring.cells().iter().flatten().max().ok_or(InputError::Misfit)?;
        check_labelled(&[*highest], &labels)?;
        let color = coloring.cells()[coloring.start()];
        let frame_key = key_of((coloring.shape(), coloring.start()));
        let cell_count = coloring.cells().iter().flatten().count();
        let origin = Origin { coloring, labels, frame_key, cell_count, regions: OnceLock::new() };
        Ok(Self { origin: Arc::new(origin), spread: None, color })
    }

    fn state(&self) -> (&Regions, &Spread) {
        let (regions, first) = self.origin.regions.get_or_init(|| {
            let regions = Regions::new(&self.origin.coloring, self.origin.label_keys());
            let first = regions.first_spread();
            (regions, first)
        });
        (regions, self.spread.as_ref().unwrap_or(first))
    }

    pub fn shape(&self) -> &Shape {
        self.origin.coloring.shape()
    }

    pub fn start(&self) -> usize {
        self.origin.coloring.start()
    }

    /// The flood's color, unless the start is a hole.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// The color of one cell; `None` at a hole.
    ///
    /// # Panics
    ///
    /// If the cell is outside the board.
    pub fn cell(&self, cell: usize) -> Option<Color> {
        let is_recolored = self.spread.is_some() && self.is_flooded(cell);
        if is_recolored { self.color } else { self.origin.coloring.cells()[cell] }
    }

    /// The number of each cell's color, or [`HOLE`].
    pub fn cells(&self) -> Vec<u8> {
        self.places().map(|cell| self.cell(cell).map_or(HOLE, u8::from)).collect()
    }

    /// The cells as they are now, to begin a search from.
    pub fn coloring(&self) -> Coloring {
        if self.spread.is_none() {
            return self.origin.coloring.clone();
        }
        Coloring::new(self.shape().clone(), &self.cells(), self.start())
            .expect("moves change neither the shape nor the start")
    }

    fn places(&self) -> impl Iterator<Item = usize> + use<> {
        0..self.shape().places()
    }

    fn is_flooded(&self, cell: usize) -> bool {
        let (regions, spread) = self.state();
        regions.region_at(cell).is_some_and(|region| spread.holds(region))
    }

    /// The first cell that no flood from the start can take.
    pub fn unreachable(&self) -> Option<usize> {
        let (regions, _) = self.state();
        self.places().find(|&cell| regions.region_at(cell).is_none() && !self.shape().is_hole(cell))
    }

    /// The position after these moves. A move that takes nothing only recolors the flood.
    pub fn after(&self, moves: &[u8]) -> Result<Self, InputError> {
        let moves = &checked_colors(moves)?;
        check_labelled(moves, &self.origin.labels)?;
        let (regions, spread) = self.state();
        let mut spread = spread.clone();
        for &color in moves {
            regions.take(&mut spread, color);
        }
        let color = self.color.map(|before| moves.last().copied().unwrap_or(before));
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
        let number_at = |cell| regions.region_at(cell).map_or(0, |region| numbers[region]);
        Ok(self.places().map(number_at).collect())
    }

    pub fn flooded(&self) -> Vec<usize> {
        self.places().filter(|&cell| self.is_flooded(cell)).collect()
    }

    pub fn flood_size(&self) -> usize {
        self.state().1.flooded_cells()
    }

    /// How many cells the board has, not counting holes.
    pub fn cell_count(&self) -> usize {
        self.origin.cell_count
    }

    /// Whether the board is one color.
    pub fn is_solved(&self) -> bool {
        let (regions, _) = self.state();
        if regions.reaches_every_cell() {
            self.flood_size() == self.cell_count()
        } else {
            self.colors().len() == 1
        }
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
            Some(color) == self.color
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

    /// Each cell's layer: 0 in the flood, 1 in the regions that border it, and so on. A hole has
    /// none, and nor has a cell out of the flood's reach.
    pub fn layers(&self) -> Vec<Option<u32>> {
        let (regions, spread) = self.state();
        let layers = regions.layers(spread);
        self.places().map(|cell| regions.region_at(cell).map(|region| layers[region])).collect()
    }

    /// The cells of each layer, the flood first.
    pub fn cells_by_layer(&self) -> Vec<Vec<usize>> {
        let mut layers: Vec<Vec<usize>> = vec![vec![]];
        for (cell, layer) in self.layers().into_iter().enumerate() {
            if let Some(layer) = layer.map(|layer| layer as usize) {
                layers.resize(layers.len().max(layer + 1), vec![]);
                layers[layer].push(cell);
            }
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
            *last = (layer as usize).max(*last);
        }
        last_layers.retain(|&layer| layer > 0);
        last_layers.sort_unstable_by(|a, b| b.cmp(a));
        let bounds = last_layers.iter().enumerate().map(|(colors_beyond, at)| at + colors_beyond);
        bounds.max().unwrap_or(0)
    }

    /// The same for equal positions.
    pub fn hashed(&self) -> u64 {
        let cells = match (&self.spread, self.color) {
            (Some(spread), Some(color)) => self.state().0.hash(spread, color),
            _ => cells_hash(&self.origin.coloring, &self.origin.label_keys()),
        };
        key_of((cells, self.origin.frame_key))
    }

    fn label_at(&self, cell: usize) -> Option<&Label> {
        self.cell(cell).map(|color| &self.origin.labels[usize::from(color)])
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        if Arc::ptr_eq(&self.origin, &other.origin) {
            return self.color == other.color && self.state().1 == other.state().1;
        }
        self.shape() == other.shape()
            && self.start() == other.start()
            && self.places().all(|cell| self.label_at(cell) == other.label_at(cell))
    }
}

fn check_labelled(colors: &[Color], labels: &[Label]) -> Result<(), InputError> {
    match colors.iter().find(|&&color| usize::from(color) >= labels.len()) {
        Some(&color) => Err(InputError::Unlabelled(color.into())),
        None => Ok(()),
    }
}
