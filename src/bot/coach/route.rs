//! Finds a way to the position that a hint leads to, whatever order its steps are made in.

use crate::layout::{Layout, Region};
use crate::rules::{Group, Items, Move, Phase, Player, Position};
use std::collections::HashSet;

/// The most dead ends that are tried. Only long chains of bonuses come near it.
const DEAD_ENDS: usize = 5_000;

/// The moves still needed to get from `now` to where `wanted` leads from `start`, as near to the
/// order of `wanted` as can be. There are none if it is reached, and it is `None` if it cannot be.
///
/// `wanted` must be legal, and be a split or end with `end`. `played` led from `start` to `now`.
pub fn route(layout: &Layout, start: &Position, wanted: &[Move], played: &[Move]) -> Option<Vec<Move>> {
    let after = |moves| start.after(layout, moves);
    let mut finder = Finder { layout, player: start.to_move()?, goal: after(wanted), dead: HashSet::new() };
    let left = played.iter().fold(wanted.to_vec(), |left, &play| without(&left, play));
    let mut moves = finder.backwards(&after(played), &left, true)?;
    moves.reverse();
    Some(moves)
}

fn without(moves: &[Move], play: Move) -> Vec<Move> {
    let mut left = moves.to_vec();
    if let Some(at) = left.iter().position(|&other| other == play) {
        left.remove(at);
    }
    left
}

/// Whether the game would go on from both alike. It does not matter which die wrote a 0, nor which
/// of two crates is in a group.
pub(super) fn alike(one: &Position, other: &Position) -> bool {
    let to_play = |at: &Position| {
        let items = match at.phase() {
            Phase::Choose => at.group(Group::Tile),
            _ => at.to_move().map_or(Items::NONE, |player| at.hand(player).without(at.used())),
        };
        let effects = items.iter().map(|item| at.effect_of(item));
        let mut effects: Vec<_> = effects.map(|open| (open.effect(), open.bound_to())).collect();
        effects.sort_unstable();
        (at.round(), at.phase(), at.to_move(), effects)
    };
    one.free() == other.free()
        && Player::ALL.into_iter().all(|player| leads_to(one, other, player) && leads_to(other, one, player))
        && one.open_effects() == other.open_effects()
        && to_play(one) == to_play(other)
}

/// Whether all that a player has marked in `now` is marked in `goal` too.
fn leads_to(now: &Position, goal: &Position, player: Player) -> bool {
    let (sheet, wanted) = (now.sheet(player), goal.sheet(player));
    (goal.free() - now.free()).is_empty()
        && sheet.anthills >= wanted.anthills
        && sheet.crates.iter().zip(wanted.crates).all(|(&ticked, wanted)| ticked <= wanted)
        && Region::ALL.into_iter().all(|region| now.spots(region, player) <= goal.spots(region, player))
        && now.numbers(player).iter().all(|cell| now.mark(cell) == goal.mark(cell))
}

struct Finder<'a> {
    layout: &'a Layout,
    player: Player,
    goal: Position,
    dead: HashSet<Position>,
}

impl Finder<'_> {
    /// The moves from `now` to the goal, last first. Those of `left` are tried first. No item is
    /// started only to be skipped.
    fn backwards(&mut self, now: &Position, left: &[Move], may_skip: bool) -> Option<Vec<Move>> {
        if alike(now, &self.goal) {
            return Some(Vec::new());
        }
        let open = now.to_move() == Some(self.player) && leads_to(now, &self.goal, self.player);
        if !open || self.dead.len() >= DEAD_ENDS || !self.dead.insert(*now) {
            return None;
        }
        let legal = now.legal_moves(self.layout);
        let others = legal.iter().filter(|play| !left.contains(play));
        let tried = left.iter().copied().filter(|&play| legal.contains(play)).chain(others);
        tried.filter(|&play| may_skip || play != Move::Skip).find_map(|play| {
            let next = now.after(self.layout, &[play]);
            let mut moves = self.backwards(&next, &without(left, play), play.ends_action(&next))?;
            moves.push(play);
            Some(moves)
        })
    }
}
