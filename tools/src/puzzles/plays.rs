//! Every way to play a turn. It follows the rules' own legal moves and prunes nothing, so it is a proof.

use marabunta::layout::Layout;
use marabunta::rules::{Move, Position};
use std::collections::HashSet;

/// The positions that a turn can end in. Orders of moves that lead to the same one count once.
pub struct Plays {
    /// Each position reached, with the place of the one before and the move between them.
    reached: Vec<(Position, usize, Move)>,
    ended: Vec<usize>,
}

impl Plays {
    /// All plays of the player who is resolving; none if they pass through over `limit` positions.
    pub fn of(layout: &Layout, start: &Position, limit: usize) -> Option<Self> {
        let mut plays = Self { reached: vec![(*start, 0, Move::End)], ended: Vec::new() };
        let mut seen = HashSet::new();
        let mut next = 0;
        while let Some(&(position, _, last)) = plays.reached.get(next) {
            if next > 0 && last == Move::End {
                plays.ended.push(next);
            } else {
                for play in position.legal_moves(layout).iter() {
                    let after = position.after(layout, &[play]);
                    if seen.insert(after) {
                        plays.reached.push((after, next, play));
                    }
                }
            }
            if plays.reached.len() > limit {
                return None;
            }
            next += 1;
        }
        Some(plays)
    }

    /// Where each play ends, those of fewer moves first.
    pub fn ends(&self) -> impl ExactSizeIterator<Item = &Position> {
        self.ended.iter().map(|&place| &self.reached[place].0)
    }

    /// The fewest moves that lead to the end at this place in [`Self::ends`].
    pub fn moves(&self, end: usize) -> Vec<Move> {
        let (mut moves, mut place) = (Vec::new(), self.ended[end]);
        while place > 0 {
            let (_, before, play) = self.reached[place];
            moves.insert(0, play);
            place = before;
        }
        moves
    }
}
