//! The steps of a turn, as the search takes them.

use crate::layout::Layout;
use crate::rules::{Move, Moves, Position};

/// Calls `visit` with the moves and the result of every step open to the player who is resolving.
///
/// `use` and `copy` only pick an effect, so each is joined to that effect's first move.
pub fn each_step(layout: &Layout, position: &Position, visit: &mut dyn FnMut(&[Move], &Position)) {
    follow(layout, position, &mut [Move::End; 3], 0, visit);
}

fn follow(
    layout: &Layout,
    position: &Position,
    moves: &mut [Move; 3],
    made: usize,
    visit: &mut dyn FnMut(&[Move], &Position),
) {
    let mut take = |play: Move| {
        let mut next = *position;
        next.play_unchecked(layout, play);
        moves[made] = play;
        if matches!(play, Move::Use(_) | Move::Copy(_)) && !next.open_effects().is_empty() {
            follow(layout, &next, moves, made + 1, visit);
        } else {
            visit(&moves[..=made], &next);
        }
    };
    let take: &mut dyn FnMut(Move) = &mut take;
    let legal = position.legal_moves(layout);
    match legal {
        Moves::Write { cells, anthill } => {
            cells.iter().for_each(|cell| take(Move::Write(cell)));
            anthill.iter().for_each(|cell| take(Move::Anthill(cell)));
        }
        Moves::Cross { cells, .. } => cells.iter().for_each(|cell| take(Move::Cross(cell))),
        _ => legal.iter().filter(|&play| Some(play) != legal.pass()).for_each(&mut *take),
    }
    // Starting an item only to skip it is the same as leaving it unused.
    if let (0, Some(pass)) = (made, legal.pass()) {
        take(pass);
    }
}
