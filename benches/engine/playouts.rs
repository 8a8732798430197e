//! Random playouts. The same source is timed natively and, with the `bench` feature, in wasm.

use super::layout::Layout;
use super::rules::{Face, Move, Phase, Player, Position, Roll, Rules};

/// A xorshift generator, so cheap that the time measured is the rules' own.
pub struct Random(pub u32);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        ((u64::from(self.0) * bound as u64) >> 32) as usize
    }
}

/// Plays whole games on the basic layout, each move drawn from all the legal ones. Counts the moves.
pub fn run(games: u32) -> u32 {
    let (layout, mut random, mut moves) = (Layout::default(), Random(1), 0);
    for _ in 0..games {
        let mut position = Position::new(&layout, Player::Red, Rules::default());
        while let Some(play) = pick(&layout, &position, &mut random) {
            position.play_unchecked(&layout, play);
            moves += 1;
        }
        std::hint::black_box(position.score(Player::Red));
    }
    moves
}

fn pick(layout: &Layout, position: &Position, random: &mut Random) -> Option<Move> {
    if position.phase() == Phase::Roll {
        let faces = [(); 6].map(|()| Face::ALL[random.below(6)]);
        let tile = position.next_tiles().nth(random.below(position.next_tiles().count()))?;
        return Some(Move::Roll(Roll { faces, tile }));
    }
    let legal = position.legal_moves(layout);
    legal.get(random.below(legal.len()))
}
