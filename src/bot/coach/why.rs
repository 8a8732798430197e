//! Says what a turn achieves, in terms that a player would use.

use crate::bot::evaluation::territory::Surveyor;
use crate::layout::{Bonus, Layout, Region};
use crate::rules::{Phase, Player, Position, Usable};
use serde::Serialize;

/// One reason for a play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(missing_docs, reason = "the fields are named for what they hold")]
pub enum Why {
    /// Takes the lead in a region, whose leaf is worth this to the player.
    TakesLead { region: Region, worth: u8 },
    /// Ties a region, whose leaf was worth this to the opponent.
    BreaksLead { region: Region, worth: u8 },
    /// Makes a lead safer.
    ExtendsLead { region: Region },
    /// Comes nearer to the opponent's sum.
    ClosesGap { region: Region },
    /// Colours a leaf.
    Leaf { region: Region },
    /// Scores on the track.
    Points { points: u8 },
    /// Completes a group of crates.
    Bonus { bonus: Bonus },
    /// Ticks crates towards a bonus.
    Crates { count: u8 },
    /// Takes this many cells out of the opponent's reach.
    Walls { cells: u8 },
    /// Opens this many cells to the player.
    Room { cells: u8 },
    /// Makes this round the last.
    EndsGame,
    /// The opponent cannot use this many of their items.
    Unusable { count: u8 },
    /// The halves of a split are worth about the same.
    Even,
    /// There is nothing to gain.
    Nothing,
}

/// Reasons, kept in order of their rough worth in tenths of a point.
#[derive(Default)]
pub(super) struct Reasons(Vec<(u32, Why)>);

impl Reasons {
    /// Adds a reason, unless it is worth nothing.
    pub fn add(&mut self, worth: u32, why: Why) {
        if worth > 0 {
            self.0.insert(self.0.partition_point(|kept| kept.0 >= worth), (worth, why));
        }
    }

    /// The most important first; never none.
    pub fn list(&self) -> Vec<Why> {
        if self.0.is_empty() { vec![Why::Nothing] } else { self.0.iter().map(|kept| kept.1).collect() }
    }

    /// What `player` gained in a turn that led from `before` to `after`.
    pub fn of_turn(
        layout: &Layout,
        surveyor: &Surveyor,
        player: Player,
        before: &Position,
        after: &Position,
    ) -> Self {
        let mut reasons = Self::default();
        for region in Region::ALL {
            reasons.add_region(region, player, before, after);
        }
        // Once the end is certain, nothing that only pays in later rounds is a reason.
        let goes_on = after.endings(layout).next().is_none();
        reasons.add_sheet(layout, player, before, after, goes_on);

        let ([own, other], [own_now, other_now]) =
            (surveyor.survey(before, player), surveyor.survey(after, player));
        let cells = ((other.open & after.free()) - other_now.open).len() as u8;
        reasons.add(3 * u32::from(cells) * u32::from(goes_on), Why::Walls { cells });
        let cells = (own_now.open - own.open).len().max((own_now.adjacent - own.adjacent).len()) as u8;
        reasons.add(u32::from(cells).min(15) * u32::from(goes_on), Why::Room { cells });

        if !goes_on && before.endings(layout).next().is_none() {
            reasons
                .add(if after.score(player) > after.score(player.other()) { 100 } else { 1 }, Why::EndsGame);
        }
        reasons.add_unusable(layout, player.other(), Some(before), after);
        reasons
    }

    /// Counts the items that `opponent`, if about to resolve them, cannot start, but could `before`.
    pub fn add_unusable(
        &mut self,
        layout: &Layout,
        opponent: Player,
        before: Option<&Position>,
        position: &Position,
    ) {
        if position.phase() == Phase::Resolve && position.to_move() == Some(opponent) {
            let blocked = |at: &Position, item| at.usable(layout, opponent, item) == Usable::No;
            let unusable = |&item: &_| blocked(position, item) && !before.is_some_and(|at| blocked(at, item));
            let count = position.hand(opponent).iter().filter(unusable).count() as u8;
            self.add(12 * u32::from(count), Why::Unusable { count });
        }
    }

    fn add_region(&mut self, region: Region, player: Player, before: &Position, after: &Position) {
        let lead =
            |at: &Position| i32::from(at.sum(region, player)) - i32::from(at.sum(region, player.other()));
        let (was, is) = (lead(before), lead(after));
        let (own, other) = (after.spots(region, player), after.spots(region, player.other()));
        let denied = if was < 0 { 10 * u32::from(other) } else { 0 };
        match is {
            _ if is == was => {}
            ..0 => self.add(6, Why::ClosesGap { region }),
            0 => self.add(denied, Why::BreaksLead { region, worth: other }),
            _ if was > 0 => self.add(8, Why::ExtendsLead { region }),
            _ => self.add(10 * u32::from(own) + denied, Why::TakesLead { region, worth: own }),
        }
        let coloured = u32::from(own - before.spots(region, player));
        self.add(coloured * if is > 0 { 10 } else { 4 }, Why::Leaf { region });
    }

    fn add_sheet(
        &mut self,
        layout: &Layout,
        player: Player,
        before: &Position,
        after: &Position,
        goes_on: bool,
    ) {
        let (was, is) = (before.sheet(player), after.sheet(player));
        let points = is.points - was.points;
        self.add(12 * u32::from(points), Why::Points { points });
        let mut count = 0;
        for (at, group) in layout.sheet.crate_groups().iter().enumerate() {
            let ticked = is.crates[at] - was.crates[at];
            if ticked > 0 && is.crates[at] == group.crates {
                self.add(18, Why::Bonus { bonus: group.bonus });
            } else {
                count += ticked;
            }
        }
        self.add(7 * u32::from(count) * u32::from(goes_on), Why::Crates { count });
    }
}
