//! A position as a client draws it.

use super::view_cells::{CellView, cells};
use crate::Game;
use crate::game::Names;
use crate::layout::{Layout, Region, Sheet};
use crate::rules::{
    Effect, Ending, Group, Item, Move, Outcome, Phase, Player, Position, Rules, Step, Tile, Usable,
};
use serde::Serialize;

#[derive(Serialize)]
pub struct ByPlayer<T> {
    red: T,
    blue: T,
}

impl<T> ByPlayer<T> {
    pub fn new(of: impl Fn(Player) -> T) -> Self {
        Self { red: of(Player::Red), blue: of(Player::Blue) }
    }
}

struct ByRegion<T>([T; 6]);

impl<T: Serialize> Serialize for ByRegion<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;
        let mut object = serializer.serialize_struct("ByRegion", 6)?;
        for (name, value) in Region::NAMES.into_iter().zip(&self.0) {
            object.serialize_field(name, value)?;
        }
        object.end()
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    round: u8,
    phase: Phase,
    to_move: Option<Player>,
    cells: Vec<CellView>,
    leaves: ByRegion<ByPlayer<u8>>,
    sheets: ByPlayer<SheetView<'a>>,
    score: ByPlayer<u16>,
    result: Option<ResultView>,
    moves: usize,
    splitter: Player,
    names: &'a Names,
    rules: Rules,
    sheet: &'a Sheet,
    items: Vec<ItemView>,
    effect: Option<EffectView>,
    regions: ByRegion<RegionView>,
    free_cupcakes: usize,
    endings: Vec<Ending>,
    tiles_to_come: Vec<Tile>,
    turn_started: usize,
    last_turn_started: usize,
    used_up: bool,
}

#[derive(Serialize)]
struct SheetView<'a> {
    points: u8,
    anthills: u8,
    cupcakes: u8,
    crates: &'a [u8],
}

#[derive(Serialize)]
pub struct ResultView {
    winner: Option<Player>,
    reasons: Vec<&'static str>,
}

impl From<Outcome> for ResultView {
    fn from(outcome: Outcome) -> Self {
        let forfeit = outcome.forfeit().map(|forfeit| forfeit.cause.reason());
        Self { winner: outcome.winner, reasons: outcome.reasons().map(Ending::name).chain(forfeit).collect() }
    }
}

#[derive(Serialize)]
struct ItemView {
    name: Item,
    effect: Effect,
    region: Option<Region>,
    group: Option<Group>,
    holder: Option<Player>,
    used: bool,
    usable: ByPlayer<Usable>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RegionView {
    sums: ByPlayer<u8>,
    leader: Option<Player>,
    worth: u8,
    free_cells: usize,
    white_spots: u8,
}

#[derive(Serialize)]
pub struct EffectView {
    name: Effect,
    step: &'static str,
    done: usize,
    steps: usize,
    value: Option<u8>,
    region: Option<Region>,
    beside: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    bonus: bool,
}

impl EffectView {
    pub fn innermost(layout: &Layout, position: &Position) -> Option<Self> {
        let open = position.open_effects().last()?;
        let (step, value) = match open.step() {
            Step::Write(value, _) => ("write", Some(value)),
            Step::CrossCupcake | Step::FirstCross | Step::SecondCross => ("cross", None),
            Step::Totem => ("totem", None),
            Step::Crate => ("crate", None),
            Step::Copy => ("copy", None),
            Step::DieTotem | Step::Cupcake | Step::Points(_) => return None,
        };
        Some(Self {
            name: open.effect(),
            step,
            done: open.done(),
            steps: open.effect().steps().len(),
            value,
            region: open.bound_to(),
            beside: open.beside().map(|cell| layout.map.cell_name(cell)),
            bonus: false,
        })
    }
}

/// The view after that many of the game's moves.
pub fn at(game: &Game, moves: usize) -> View<'_> {
    let (layout, position) = (game.layout(), &game.positions()[moves]);
    let played = &game.moves()[..moves.min(game.moves().len())];
    let after_last_end =
        |moves: &[Move]| moves.iter().rposition(|&play| play == Move::End).map_or(0, |end| end + 1);
    let turn_started = after_last_end(played);
    View {
        round: position.round(),
        phase: position.phase(),
        to_move: position.to_move(),
        cells: cells(layout, position, played),
        leaves: ByRegion(Region::ALL.map(|region| ByPlayer::new(|player| position.spots(region, player)))),
        sheets: ByPlayer::new(|player| {
            let sheet = position.sheet(player);
            let crates = &sheet.crates[..layout.sheet.crate_groups().len()];
            SheetView { points: sheet.points, anthills: sheet.anthills, cupcakes: sheet.cupcakes, crates }
        }),
        score: ByPlayer::new(|player| position.score(player)),
        result: position.outcome(layout).map(ResultView::from),
        moves,
        splitter: position.splitter(),
        names: &game.setup().names,
        rules: position.rules(),
        sheet: &layout.sheet,
        items: position
            .roll()
            .map_or(Vec::new(), |_| Item::ALL.map(|name| item(layout, position, name)).into()),
        effect: EffectView::innermost(layout, position)
            .map(|effect| EffectView { bonus: game.bonus_is_open(moves), ..effect }),
        regions: ByRegion(Region::ALL.map(|name| region(layout, position, name))),
        free_cupcakes: (position.free() & layout.map.cupcakes()).len(),
        endings: position.endings(layout).collect(),
        tiles_to_come: position.next_tiles().collect(),
        turn_started,
        last_turn_started: after_last_end(&played[..turn_started.saturating_sub(1)]),
        used_up: position.is_used_up(layout),
    }
}

fn item(layout: &Layout, position: &Position, name: Item) -> ItemView {
    let effect = position.effect_of(name);
    ItemView {
        name,
        effect: effect.effect(),
        region: effect.bound_to(),
        group: Group::ALL.into_iter().find(|&group| position.group(group).contains(name)),
        holder: Player::ALL.into_iter().find(|&player| position.hand(player).contains(name)),
        used: position.used().contains(name),
        usable: ByPlayer::new(|player| position.usable(layout, player, name)),
    }
}

fn region(layout: &Layout, position: &Position, name: Region) -> RegionView {
    let leader = position.leader(name);
    RegionView {
        sums: ByPlayer::new(|player| position.sum(name, player)),
        leader,
        worth: leader.map_or(0, |player| position.spots(name, player)),
        free_cells: (position.free() & layout.map.region(name)).len(),
        white_spots: position.white_spots(name),
    }
}
