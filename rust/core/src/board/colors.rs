//! Colors, sets of them, and tables with an entry for each color.

use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

/// The most colors. A set of them fits one word.
pub const MAX_COLORS: usize = 64;

/// One of a board's colors, which are numbered from 0. It is below [`MAX_COLORS`] by construction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Color(u8);

impl Color {
    #[inline(always)]
    pub fn new(number: u8) -> Option<Self> {
        (usize::from(number) < MAX_COLORS).then_some(Self(number))
    }
}

impl From<Color> for u8 {
    #[inline(always)]
    fn from(color: Color) -> Self {
        color.0
    }
}

impl From<Color> for usize {
    #[inline(always)]
    fn from(color: Color) -> Self {
        color.0.into()
    }
}

/// A set of colors, a bit each. It iterates in rising order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ColorSet(u64);

impl ColorSet {
    pub const EMPTY: Self = Self(0);

    /// The first `count` colors, of which there is at least one.
    #[inline(always)]
    pub fn first(count: usize) -> Self {
        Self(u64::MAX >> (MAX_COLORS - count))
    }

    #[inline(always)]
    pub fn only(color: Color) -> Self {
        Self(1 << usize::from(color))
    }

    /// This set if `condition` holds and the empty one if not, without a branch to mispredict.
    #[inline(always)]
    pub fn when(self, condition: bool) -> Self {
        Self(self.0 * u64::from(condition))
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn contains(self, color: Color) -> bool {
        self.meets(Self::only(color))
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    #[inline(always)]
    pub fn lowest(self) -> Option<Color> {
        (self.0 != 0).then(|| Color(self.0.trailing_zeros() as u8))
    }

    /// Byte `i` has the colors from `8 * i` on.
    #[inline(always)]
    pub fn to_bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }
}

impl BitOr for ColorSet {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for ColorSet {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for ColorSet {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for ColorSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl SubAssign for ColorSet {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl IntoIterator for ColorSet {
    type Item = Color;
    type IntoIter = Colors;

    #[inline(always)]
    fn into_iter(self) -> Colors {
        Colors(self)
    }
}

pub struct Colors(ColorSet);

impl Iterator for Colors {
    type Item = Color;

    #[inline(always)]
    fn next(&mut self) -> Option<Color> {
        let Self(ColorSet(bits)) = self;
        let lowest = ColorSet(*bits).lowest()?;
        // Taking 1 away clears the lowest bit and changes none above it: 10100 & 10011 = 10000.
        *bits &= *bits - 1;
        Some(lowest)
    }
}

impl DoubleEndedIterator for Colors {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Color> {
        let highest = Color(self.0.0.checked_ilog2()? as u8);
        self.0 -= ColorSet::only(highest);
        Some(highest)
    }
}

/// An entry for each of a board's colors.
#[derive(Clone)]
pub struct ByColor<T>(Box<[T]>);

impl<T> ByColor<T> {
    pub fn filled(colors: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self(vec![value; colors].into())
    }

    #[inline(always)]
    pub fn values(&self) -> &[T] {
        &self.0
    }

    /// The colors whose entries pass a test.
    #[inline(always)]
    pub fn colors_where(&self, test: impl Fn(&T) -> bool) -> ColorSet {
        let mut bits = 0;
        // The highest color goes in first, and is shifted up to its place by those that follow.
        for entry in self.0.iter().rev() {
            bits = bits << 1 | u64::from(test(entry));
        }
        ColorSet(bits)
    }
}

impl<T> Index<Color> for ByColor<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, color: Color) -> &T {
        &self.0[usize::from(color)]
    }
}

impl<T> IndexMut<Color> for ByColor<T> {
    #[inline(always)]
    fn index_mut(&mut self, color: Color) -> &mut T {
        &mut self.0[usize::from(color)]
    }
}
