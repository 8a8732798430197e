//! What a player has in one position and lacks in another.

use super::lines::{Coach, Line};
use super::why::{CellName, Reasons, Why};
use crate::layout::{Bonus, Cells, Layout, Region};
use crate::rules::{Effect, Group, Move, Phase, Player, Position, Step, Usable};

/// Groups whose winning chances differ by less than this are called even.
const EVEN: f32 = 0.04;

/// Two positions, seen by one player.
#[derive(Clone, Copy)]
pub(super) struct Gains<'a> {
    pub coach: &'a Coach<'a>,
    pub player: Player,
    /// The baseline.
    pub from: &'a Position,
    pub to: &'a Position,
}

impl Gains<'_> {
    pub fn reasons(self) -> Reasons {
        let Self { coach, player, from, to } = self;
        let mut reasons = Reasons::default();
        for region in Region::ALL {
            self.add_region(&mut reasons, region);
        }
        let points = |at| cupcake_points(coach.layout, at, player);
        reasons.count(points(to).saturating_sub(points(from)), 12, |points| Why::Points { points });
        for bonus in self.bonuses() {
            reasons.add(18 + 6 * plain_points(bonus) as u32, Why::Bonus { bonus });
        }
        // Once the end is certain, nothing that only pays in later rounds is a reason.
        if !is_last(coach.layout, to) {
            let ticks = |at: &Position| usize::from(at.sheet(player).crates.iter().sum::<u8>());
            let count = ticks(to).saturating_sub(ticks(from));
            reasons.add((7 * count as u32).min(17), Why::Crates { count: count as u8 });
            self.add_sheet(&mut reasons);
            self.add_reach(&mut reasons);
            self.add_space(&mut reasons);
        } else if !is_last(coach.layout, from) {
            reasons.add(if to.margin(player) > 0 { 100 } else { 1 }, Why::EndsGame);
        }
        let stuck = |at| unusable(coach.layout, at, player.other());
        let more = stuck(to).saturating_sub(stuck(from)) as u32;
        reasons.add(12 * more, Why::Unusable { count: stuck(to) as u8 });
        self.add_outcome(&mut reasons);
        reasons
    }

    /// The bonuses that the player has earned more often.
    pub fn bonuses(self) -> impl Iterator<Item = Bonus> {
        let times =
            move |at, bonus| earned(self.coach.layout, at, self.player).filter(|&it| it == bonus).count();
        Bonus::ALL.into_iter().filter(move |&bonus| times(self.to, bonus) > times(self.from, bonus))
    }

    fn add_region(self, reasons: &mut Reasons, region: Region) {
        let Self { player, from, to, .. } = self;
        let (was, is) = (lead(from, region, player), lead(to, region, player));
        let (own, other) = (to.spots(region, player), to.spots(region, player.other()));
        let denied = if was < 0 { 10 * u32::from(other) } else { 0 };
        let open = u32::from(to.phase() != Phase::Over);
        match is {
            _ if is <= was => {}
            ..0 => reasons.add(6 * open, Why::ClosesGap { region }),
            0 => reasons.add(denied, Why::BreaksLead { region, worth: other }),
            _ if was > 0 => reasons.add(8 * open, Why::ExtendsLead { region }),
            _ => reasons.add(10 * u32::from(own) + denied, Why::TakesLead { region, worth: own }),
        }
        let coloured = u32::from(own.saturating_sub(from.spots(region, player)));
        reasons.add(coloured * if is > 0 { 10 } else { 4 * open }, Why::Leaf { region });
    }

    fn add_sheet(self, reasons: &mut Reasons) {
        let (was, is) = (self.from.sheet(self.player), self.to.sheet(self.player));
        reasons.add(24 * u32::from(is.anthills > was.anthills), Why::SavesAnthill);
        let groups = self.coach.layout.sheet.crate_groups().iter().enumerate();
        let nearer =
            groups.filter(|&(at, group)| was.crates[at] < is.crates[at] && is.crates[at] < group.crates);
        if let Some((_, group)) = nearer.min_by_key(|&(at, group)| group.crates - is.crates[at]) {
            reasons.add(5, Why::Towards { bonus: group.bonus });
        }
    }

    /// What the place of the marks keeps in reach, or out of the opponent's.
    fn add_reach(self, reasons: &mut Reasons) {
        let Self { coach, player, from, to } = self;
        let (map, opponent) = (&coach.layout.map, player.other());
        let cupcake =
            |cells: Cells| (cells & map.cupcakes()).iter().next().map(|cell| CellName::of(map, cell));
        if let Some(cell) = cupcake((to.adjacent(player) & from.free()) - from.adjacent(player)) {
            reasons.add(9, Why::Reaches { cell });
        }
        let written = to.numbers(player) | to.numbers(opponent);
        if let Some(cell) = cupcake(from.adjacent(opponent) - to.adjacent(opponent) - written) {
            reasons.add(9, Why::Guards { cell });
        }
        for region in Region::ALL {
            let touches = |at: &Position, player| !(at.adjacent(player) & map.region(region)).is_empty();
            reasons.add(7 * u32::from(touches(to, player) && !touches(from, player)), Why::Enters { region });
            reasons.add(
                7 * u32::from(touches(from, opponent) && !touches(to, opponent)),
                Why::ShutsOut { region },
            );
        }
    }

    fn add_space(self, reasons: &mut Reasons) {
        let Self { coach, player, from, to } = self;
        // Before both colonies have started, all of the map would be one's ground.
        if Player::ALL.into_iter().all(|either| !from.numbers(either).is_empty()) {
            let ground = |at| coach.search.judge.describer.surveyor.survey(at, player)[0].owned.len();
            let cells = ground(to).saturating_sub(ground(from));
            reasons.add((2 * cells as u32).min(44), Why::Ground { cells: cells as u8 });
        }
        let reach = |at| {
            (coach.search.judge.describer.surveyor.survey(at, player)[1].open & from.free() & to.free()).len()
        };
        let cells = reach(from).saturating_sub(reach(to));
        reasons.add((3 * cells as u32).min(40), Why::Walls { cells: cells as u8 });
        let cells = to.adjacent(player).len().saturating_sub(from.adjacent(player).len());
        reasons.count(cells, 1, |cells| Why::Room { cells });
    }
}

