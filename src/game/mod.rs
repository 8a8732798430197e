//! A position with its history: seeded dice, undo, records and links.

mod dice;
mod facts;
mod link;
mod meta;
mod record;
mod setup;

pub use dice::Seed;
pub use link::Link;
pub(crate) use record::StoredSetup;
pub use setup::{Names, Setup};

use crate::error::{Code, Error};
use crate::layout::Layout;
use crate::rules::{Event, Forfeit, Move, Phase, Position, Request};

/// A game: a setup and the moves played from it.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Setup,
    moves: Vec<Move>,
    /// The position before each move and before any forfeit, and then the current one.
    positions: Vec<Position>,
    meta: Option<meta::Meta>,
}

impl Game {
    /// A game with no move played.
    pub fn new(setup: Setup) -> Self {
        let start = Position::new(&setup.layout, setup.first, setup.rules);
        Self { setup, moves: Vec::new(), positions: vec![start], meta: None }
    }

    /// How the game was set up.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Replaces both names. One that is too long is refused, and nothing changes.
    pub fn set_names(&mut self, names: Names) -> Result<(), Error> {
        if [&names.red, &names.blue].into_iter().flatten().any(|name| name.chars().count() > Names::LONGEST) {
            return Err(Error::new(Code::BadSetup, "outOfRange", "a name must have 0 to 40 characters"));
        }
        self.setup.names = names;
        Ok(())
    }

    /// The map and the sheet.
    pub fn layout(&self) -> &Layout {
        &self.setup.layout
    }

    /// The moves played, rolls with their outcome. A [`Self::forfeit`] is not among them.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The resignation or the loss on time that followed the last of [`Self::moves`].
    pub fn forfeit(&self) -> Option<Forfeit> {
        self.position().forfeit()
    }

    /// How many moves the record holds: a forfeit counts as one.
    pub fn move_count(&self) -> usize {
        self.positions.len() - 1
    }

    /// The position after 0, 1, 2, … moves, up to [`Self::move_count`]. The last is the current one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.positions[self.move_count()]
    }

    /// The text of every legal move. There is none only when the game is over.
    pub fn legal_moves(&self) -> Vec<String> {
        if self.position().phase() == Phase::Roll {
            return vec!["roll".to_string()];
        }
        let moves = self.position().legal_moves(self.layout());
        moves.iter().map(|play| play.text(&self.layout().map)).collect()
    }

    /// Plays a move given as text, and tells what happened. A refusal changes nothing.
    pub fn play(&mut self, text: &str) -> Result<Vec<Event>, Error> {
        if let Some(forfeit) = Forfeit::parse(text)? {
            return self.play_forfeit(forfeit);
        }
        let play = match Request::parse(text, &self.layout().map)? {
            Request::Roll => Move::Roll(self.setup.seed.roll(self.position())),
            Request::Move(play) => play,
        };
        // The error quotes the text as given, so a refused `roll` gives no dice away.
        self.position().check(self.layout(), play).map_err(|illegal| illegal.error(text))?;
        Ok(self.push(play))
    }

    /// Plays a move, and tells what happened. A refusal changes nothing.
    pub fn play_move(&mut self, play: Move) -> Result<Vec<Event>, Error> {
        let refusal = |illegal: crate::rules::Illegal| illegal.error(&play.text(&self.layout().map));
        self.position().check(self.layout(), play).map_err(refusal)?;
        Ok(self.push(play))
    }

    /// Ends the game against a player, in any phase. It is refused only if the game is over.
    pub fn play_forfeit(&mut self, forfeit: Forfeit) -> Result<Vec<Event>, Error> {
        let over = self.position().forfeited(forfeit).map_err(|illegal| illegal.error(&forfeit.text()))?;
        self.positions.push(over);
        Ok(self.events(self.moves.len()))
    }

    fn push(&mut self, play: Move) -> Vec<Event> {
        let (position, events) = self.after(*self.position(), play);
        self.moves.push(play);
        self.positions.push(position);
        events
    }

    fn after(&self, mut position: Position, play: Move) -> (Position, Vec<Event>) {
        let mut events = Vec::new();
        position.play_observed(self.layout(), play, &mut |event| events.push(event));
        (position, events)
    }

    /// What the move at this place in [`Self::moves`] brought about. A forfeit has the place after them.
    pub fn events(&self, index: usize) -> Vec<Event> {
        match self.moves.get(index) {
            Some(&play) => self.after(self.positions[index], play).1,
            None if index < self.move_count() => {
                self.position().outcome(self.layout()).map(Event::Over).into_iter().collect()
            }
            None => Vec::new(),
        }
    }

    /// Takes back one move, unless that is a roll or there is none. Says whether it did.
    pub fn undo(&mut self) -> bool {
        let allowed = self.forfeit().is_some() || !matches!(self.moves.last(), None | Some(Move::Roll(_)));
        if allowed {
            self.truncate(self.move_count() - 1);
        }
        allowed
    }

    /// Keeps only the first `moves` moves, to play on from there.
    pub fn truncate(&mut self, moves: usize) {
        self.moves.truncate(moves);
        self.positions.truncate(moves.saturating_add(1));
    }
}

/// Runs the manual's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../docs/engine.md")]
struct Manual;
