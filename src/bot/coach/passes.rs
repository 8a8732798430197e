//! Says why a turn gives something up.

use super::gains::is_last;
use crate::layout::Layout;
use crate::named::named;
use crate::rules::{Effect, Item, Move, Moves, Position, Usable};
use serde::Serialize;

named! {
    /// Why something is given up.
    Because {
        /// It cannot be started.
        Unusable = "unusable",
        /// It would take an anthill.
        Anthill = "anthill",
        /// Every way to use it makes this round the last.
        EndsGame = "endsGame",
        /// The search found no use that raises the winning chance.
        NoGain = "noGain",
    }
}

/// An item left unused at `end`, or an effect given up by `skip`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pass {
    /// The item; none for a `skip`.
    pub item: Option<Item>,
    /// What it would do.
    pub effect: Effect,
    /// Why it is given up.
    pub because: Because,
}

/// All that some legal moves give up, in order.
pub(super) fn passes(layout: &Layout, position: &Position, moves: &[Move]) -> Vec<Pass> {
    let (mut at, mut passes) = (*position, Vec::new());
    for &play in moves {
        match (play, at.to_move(), at.open_effects().last()) {
            (Move::Skip, _, Some(open)) => {
                let because = match at.legal_moves(layout) {
                    Moves::Write { cells, .. } if cells.is_empty() => Because::Anthill,
                    _ => unwanted(layout, &at, &at),
                };
                passes.push(Pass { item: None, effect: open.effect(), because });
            }
            (Move::End, Some(player), _) => {
                for item in at.hand(player).without(at.used()).iter() {
                    let because = match at.usable(layout, player, item) {
                        Usable::No => Because::Unusable,
                        Usable::Anthill => Because::Anthill,
                        Usable::Freely => unwanted(layout, &at, &at.after(layout, &[Move::Use(item)])),
                    };
                    passes.push(Pass { item: Some(item), effect: at.effect_of(item).effect(), because });
                }
            }
            _ => {}
        }
        at.play_unchecked(layout, play);
    }
    passes
}

/// Why an effect that costs nothing is not wanted. It is open in `started`, or has just acted.
fn unwanted(layout: &Layout, before: &Position, started: &Position) -> Because {
    let mut steps = started.legal_moves(layout).iter().filter(|&play| play != Move::Skip);
    let ends = match started.open_effects() {
        [] => is_last(layout, started),
        _ => steps.all(|play| is_last(layout, &started.after(layout, &[play]))),
    };
    if ends && !is_last(layout, before) { Because::EndsGame } else { Because::NoGain }
}
