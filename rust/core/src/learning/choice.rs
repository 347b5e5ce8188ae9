//! Builds a parent's core from its children's.
//!
//! Take, for every color, a core that refutes that child, with its guards. While all of these are
//! untouched, any move leaves its own core untouched, and one move fewer is too few for that. So
//! their union is a core for the parent. The smaller it is, the more positions it refutes, and so
//! each color chooses the core that adds least to it.

use super::cores::Core;
use super::frame::Frame;
use crate::board::{ByColor, Color};
use crate::sets::RegionSet;
use crate::settled::Space;

/// Scratch space for the choice.
pub struct Chooser<R> {
    chooses_twice: bool,
    /// The number of each color's core in the frame.
    chosen: ByColor<u16>,
    /// For each color that has a choice, the regions that the colors after it have chosen.
    later: ByColor<R>,
    /// The cores that the worthwhile colors have chosen.
    taken: Vec<u16>,
}

impl<R: RegionSet> Chooser<R> {
    pub fn new(space: &Space<R>, chooses_twice: bool) -> Self {
        Self {
            chooses_twice,
            chosen: ByColor::filled(space.colors(), 0),
            later: ByColor::filled(space.colors(), space.empty()),
            taken: Vec::with_capacity(space.colors()),
        }
    }

    /// The core of a frame in which no color is open.
    #[inline(always)]
    pub fn parent_core(&mut self, space: &Space<R>, frame: &Frame<R>) -> Core<R> {
        let mut union = self.choose(space, frame);
        let mut parent = Core::empty(space);
        self.taken.clear();
        for color in frame.worthwhile {
            self.taken.push(self.chosen[color]);
            parent.add_core(self.core_of(frame, color));
        }
        // A child that was not searched borrows a sibling's core, but needs guards of its own color.
        for color in space.all_colors() - frame.worthwhile {
            self.chosen[color] = cheapest(space, frame, color, &self.taken, &union);
            union = union.or(&self.part_of(space, frame, color));
        }
        parent.add(space, &union);
        parent.anchor(space, &frame.position.untouched);
        parent.debug_assert_valid(space, &frame.position.untouched);
        parent
    }

    /// The core that [`Self::parent_core`] took for a color.
    #[inline(always)]
    pub fn core_of<'f>(&self, frame: &'f Frame<R>, color: Color) -> &'f Core<R> {
        &frame.cores[usize::from(self.chosen[color])].0
    }

    /// What a color's choice puts in the parent's core.
    #[inline(always)]
    fn part_of(&self, space: &Space<R>, frame: &Frame<R>, color: Color) -> R {
        let core = self.core_of(frame, color);
        core.debug_assert_valid(space, &frame.children[color].untouched);
        core.with_guards(space, color)
    }

    /// Chooses for the worthwhile colors, and returns the union of their cores and guards.
    #[inline(always)]
    fn choose(&mut self, space: &Space<R>, frame: &Frame<R>) -> R {
        // Colors with no choice go first, so that the others can fit around them.
        let single = frame.candidates.colors_where(|candidates| candidates.len() == 1);
        let choosing = frame.worthwhile - single;
        let mut forced = space.empty();
        for color in single {
            self.chosen[color] = frame.candidates[color][0];
            forced = forced.or(&self.part_of(space, frame, color));
        }

        // In the first pass a color knows the choices before it. In the second it knows them all.
        let mut union = forced.clone();
        for color in choosing {
            self.chosen[color] = cheapest(space, frame, color, &frame.candidates[color], &union);
            union = union.or(&self.part_of(space, frame, color));
        }
        if !self.chooses_twice || choosing.len() < 2 {
            return union;
        }
        let mut later = space.empty();
        for color in choosing.into_iter().rev() {
            self.later[color] = later.clone();
            later = later.or(&self.part_of(space, frame, color));
        }
        union = forced;
        for color in choosing {
            let others = union.or(&self.later[color]);
            self.chosen[color] = cheapest(space, frame, color, &frame.candidates[color], &others);
            union = union.or(&self.part_of(space, frame, color));
        }
        union
    }
}

/// Which of `candidates` refutes the color's child and adds the fewest regions to `union`.
#[inline(always)]
fn cheapest<R: RegionSet>(
    space: &Space<R>,
    frame: &Frame<R>,
    color: Color,
    candidates: &[u16],
    union: &R,
) -> u16 {
    let (mut best, mut least) = (None, u32::MAX);
    for &number in candidates {
        let (core, refuted) = &frame.cores[usize::from(number)];
        let cost = core.with_guards(space, color).minus(union).count();
        // Without a branch, which would be mispredicted half the time.
        let is_better = refuted.contains(color) & (cost < least);
        (best, least) =
            std::hint::select_unpredictable(is_better, (Some(number), cost), (best, least));
    }
    best.expect("every child is refuted")
}
