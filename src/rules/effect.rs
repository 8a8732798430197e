//! Effects as data: every face, tile and bonus is a short list of steps.

use super::{Face, Tile};
use crate::layout::{Bonus, Cell, Region, Sheet};
use crate::named::named;

named! {
    /// What a die face, a tile, a bonus or a crate cell does.
    Effect {
        Zero = "0",
        One = "1",
        Two = "2",
        Three = "3",
        Totem = "totem",
        /// Of the die face, and of writing on a crate cell.
        Crate = "crate",
        TwoCrates = "two-crates",
        TwoTotems = "two-totems",
        DieTwice = "die-twice",
        CupcakeCross = "cupcake-cross",
        Cream1 = "cream-1",
        Cream2 = "cream-2",
        Cream00 = "cream-00",
        Cream111 = "cream-111",
        White0 = "white-0",
        White3 = "white-3",
        TwoCrosses = "two-crosses",
        TwoCupcakes = "two-cupcakes",
        Plus2 = "plus-2",
        Plus3 = "plus-3",
    }
}

/// Where a number may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// In the die's region, with adjacency.
    DieRegion,
    /// In any region, with adjacency.
    Adjacent,
    /// In any free cell.
    Anywhere,
    /// In a cell that touches the effect's first.
    BesideFirst,
}

/// One step of an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Write this number.
    Write(u8, Reach),
    /// Cross out a free cupcake cell.
    CrossCupcake,
    /// Cross out a free cell that has a free neighbour.
    FirstCross,
    /// Cross out a free cell that touches the first. It cannot be skipped.
    SecondCross,
    /// Colour a spot on a leaf that this effect has not coloured.
    Totem,
    /// Tick a crate.
    Crate,
    /// Start the effect of a die of one's own group.
    Copy,
    /// Colour a spot on the die's leaf. It takes no move.
    DieTotem,
    /// Cross off a cupcake on the sheet. It takes no move.
    Cupcake,
    /// Score points. It takes no move.
    Points(u8),
}

impl Effect {
    /// The steps, in order.
    #[inline]
    pub const fn steps(self) -> &'static [Step] {
        use {Reach::*, Step::*};
        match self {
            Self::Zero => &[Write(0, Adjacent)],
            Self::One => &[Write(1, DieRegion)],
            Self::Two => &[Write(2, DieRegion)],
            Self::Three => &[Write(3, DieRegion)],
            Self::Totem => &[DieTotem],
            Self::Crate => &[Crate],
            Self::TwoCrates => &[Crate, Crate],
            Self::TwoTotems => &[Totem, Totem],
            Self::DieTwice => &[Copy],
            Self::CupcakeCross => &[CrossCupcake],
            Self::Cream1 => &[Write(1, Adjacent)],
            Self::Cream2 => &[Write(2, Adjacent)],
            Self::Cream00 => &[Write(0, Adjacent), Write(0, BesideFirst)],
            Self::Cream111 => &[Write(1, Adjacent), Write(1, BesideFirst), Write(1, BesideFirst)],
            Self::White0 => &[Write(0, Anywhere)],
            Self::White3 => &[Write(3, Anywhere)],
            Self::TwoCrosses => &[FirstCross, SecondCross],
            Self::TwoCupcakes => &[Cupcake, Cupcake],
            Self::Plus2 => &[Points(2)],
            Self::Plus3 => &[Points(3)],
        }
    }
}

/// Each face, tile and bonus has the effect of the same name.
macro_rules! effect_of {
    ($source:ident: $($variant:ident)+) => {
        impl From<$source> for Effect {
            #[inline]
            fn from(source: $source) -> Self {
                match source {
                    $($source::$variant => Self::$variant,)+
                }
            }
        }
    };
}
effect_of!(Face: Zero One Two Three Totem Crate);
effect_of!(Tile: TwoCrates TwoTotems DieTwice Cream1 Cream00 White0 TwoCrosses CupcakeCross);
effect_of!(Bonus: TwoTotems Cream1 Cream2 Cream111 White0 White3 TwoCrosses TwoCupcakes Plus2 Plus3);

/// An effect with steps still to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OpenEffect {
    pub(super) effect: Effect,
    pub(super) done: u8,
    /// A die's region, or the leaf that `two-totems` has coloured.
    pub(super) region: Option<Region>,
    /// The cell of the first step, once that is done.
    pub(super) first: Cell,
}

impl OpenEffect {
    #[inline]
    pub(super) const fn new(effect: Effect, region: Option<Region>) -> Self {
        Self { effect, done: 0, region, first: Cell::new(0) }
    }

    /// Which effect it is.
    #[inline]
    pub fn effect(self) -> Effect {
        self.effect
    }

    /// How many of its steps are done.
    #[inline]
    pub fn done(self) -> usize {
        self.done.into()
    }

    /// The step that is due.
    #[inline]
    pub fn step(self) -> Step {
        self.effect.steps()[self.done()]
    }

    /// The region that the step is bound to.
    #[inline]
    pub fn bound_to(self) -> Option<Region> {
        let bound = matches!(self.step(), Step::Write(_, Reach::DieRegion) | Step::DieTotem);
        self.region.filter(|_| bound)
    }

    /// The cell that the step must touch.
    #[inline]
    pub fn beside(self) -> Option<Cell> {
        matches!(self.step(), Step::Write(_, Reach::BesideFirst) | Step::SecondCross).then_some(self.first)
    }
}

/// The open effects, innermost last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Stack {
    len: u8,
    // The deepest nest is an item, every group's bonus, and the tick of a crate cell.
    open: [OpenEffect; Sheet::MAX_GROUPS + 2],
}

impl Stack {
    // Unused places hold this, so that equal positions compare equal.
    const VACANT: OpenEffect = OpenEffect::new(Effect::Zero, None);
    pub const EMPTY: Self = Self { len: 0, open: [Self::VACANT; Sheet::MAX_GROUPS + 2] };

    #[inline]
    pub fn as_slice(&self) -> &[OpenEffect] {
        &self.open[..self.len.into()]
    }

    #[inline]
    pub fn push(&mut self, effect: OpenEffect) {
        self.open[usize::from(self.len)] = effect;
        self.len += 1;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<OpenEffect> {
        self.len = self.len.checked_sub(1)?;
        Some(std::mem::replace(&mut self.open[usize::from(self.len)], Self::VACANT))
    }
}
