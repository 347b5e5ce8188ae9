//! What is known of each island, and what that adds up to.
//!
//! All islands must end in one color. One more move turns a finished island into any color, so each
//! ending costs an island its fewest moves, or one more. A color that it lacks always costs one
//! more, unless that color is the only ending allowed and so is searched for.

use super::center::Center;
use super::game::Move;
use crate::board::{ByColor, Color, ColorSet, Flood, Graph, MAX_COLORS};

pub struct Island {
    pub graph: Graph,
    pub center: Center,
    /// The colors that it has.
    pub colors: ColorSet,
    /// The colors that its routes may end in.
    pub allowed: ColorSet,
    /// The best routes, of one length, each with its own ending. Their cells are regions.
    routes: Vec<(Color, Vec<Move>)>,
    pub lower_bound: usize,
    /// Whether no other ending has a route as short as these.
    pub has_every_ending: bool,
}

impl Island {
    pub fn new(graph: Graph, ending: Option<Color>) -> Self {
        let mut colors = ColorSet::EMPTY;
        for region in 0..graph.regions() {
            colors |= ColorSet::only(graph.color(region));
        }
        let allowed = ending.map_or(colors, ColorSet::only);
        let center = Center::of(&graph);
        let greedy = match center.region {
            0 => Flood::after(&graph, &[]).route(&[]),
            _ => Flood::after(&center.as_start(&graph), &[]).route(&[]),
        };
        let mut island = Self {
            lower_bound: colors_to_remove(colors, allowed).max(center.least_radius),
            routes: vec![],
            has_every_ending: false,
            graph,
            center,
            colors,
            allowed,
        };
        island.offer_from_center(greedy);
        island
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.graph.bytes() + self.moves() * size_of::<Move>()
    }

    pub fn moves(&self) -> usize {
        self.routes[0].1.len()
    }

    pub fn gap(&self) -> usize {
        self.moves().saturating_sub(self.lower_bound)
    }

    /// Its regions, until its fewest moves are proven.
    pub fn open_regions(&self) -> usize {
        if self.gap() > 0 { self.graph.regions() } else { 0 }
    }

    /// The colors that its best routes end in.
    pub fn endings(&self) -> ColorSet {
        self.routes.iter().fold(ColorSet::EMPTY, |all, &(ending, _)| all | ColorSet::only(ending))
    }

    /// The colors that a route of `lower_bound` moves might end in.
    fn possible_endings(&self) -> ColorSet {
        if self.has_every_ending { self.endings() } else { self.allowed }
    }

    /// Takes a route unless it is longer than the best, or as long and ends as one of them does.
    pub fn offer(&mut self, route: Vec<Move>, ending: Color) {
        self.routes.retain(|(_, known)| known.len() <= route.len());
        let is_as_short = self.routes.is_empty() || route.len() == self.moves();
        if is_as_short && !self.endings().contains(ending) {
            self.routes.push((ending, route));
        }
    }

    /// Offers the route that plays these colors at the center.
    pub fn offer_from_center(&mut self, mut colors: Vec<Color>) {
        let cell = self.center.region;
        let mut ending = colors.last().copied().unwrap_or(self.graph.color(cell));
        if !self.allowed.contains(ending) {
            ending = self.allowed.lowest().expect("some ending is allowed");
            colors.push(ending);
        }
        self.offer(colors.into_iter().map(|color| Move { cell, color }).collect(), ending);
    }

    /// Its best route that ends in this color, on the cells of the whole board.
    pub fn route_to(&self, color: Color) -> Vec<Move> {
        let fitting = self.routes.iter().find(|(ending, _)| *ending == color);
        let mut route = fitting.unwrap_or(&self.routes[0]).1.clone();
        if fitting.is_none() {
            route.push(Move { cell: self.center.region, color });
        }
        for step in &mut route {
            step.cell = self.graph.cells(step.cell)[0] as usize;
        }
        route
    }
}

/// A move removes one color at most, and one of the allowed endings may stay.
#[inline(always)]
pub fn colors_to_remove(present: ColorSet, allowed: ColorSet) -> usize {
    present.len() - usize::from(present.meets(allowed))
}

/// Sums over islands. Each is counted as if it needed a last move to match the others, and that
/// move is taken off again for the colors that it ends in anyway.
pub struct Tally {
    moves: usize,
    lower_bound: usize,
    ending_in: ByColor<usize>,
    possibly_ending_in: ByColor<usize>,
}

impl Tally {
    pub fn of(islands: &[Island]) -> Self {
        let none = ByColor::filled(MAX_COLORS, 0);
        let mut tally =
            Self { moves: 0, lower_bound: 0, ending_in: none.clone(), possibly_ending_in: none };
        islands.iter().for_each(|island| tally.add(island));
        tally
    }

    pub fn add(&mut self, island: &Island) {
        self.count(island, |sum, part| *sum += part);
    }

    pub fn remove(&mut self, island: &Island) {
        self.count(island, |sum, part| *sum -= part);
    }

    fn count(&mut self, island: &Island, change: fn(&mut usize, usize)) {
        change(&mut self.moves, island.moves() + 1);
        change(&mut self.lower_bound, island.lower_bound + 1);
        for color in island.endings() {
            change(&mut self.ending_in[color], 1);
        }
        for color in island.possible_endings() {
            change(&mut self.possibly_ending_in[color], 1);
        }
    }

    pub fn best_ending(&self) -> Color {
        let colors = ColorSet::first(MAX_COLORS).into_iter();
        colors.max_by_key(|&color| self.ending_in[color]).expect("there are colors")
    }

    pub fn moves(&self) -> usize {
        self.moves - self.ending_in[self.best_ending()]
    }

    pub fn lower_bound(&self) -> usize {
        self.lower_bound - self.possibly_ending_in.values().iter().max().unwrap_or(&0)
    }

    pub fn is_proven(&self) -> bool {
        self.lower_bound() >= self.moves()
    }
}
