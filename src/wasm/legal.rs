//! Legal moves with their parts, so that no client parses the text.

use super::view::EffectView;
use crate::layout::{Layout, Region};
use crate::rules::{Group, Item, Items, Move, Phase, Position};
use serde::Serialize;

#[derive(Default, Serialize)]
pub struct LegalMove {
    text: String,
    kind: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Items>,
    #[serde(skip_serializing_if = "Option::is_none")]
    take: Option<Group>,
    #[serde(skip_serializing_if = "Option::is_none")]
    item: Option<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    region: Option<Region>,
    #[serde(skip_serializing_if = "Option::is_none")]
    group: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    opens: Option<EffectView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<Vec<LegalMove>>,
}

pub fn list(layout: &Layout, position: &Position) -> Vec<LegalMove> {
    if position.phase() == Phase::Roll {
        return vec![LegalMove { text: "roll".into(), kind: "roll", ..LegalMove::default() }];
    }
    position.legal_moves(layout).iter().map(|play| describe(layout, position, play)).collect()
}

fn describe(layout: &Layout, position: &Position, play: Move) -> LegalMove {
    let mut legal = LegalMove {
        text: play.text(&layout.map),
        kind: play.verb().name(),
        cell: play.cell().map(|cell| layout.map.cell_name(cell)),
        ..LegalMove::default()
    };
    match play {
        Move::Split(dice) => legal.dice = Some(dice),
        Move::Take(group) => legal.take = Some(group),
        Move::Use(item) => legal.item = Some(item),
        Move::Copy(die) => legal.item = Some(Item::die(die)),
        Move::Totem(leaf) => legal.region = Some(leaf),
        Move::Crate(group) => legal.group = Some(group + 1),
        _ => {}
    }
    if legal.item.is_some() {
        let mut after = *position;
        after.play_unchecked(layout, play);
        legal.opens = EffectView::innermost(layout, &after);
        legal.next = legal.opens.is_some().then(|| list(layout, &after));
    }
    legal
}
