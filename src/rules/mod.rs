//! The rules: positions, moves, effects and scoring. No randomness and no I/O, so chance is a
//! move that carries its outcome.
//!
//! ```
//! use marabunta::layout::Layout;
//! use marabunta::rules::{Face, Move, Player, Position, Roll, Rules, Tile};
//!
//! let layout = Layout::default();
//! let mut position = Position::new(&layout, Player::Red, Rules::default());
//! let roll = Roll { faces: [Face::Two; 6], tile: Tile::White0 };
//! position.play(&layout, Move::Roll(roll)).unwrap();
//! assert_eq!(position.legal_moves(&layout).len(), 63);
//! ```

mod check;
mod digest;
mod effect;
mod event;
mod forfeit;
mod items;
mod legal;
mod moves;
mod notation;
mod play;
mod position;
mod score;

pub use check::Illegal;
pub use effect::{Effect, OpenEffect, Reach, Step};
pub use event::Event;
pub use forfeit::{Cause, Forfeit};
pub use items::{Face, Group, Item, Items, Roll, Tile};
pub use legal::Usable;
pub use moves::{Move, Moves};
pub use notation::{Request, Verb};
pub use position::{Mark, Phase, Player, Position, Progress, Rules};
pub use score::{Ending, Outcome};

/// The spots of a leaf that are printed in each player's colour.
pub const PRINTED_SPOTS: u8 = 2;
/// All the spots of a leaf.
pub const LEAF_SPOTS: u8 = 10;
/// The round after which a game ends whatever else holds.
pub const LAST_ROUND: u8 = 60;
