//! Judges a play by where it leads.

use super::contrast::Contrast;
use super::lines::{Coach, Line, decider};
use super::route::route;
use crate::error::{Code, Error};
use crate::named::named;
use crate::rules::{Move, Player, Position};

named! {
    /// A name for the size of a cost.
    Grade {
        /// Under 0.005 of the winning chance.
        Best = "best",
        /// Under 0.03, which is within the search's own error.
        Good = "good",
        /// Under 0.08.
        Slip = "slip",
        /// Under 0.2.
        Mistake = "mistake",
        /// Any more.
        Blunder = "blunder",
    }
}

impl Grade {
    /// The grade of a decision that lost this much of the winning chance.
    pub fn of(cost: f32) -> Self {
        Self::ALL[[0.005, 0.03, 0.08, 0.2].partition_point(|&limit| limit <= cost)]
    }
}

/// The verdict on a play.
#[derive(Clone, Debug, PartialEq)]
pub struct Rating {
    /// The mover's chance of winning after it.
    pub chance: f32,
    /// How much higher the best play's is.
    pub cost: f32,
    /// The size of that.
    pub grade: Grade,
    /// The hint's moves or, when the cost is 0, the play itself up to the end of its turn.
    pub best: Vec<Move>,
    /// How the two differ. When the cost is 0, its `reasons` are what the play achieves, and it has
    /// no `merits`.
    pub contrast: Contrast,
}

impl Coach<'_> {
    /// Rates a split, a choice, or moves of a turn, with or without its choice. The master finishes
    /// whatever is left of the turn. Moves that are illegal, or not all the mover's, are refused.
    pub fn rate(&mut self, position: &Position, moves: &[Move]) -> Result<Rating, Error> {
        let player = self.check(position, moves)?;
        // In this order, the choice is searched once for both groups.
        self.line(position, &[]);
        let line = self.line(position, moves);
        Ok(self.rate_line(position, player, moves, &line).0)
    }

    /// The player who may make all of these moves, of which there must be one.
    pub fn check(&self, position: &Position, moves: &[Move]) -> Result<Player, Error> {
        let refusal = |reason, message| Error::new(Code::IllegalMove, reason, message);
        let player = decider(position).ok_or_else(Self::no_decision)?;
        let mut at = *position;
        for &play in moves {
            if decider(&at) != Some(player) {
                return Err(refusal("notOnePlay", "the moves go on past the mover's split or turn"));
            }
            at.play(self.layout, play).map_err(|illegal| illegal.error(&play.text(&self.layout.map)))?;
        }
        if moves.is_empty() {
            Err(refusal("notOnePlay", "there must be at least one move"))
        } else {
            Ok(player)
        }
    }

    /// The refusal to advise when there is nothing to decide.
    pub(crate) fn no_decision() -> Error {
        Error::new(
            Code::IllegalMove,
            "noDecision",
            "there is no advice when a roll is due or the game is over",
        )
    }

    /// Whether `played` is the master's decision, or can still come to the same.
    pub(super) fn follows_hint(&mut self, position: &Position, played: &[Move]) -> bool {
        let hint = self.decide(position);
        match (hint[0], played) {
            (Move::Take(_), [take]) => hint[0] == *take,
            (Move::Take(_), [take, turn @ ..]) => {
                hint[0] == *take && self.follows_hint(&self.after(position, &hint), turn)
            }
            _ => route(self.layout, position, &hint, played).is_some(),
        }
    }

    /// Rates `played`, with which `line` starts. Also gives the better of that line and the master's.
    ///
    /// A hint costs nothing even if its line later proves worse than was thought: that is the
    /// coach's error and not the player's.
    pub(super) fn rate_line(
        &mut self,
        at: &Position,
        player: Player,
        played: &[Move],
        line: &Line,
    ) -> (Rating, Line) {
        let rival = (!self.follows_hint(at, played)).then(|| self.line(at, &[]));
        let (best, mut contrast) = match rival.filter(|rival| rival.chance(player) > line.chance(player)) {
            Some(best) => {
                let contrast = self.contrast_lines(at, player, line, &best);
                (best, contrast)
            }
            None => {
                let (reasons, moves) = (self.achievements(at, player, line), &line.moves);
                let (best_line, played_line) = (moves.clone(), moves.clone());
                (line.clone(), Contrast { reasons, best_line, played_line, ..Contrast::default() })
            }
        };
        let (chance, cost) = (line.chance(player), best.chance(player) - line.chance(player));
        contrast.theme = contrast.theme.filter(|_| Grade::of(cost) >= Grade::Slip);
        (Rating { chance, cost, grade: Grade::of(cost), best: best.play().to_vec(), contrast }, best)
    }
}
