//! A flood growing over the regions. A whole game takes time in proportion to the board, so this
//! spells out routes, and finds a first one, on boards of any size.

use super::graph::Graph;
use super::grid::Color;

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
    /// By color: the regions that border the flood.
    border: Vec<Vec<u32>>,
    /// By color: the sum of its border regions' numbers.
    pull: Vec<u64>,
    /// By color: how many regions are outside the flood.
    outside: Vec<usize>,
}

impl<'a> Flood<'a> {
    /// The flood after these moves. Moves that take nothing are allowed.
    pub fn after(graph: &'a Graph, moves: &[Color]) -> Self {
        let mut flood = Self {
            graph,
            contact: vec![Contact::Untouched; graph.regions()],
            border: vec![vec![]; graph.colors()],
            pull: vec![0; graph.colors()],
            outside: vec![0; graph.colors()],
        };
        for region in 0..graph.regions() {
            flood.outside[graph.color(region)] += 1;
        }
        flood.border[graph.color(0)].push(0);
        flood.play(graph.color(0));
        for &color in moves {
            flood.play(color.into());
        }
        flood
    }

    pub fn contact(&self, region: usize) -> Contact {
        self.contact[region]
    }

    /// The colors outside the flood. Each of them has one free move, its last.
    pub fn colors_left(&self) -> usize {
        self.outside.iter().filter(|&&regions| regions > 0).count()
    }

    /// Plays a color, and says whether it took anything.
    fn play(&mut self, color: usize) -> bool {
        let Some(mut taken) = self.border.get_mut(color).map(std::mem::take) else {
            return false;
        };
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
                }
            }
        }
        let took = !taken.is_empty();
        // Neighbors differ in color, so this list is still empty, and can have its memory back.
        taken.clear();
        self.border[color] = taken;
        took
    }

    fn free_move(&self) -> Option<usize> {
        (0..self.outside.len()).find(|&color| {
            self.outside[color] > 0 && self.border[color].len() == self.outside[color]
        })
    }

    /// The color that takes the most, where regions farther out count for more.
    fn greedy_move(&self) -> Option<usize> {
        (0..self.border.len())
            .filter(|&color| !self.border[color].is_empty())
            .max_by_key(|&color| self.pull[color])
    }

    /// A whole route in which every move takes something: `moves` with the free moves put in as
    /// soon as they can be played, then greedy moves if anything is left.
    pub fn route(&self, moves: &[Color]) -> Vec<Color> {
        let mut flood = self.clone();
        let mut given = moves.iter().map(|&color| usize::from(color));
        let mut route = vec![];
        while let Some(color) =
            flood.free_move().or_else(|| given.next()).or_else(|| flood.greedy_move())
        {
            if flood.play(color) {
                route.push(color as Color);
            }
        }
        route
    }
}
