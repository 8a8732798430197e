//! Events as a client reads them.

use super::view::ResultView;
use crate::Game;
use crate::layout::{Bonus, Region};
use crate::rules::{Cause, Effect, Event, Face, Forfeit, Group, Item, Items, Move, Player, Tile};
use serde::Serialize;

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GameEvent {
    Roll { player: Player, round: u8, faces: [Face; 6], tile: Tile },
    Split { player: Player, with_tile: Items, rest: Items },
    Take { player: Player, take: Group, items: Items },
    Use { player: Player, item: Item, effect: Effect },
    Copy { player: Player, item: Region, effect: Effect },
    Write { player: Player, cell: String, region: Region, value: u8, anthill: bool },
    Cross { player: Player, cell: String, region: Region },
    Totem { player: Player, region: Region },
    Crate { player: Player, group: u8 },
    Bonus { player: Player, group: u8, bonus: Bonus },
    Cupcake { player: Player, points: u8 },
    Points { player: Player, points: u8 },
    Skip { player: Player, effect: Effect },
    Blocked { player: Player, effect: Effect },
    End { player: Player, unused: Items },
    Resign { player: Player },
    Timeout { player: Player },
    Over { player: Player, result: ResultView },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PlayedMove {
    text: String,
    kind: &'static str,
    player: Option<Player>,
    events: Vec<GameEvent>,
    ends_action: bool,
    ends_turn: bool,
    forced: bool,
}

pub fn played(game: &Game, index: usize) -> PlayedMove {
    let events = of_move(game, index);
    if let Some(forfeit) = forfeit_at(game, index) {
        let (text, kind, player) = (forfeit.text(), forfeit.cause.name(), Some(forfeit.player));
        return PlayedMove { text, kind, player, events, ends_action: true, ends_turn: false, forced: false };
    }
    let play = game.moves()[index];
    PlayedMove {
        text: play.text(&game.layout().map),
        kind: play.verb().name(),
        player: game.positions()[index].to_move(),
        events,
        ends_action: play.ends_action(&game.positions()[index + 1]),
        ends_turn: play.ends_turn(),
        forced: play == Move::End && game.positions()[index].is_used_up(game.layout()),
    }
}

fn forfeit_at(game: &Game, index: usize) -> Option<Forfeit> {
    game.forfeit().filter(|_| index == game.moves().len())
}

pub fn of_move(game: &Game, index: usize) -> Vec<GameEvent> {
    use GameEvent as Out;
    let (map, before) = (&game.layout().map, &game.positions()[index]);
    let forfeit = forfeit_at(game, index);
    let Some(player) = forfeit.map(|forfeit| forfeit.player).or(before.to_move()) else { return Vec::new() };
    let describe = |event| match event {
        Event::Roll(roll) => Out::Roll { player, round: before.round(), faces: roll.faces, tile: roll.tile },
        Event::Split(with_tile) => Out::Split { player, with_tile, rest: Items::ALL.without(with_tile) },
        Event::Take { group, items } => Out::Take { player, take: group, items },
        Event::Use { item, effect } => Out::Use { player, item, effect },
        Event::Copy { die, effect } => Out::Copy { player, item: die, effect },
        Event::Write { cell, value, anthill } => {
            Out::Write { player, cell: map.cell_name(cell), region: map.printed(cell).region, value, anthill }
        }
        Event::Cross(cell) => {
            Out::Cross { player, cell: map.cell_name(cell), region: map.printed(cell).region }
        }
        Event::Totem(region) => Out::Totem { player, region },
        Event::Crate(group) => Out::Crate { player, group: group + 1 },
        Event::Bonus { group, bonus } => Out::Bonus { player, group: group + 1, bonus },
        Event::Cupcake(points) => Out::Cupcake { player, points },
        Event::Points(points) => Out::Points { player, points },
        Event::Skip(effect) => Out::Skip { player, effect },
        Event::Blocked(effect) => Out::Blocked { player, effect },
        Event::End(unused) => Out::End { player, unused },
        Event::Over(outcome) => Out::Over { player, result: outcome.into() },
    };
    let cause = forfeit.map(|forfeit| match forfeit.cause {
        Cause::Resign => Out::Resign { player },
        Cause::Timeout => Out::Timeout { player },
    });
    cause.into_iter().chain(game.events(index).into_iter().map(describe)).collect()
}
