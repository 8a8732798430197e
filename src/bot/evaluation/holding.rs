//! What a player has still to resolve in this round.
//!
//! The net is told this, so it can price a split or a half-played turn without playing it out.

use crate::rules::{Effect, Face, Item, Items, Player, Position, Tile};

/// A player's unused items and open effects, summed up.
#[derive(Clone, Copy, Default)]
pub(crate) struct Holding {
    /// The dice not yet used.
    pub unused: Items,
    /// The dice that `die-twice` could repeat.
    pub repeatable: Items,
    /// Dice that show 0.
    pub zeros: u32,
    /// Crates to tick.
    pub ticks: u32,
    /// Numbers that may go in an adjacent cell of any region.
    pub roaming: u32,
    /// Numbers that may go anywhere.
    pub flying: u32,
    /// How much could be added to a region of the player's choice.
    pub wild: u32,
}

impl Holding {
    /// `each` is told every tile and bonus held, and whether it is begun.
    #[inline(always)]
    pub fn of(position: &Position, player: Player, mut each: impl FnMut(Effect, bool)) -> Self {
        let mut holding = Self::default();
        let moving = position.to_move() == Some(player);
        let Some(roll) = position.roll().filter(|_| moving || player == position.splitter()) else {
            return holding;
        };
        holding.unused = position.hand(player).without(position.used());
        for (item, face) in Item::ALL.into_iter().zip(roll.faces) {
            let held = holding.unused.contains(item);
            holding.zeros += u32::from(held & (face == Face::Zero));
            holding.ticks += u32::from(held & (face == Face::Crate));
        }
        holding.roaming = holding.zeros;
        let tile = holding.unused.contains(Item::Tile).then(|| position.effect_of(Item::Tile));
        if tile.is_some() && roll.tile == Tile::DieTwice {
            holding.repeatable = position.hand(player);
        }
        for open in tile.iter().chain(if moving { position.open_effects() } else { &[] }) {
            let (effect, done) = (open.effect(), open.done() as u32);
            holding.add(effect, done);
            if effect >= Effect::TwoCrates {
                each(effect, done > 0);
            }
        }
        holding
    }

    #[inline(always)]
    fn add(&mut self, effect: Effect, done: u32) {
        let (ticks, roaming, flying, wild) = match effect {
            Effect::Crate | Effect::TwoCrates => (effect.steps().len() as u32 - done, 0, 0, 0),
            Effect::Cream1 => (0, 1, 0, 1),
            Effect::Cream2 => (0, 1, 0, 2),
            Effect::Cream00 => (0, 2 - done, 0, 0),
            Effect::Cream111 => (0, 3 - done, 0, 3 - done),
            Effect::White0 => (0, 0, 1, 0),
            Effect::White3 => (0, 0, 1, 3),
            _ => (0, 0, 0, 0),
        };
        self.ticks += ticks;
        self.roaming += roaming;
        self.flying += flying;
        self.wild += wild;
    }
}
