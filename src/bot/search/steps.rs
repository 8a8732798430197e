//! The steps of a turn, as the search takes them.

use crate::layout::{Cell, Cells, Layout};
use crate::rules::{Effect, Item, Move, Moves, Position, Tile};

const LONGEST: usize = 12;

/// For each item, the far cells worth trying again later in a turn.
///
/// An anthill, `white-0` or a cross can go nearly anywhere, and most places are plainly poor. So
/// all are tried as a turn's first step, and only the best of them after that.
pub struct Shortlist {
    best: [[(f32, Cell); LONGEST]; 7],
    length: usize,
}

impl Shortlist {
    /// A list that rules nothing out, and has room for `length` cells an item.
    pub fn new(length: usize) -> Self {
        Self { best: [[(f32::NEG_INFINITY, Cell::new(0)); LONGEST]; 7], length: length.min(LONGEST) }
    }

    /// Takes note of a step, and of its value.
    pub fn note(&mut self, position: &Position, moves: &[Move], value: f32) {
        let (item, cell) = match *moves {
            [Move::Use(item), Move::Anthill(cell) | Move::Cross(cell)] => (item, cell),
            [Move::Use(item), Move::Write(cell)] if flies(position, item) => (item, cell),
            _ => return,
        };
        let best = &mut self.best[item.index()];
        let mut at = self.length;
        while at > 0 && value > best[at - 1].0 {
            if at < self.length {
                best[at] = best[at - 1];
            }
            at -= 1;
            best[at] = (value, cell);
        }
    }

    /// The cells to try for each item: all of them, unless there were too many to list.
    pub fn cells(&self) -> [Cells; 7] {
        let mut all = ANYWHERE;
        for (cells, best) in all.iter_mut().zip(&self.best) {
            if best[self.length - 1].0 > f32::NEG_INFINITY {
                *cells = best[..self.length].iter().map(|noted| noted.1).collect();
            }
        }
        all
    }
}

/// Rules out no cell for any item.
pub const ANYWHERE: [Cells; 7] = [Cells(u128::MAX); 7];

fn flies(position: &Position, item: Item) -> bool {
    item == Item::Tile && position.roll().is_some_and(|roll| roll.tile == Tile::White0)
}

/// Calls `visit` with the moves of every step open to the player who is resolving, and the position
/// before the last of them. Of each item's far cells, only those in `far` are tried.
///
/// `use` and `copy` only pick an effect, so each is joined to that effect's first move.
pub fn each_option(
    layout: &Layout,
    position: &Position,
    far: &[Cells; 7],
    visit: impl FnMut(&[Move], &Position),
) {
    Walk { layout, far, visit, moves: [Move::End; 3] }.follow(position, 0);
}

struct Walk<'a, Visit> {
    layout: &'a Layout,
    far: &'a [Cells; 7],
    visit: Visit,
    moves: [Move; 3],
}

impl<Visit: FnMut(&[Move], &Position)> Walk<'_, Visit> {
    #[inline(always)]
    fn take(&mut self, position: &Position, made: usize, play: Move) {
        self.moves[made] = play;
        if matches!(play, Move::Use(_) | Move::Copy(_)) {
            let mut next = *position;
            next.play_unchecked(self.layout, play);
            if !play.ends_action(&next) {
                return self.follow(&next, made + 1);
            }
        }
        (self.visit)(&self.moves[..=made], position);
    }

    fn follow(&mut self, position: &Position, made: usize) {
        let (far, flying) = match self.moves[..made] {
            [Move::Use(item)] => (self.far[item.index()], flies(position, item)),
            _ => (ANYWHERE[0], false),
        };
        // A compulsory cross needs somewhere to go, even if every listed cell is gone.
        let listed = |cells: Cells| if (cells & far).is_empty() { cells } else { cells & far };
        let legal = position.legal_moves(self.layout);
        match legal {
            Moves::Write { cells, anthill } => {
                let cells = if flying { listed(cells) } else { cells };
                for cell in (cells | listed(anthill)).iter() {
                    self.take(
                        position,
                        made,
                        if cells.contains(cell) { Move::Write(cell) } else { Move::Anthill(cell) },
                    );
                }
            }
            Moves::Cross { cells, .. } => {
                listed(cells).iter().for_each(|cell| self.take(position, made, Move::Cross(cell)));
            }
            Moves::Items { usable, .. } => {
                // A 0 or a crate does the same whichever die shows it.
                let mut tried = 0u32;
                for item in usable.iter() {
                    let effect = position.effect_of(item).effect();
                    if tried & 1 << effect.index() == 0 {
                        self.take(position, made, Move::Use(item));
                    }
                    tried |= u32::from(matches!(effect, Effect::Zero | Effect::Crate)) << effect.index();
                }
            }
            _ => {
                let steps = legal.iter().filter(|&play| Some(play) != legal.pass());
                steps.for_each(|play| self.take(position, made, play));
            }
        }
        // Starting an item only to skip it is the same as leaving it unused.
        if let (0, Some(pass)) = (made, legal.pass()) {
            self.take(position, made, pass);
        }
    }
}
