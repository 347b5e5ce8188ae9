//! A flood growing over the regions. A whole game takes time in proportion to the board, so this
//! spells out routes, and finds a first one, on boards of any size.

use super::colors::{ByColor, Color, ColorSet};
use super::graph::Graph;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contact {
    Untouched,
    Border,
    Flooded,
}

#[derive(Clone)]
pub struct Flood<'a> {
    graph: &'a Graph,
    contact: Vec<Contact>,
    /// The regions that border the flood.
    border: ByColor<Vec<u32>>,
    /// The sum of the border regions' numbers.
    pull: ByColor<u64>,
    /// How many regions are outside the flood.
    outside: ByColor<usize>,
}

impl<'a> Flood<'a> {
    /// The flood after these moves. Moves that take nothing are allowed.
    pub fn after(graph: &'a Graph, moves: &[Color]) -> Self {
        let mut flood = Self {
            graph,
            contact: vec![Contact::Untouched; graph.regions()],
            border: ByColor::filled(graph.colors(), vec![]),
            pull: ByColor::filled(graph.colors(), 0),
            outside: ByColor::filled(graph.colors(), 0),
        };
        for region in 0..graph.regions() {
            flood.outside[graph.color(region)] += 1;
        }
        flood.border[graph.color(0)].push(0);
        flood.play(graph.color(0));
        for &color in moves {
            flood.play(color);
        }
        flood
    }

    pub fn contact(&self, region: usize) -> Contact {
        self.contact[region]
    }

    /// The colors outside the flood. Each of them has one free move, its last.
    pub fn colors_left(&self) -> usize {
        self.outside.colors_where(|&regions| regions > 0).len()
    }

    /// Plays a color, and says whether it took anything.
    fn play(&mut self, color: Color) -> bool {
        self.play_noting(color, |_| ())
    }

    /// Like [`Self::play`], and calls `touched` with each region that joins the border.
    pub fn play_noting(&mut self, color: Color, mut touched: impl FnMut(usize)) -> bool {
        if usize::from(color) >= self.graph.colors() {
            return false;
        }
        let mut taken = std::mem::take(&mut self.border[color]);
        self.outside[color] -= taken.len();
        self.pull[color] = 0;
        for &region in &taken {
            self.contact[region as usize] = Contact::Flooded;
            for &next in self.graph.neighbors(region as usize) {
                if self.contact[next as usize] == Contact::Untouched {
                    self.contact[next as usize] = Contact::Border;
                    let next_color = self.graph.color(next as usize);
                    self.border[next_color].push(next);
                    self.pull[next_color] += u64::from(next);
                    touched(next as usize);
                }
            }
        }
        let took = !taken.is_empty();
        // Neighbors differ in color, so this list is still empty, and can have its memory back.
        taken.clear();
        self.border[color] = taken;
        took
    }

    /// The colors that take something.
    pub fn bordering(&self) -> ColorSet {
        self.border.colors_where(|regions| !regions.is_empty())
    }

    /// The regions of a color that border the flood.
    pub fn border(&self, color: Color) -> &[u32] {
        &self.border[color]
    }

    /// A color that would be gone after one move.
    pub fn free_move(&self) -> Option<Color> {
        self.bordering().into_iter().find(|&color| self.border[color].len() == self.outside[color])
    }

    /// The color that takes the most, where regions farther out count for more.
    fn greedy_move(&self) -> Option<Color> {
        self.bordering().into_iter().max_by_key(|&color| self.pull[color])
    }

    /// A whole route in which every move takes something: `moves` with the free moves put in as
    /// soon as they can be played, then greedy moves if anything is left.
    pub fn route(&self, moves: &[Color]) -> Vec<Color> {
        let mut flood = self.clone();
        let mut given = moves.iter().copied();
        let mut route = vec![];
        while let Some(color) =
            flood.free_move().or_else(|| given.next()).or_else(|| flood.greedy_move())
        {
            if flood.play(color) {
                route.push(color);
            }
        }
        route
    }
}
