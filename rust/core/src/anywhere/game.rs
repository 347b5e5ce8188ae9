//! The rule itself: a move recolors the patch that a cell lies in. Every route is replayed here.

use fixedbitset::FixedBitSet;

use crate::board::{ByColor, Color, Coloring, Graph, HOLE, InputError, MAX_COLORS};

/// A cell, and its patch's new color.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub cell: usize,
    pub color: Color,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The number of each cell's color, or [`HOLE`].
    pub cells: Vec<u8>,
    /// The moves that changed nothing: on a hole, or in their patch's own color.
    pub idle_moves: usize,
}

pub fn played(board: &Coloring, route: &[Move]) -> Result<Played, InputError> {
    if let Some(outside) = route.iter().find(|step| step.cell >= board.cells().len()) {
        return Err(InputError::Outside(outside.cell));
    }
    let mut game = Game::new(board.cells().to_vec(), |cell| board.shape().neighbors(cell));
    let idle_moves = route.iter().filter(|&&step| !game.play(step)).count();
    let cells = game.colors().into_iter().map(|color| color.map_or(HOLE, u8::from)).collect();
    Ok(Played { cells, idle_moves })
}

/// The same game, but each move is on a cell of its own if its patch has one to spare. A drawing
/// can then show every move's number.
pub(super) fn on_separate_cells(board: &Coloring, mut route: Vec<Move>) -> Vec<Move> {
    let mut game = Game::new(board.cells().to_vec(), |cell| board.shape().neighbors(cell));
    let (mut used, mut passed) = (FixedBitSet::with_capacity(board.cells().len()), 0);
    for step in &mut route {
        if !game.in_patch[step.cell] {
            game.enter(step.cell);
            passed = 0;
        }
        passed += game.patch[passed..].iter().take_while(|&&cell| used[cell]).count();
        step.cell = game.patch.get(passed).copied().unwrap_or(step.cell);
        used.insert(step.cell);
        game.play(*step);
    }
    route
}

pub(super) fn finishes(board: &Coloring, route: &[Move], ending: Color) -> bool {
    let is_done = |&color: &u8| color == HOLE || color == u8::from(ending);
    played(board, route).is_ok_and(|end| end.idle_moves == 0 && end.cells.iter().all(is_done))
}

/// The moves that change something, if they leave the island in one color. Their cells are regions.
pub(super) fn finishing(graph: &Graph, mut route: Vec<Move>, ending: Color) -> Option<Vec<Move>> {
    let colors = (0..graph.regions()).map(|region| Some(graph.color(region))).collect();
    let neighbors = |region| graph.neighbors(region).iter().map(|&next| next as usize);
    let mut game = Game::new(colors, neighbors);
    route.retain(|&step| game.play(step));
    game.colors().iter().all(|&color| color == Some(ending)).then_some(route)
}

/// It keeps the last patch and its border, so that a long route from one start costs one pass over
/// the board.
struct Game<N> {
    neighbors: N,
    /// Out of date within the patch.
    colors: Vec<Option<Color>>,
    patch: Vec<usize>,
    patch_color: Color,
    in_patch: FixedBitSet,
    border: ByColor<Vec<usize>>,
}

impl<N: Fn(usize) -> I, I: Iterator<Item = usize>> Game<N> {
    fn new(colors: Vec<Option<Color>>, neighbors: N) -> Self {
        Self {
            neighbors,
            in_patch: FixedBitSet::with_capacity(colors.len()),
            colors,
            patch: vec![],
            patch_color: Color::default(),
            border: ByColor::filled(MAX_COLORS, vec![]),
        }
    }

    /// Says whether the move changed anything.
    fn play(&mut self, Move { cell, color }: Move) -> bool {
        if !self.in_patch[cell] {
            self.enter(cell);
        }
        let changes = color != self.patch_color && !self.patch.is_empty();
        self.spread(color);
        changes
    }

    /// Makes this cell's patch the current one. A hole's is empty.
    fn enter(&mut self, cell: usize) {
        self.leave_patch();
        if let Some(own) = self.colors[cell] {
            self.border[own].push(cell);
            self.spread(own);
        }
    }

    fn spread(&mut self, color: Color) {
        self.patch_color = color;
        while let Some(cell) = self.border[color].pop() {
            if self.in_patch.put(cell) {
                continue;
            }
            self.patch.push(cell);
            for next in (self.neighbors)(cell).filter(|&next| !self.in_patch[next]) {
                self.border[self.colors[next].expect("a hole is no neighbor")].push(next);
            }
        }
    }

    fn leave_patch(&mut self) {
        for cell in self.patch.drain(..) {
            self.colors[cell] = Some(self.patch_color);
            self.in_patch.remove(cell);
        }
        for color in self.border.colors_where(|cells| !cells.is_empty()) {
            self.border[color].clear();
        }
    }

    fn colors(mut self) -> Vec<Option<Color>> {
        self.leave_patch();
        self.colors
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_moves_that_finish_count_and_idle_ones_are_dropped() {
        let graph = Graph::from_regions(&[0, 1, 2], &[(0, 1), (1, 2)], 0).unwrap();
        let to = |cell, color| Move { cell, color: Color::new(color).unwrap() };
        let (first, idle, last) = (to(1, 0), to(0, 0), to(0, 2));
        assert_eq!(finishing(&graph, vec![first, idle, last], last.color), Some(vec![first, last]));
        assert_eq!(finishing(&graph, vec![first, last], first.color), None);
        assert_eq!(finishing(&graph, vec![last, first], last.color), None);
    }
}
