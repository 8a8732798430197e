//! An evaluation by rules of thumb: that of levels 1 to 4.

use crate::layout::{Bonus, Layout, Region};
use crate::rules::{Effect, Player, Position};

/// What each thing is thought to be worth.
#[derive(Clone, Copy, Debug)]
pub struct Heuristic {
    /// A point on the track.
    pub point: f32,
    /// The lead at which a region counts as three quarters won.
    pub safe_lead: f32,
    /// Spots that a leaf is expected to gain yet.
    pub growth: f32,
    /// A free cell next to the colony.
    pub adjacent: f32,
    /// Touching a region at all, as a lead there.
    pub foothold: f32,
    /// A cupcake next to the colony.
    pub cupcake: f32,
    /// An unspent anthill.
    pub anthill: f32,
    /// The share of a bonus that is counted before it is earned.
    pub promise: f32,
}

impl Heuristic {
    /// The best weights that `cargo tools tune` found.
    pub const TUNED: Self = Self {
        point: 2.04,
        safe_lead: 2.83,
        growth: 3.16,
        adjacent: 0.23,
        foothold: 1.07,
        cupcake: 0.45,
        anthill: 3.83,
        promise: 0.88,
    };

    /// A beginner's view: today's score, with little thought for room to grow.
    pub const SHORT_SIGHTED: Self =
        Self { safe_lead: 1.5, adjacent: 0.03, foothold: 0.0, cupcake: 0.1, anthill: 1.5, ..Self::TUNED };

    /// How far `player` seems to be ahead.
    pub fn margin(&self, layout: &Layout, position: &Position, player: Player) -> f32 {
        let players = [player, player.other()];
        let mut margin = self.assets(layout, position, player) - self.assets(layout, position, players[1]);
        for region in Region::ALL {
            let [own, other] = players.map(|player| {
                let touches = !(position.adjacent(player) & layout.map.region(region)).is_empty();
                f32::from(position.sum(region, player)) + f32::from(touches) * self.foothold
            });
            let share = 0.5 + 0.5 * (own - other) / ((own - other).abs() + self.safe_lead);
            let [won, lost] = players.map(|player| f32::from(position.spots(region, player)) + self.growth);
            margin += share * won - (1.0 - share) * lost;
        }
        margin
    }

    fn assets(&self, layout: &Layout, position: &Position, player: Player) -> f32 {
        let (sheet, adjacent) = (position.sheet(player), position.adjacent(player));
        let mut assets = self.point * f32::from(sheet.points)
            + self.anthill * f32::from(sheet.anthills)
            + self.adjacent * adjacent.len() as f32
            + self.cupcake * (adjacent & layout.map.cupcakes()).len() as f32;
        for (group, ticked) in layout.sheet.crate_groups().iter().zip(sheet.crates) {
            // A full group's bonus shows on the map or the track instead.
            let share = f32::from(ticked % group.crates) / f32::from(group.crates);
            assets += self.promise * share * (0.5 + 0.5 * share) * worth(group.bonus);
        }
        if position.to_move() == Some(player) {
            for open in position.open_effects().iter().filter(|open| open.done() == 0) {
                let bonus = Bonus::ALL.into_iter().find(|&bonus| Effect::from(bonus) == open.effect());
                assets += bonus.map_or(0.5, worth);
            }
        }
        assets
    }
}

fn worth(bonus: Bonus) -> f32 {
    match bonus {
        Bonus::TwoCrosses => 1.0,
        Bonus::TwoTotems | Bonus::Cream1 | Bonus::Plus2 => 2.0,
        Bonus::Cream2 | Bonus::White0 | Bonus::Plus3 => 3.0,
        Bonus::Cream111 | Bonus::White3 | Bonus::TwoCupcakes => 4.0,
    }
}