impl Coach<'_> {
    /// What the play that starts a line achieves. For a split, this is what the whole round changes.
    pub(super) fn achievements(&mut self, position: &Position, player: Player, line: &Line) -> Vec<Why> {
        if position.phase() != Phase::Split {
            let to = &self.after(position, line.play());
            return Gains { coach: self, player, from: position, to }.reasons().list();
        }
        let offered = self.after(position, line.play());
        self.decide(&offered);
        let [tile, rest] =
            [Group::Tile, Group::Rest].map(|group| self.line(&offered, &[Move::Take(group)]).red);
        let to = &self.after(position, &line.moves);
        let mut reasons = Gains { coach: self, player, from: position, to }.reasons();
        let stuck = unusable(self.layout, &self.after(position, &line.moves[..2]), player.other());
        reasons.count(stuck, 12, |count| Why::Unusable { count });
        // In a decided game any two groups give the same chance.
        if (tile - rest).abs() < EVEN && (0.1..0.9).contains(&tile) {
            reasons.add(15, Why::Even);
        }
        reasons.list()
    }
}

/// A player's sum in a region, less the opponent's.
pub(super) fn lead(position: &Position, region: Region, player: Player) -> i32 {
    i32::from(position.sum(region, player)) - i32::from(position.sum(region, player.other()))
}

/// Whether the round that led here, or is under way, is the last.
pub(super) fn is_last(layout: &Layout, position: &Position) -> bool {
    position.phase() != Phase::Roll && position.endings(layout).next().is_some()
}

/// What a bonus scores if it does nothing else.
pub(super) fn plain_points(bonus: Bonus) -> usize {
    if let [Step::Points(points)] = Effect::from(bonus).steps() { usize::from(*points) } else { 0 }
}

fn earned(layout: &Layout, position: &Position, player: Player) -> impl Iterator<Item = Bonus> {
    let groups = layout.sheet.crate_groups().iter().zip(position.sheet(player).crates);
    groups.filter(|(group, ticked)| group.crates == *ticked).map(|(group, _)| group.bonus)
}

fn cupcake_points(layout: &Layout, position: &Position, player: Player) -> usize {
    let crossed = &layout.sheet.cupcake_points()[..position.sheet(player).cupcakes.into()];
    crossed.iter().map(|&points| usize::from(points)).sum()
}

/// How many items a player holds for a turn still to come, and could not start as things stand.
fn unusable(layout: &Layout, position: &Position, player: Player) -> usize {
    let to_come = position.to_move() == Some(player) || position.splitter() == player;
    let items = position.hand(player).without(position.used()).iter();
    items.filter(|&item| to_come && position.usable(layout, player, item) == Usable::No).count()
}
