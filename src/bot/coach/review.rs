//! Goes over a game: prices each decision against the best found, and each roll against the
//! average roll, which tells errors from luck.

use super::why::Why;
use crate::bot::evaluation::judge::{Judge, chance};
use crate::bot::level::{QUICK, breadth};
use crate::bot::search::{Breadth, Effort, Search, Slip};
use crate::bot::{Level, imagined_roll};
use crate::layout::Layout;
use crate::layout::stream::Stream;
use crate::named::named;
use crate::rules::{Move, Phase, Player, Position};

/// About half the expert's work, so that each step is short.
const THOROUGH: Effort = Effort {
    passes: &[(40, breadth(2, 1)), (10, breadth(6, 2)), (3, breadth(16, 6))],
    turn: breadth(24, 8),
    noise: 0.0,
};
/// A longer game is reviewed with the quick search, so that no review takes long.
const LONG_GAME: u8 = 20;
/// The other rolls that a roll is compared with.
const ROLLS: usize = 64;
const ROLL_PASSES: &[(usize, Breadth)] = &[(3, breadth(1, 1))];

named! {
    /// What was decided.
    DecisionKind {
        Split = "split",
        Choice = "choice",
        Turn = "turn",
    }
}

/// A decision, and the best that was found in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision {
    /// The round, from 1.
    pub round: u8,
    /// Who decided.
    pub player: Player,
    /// What was decided.
    pub kind: DecisionKind,
    /// The number of moves played before it.
    pub at: usize,
    /// The moves played. A choice comes with its turn, though only the choice is priced.
    pub played: Vec<Move>,
    /// The same as `played` if nothing better was found.
    pub best: Vec<Move>,
    /// The chance of winning that was lost.
    pub cost: f32,
    /// What `best` achieves.
    pub reasons: Vec<Why>,
}

/// A review in progress. Its findings grow with each [`Review::step`].
pub struct Review {
    /// The layout of the game.
    pub layout: Layout,
    /// Red's chance of winning before the first round and after each finished one.
    pub chances: Vec<f32>,
    /// Every finished decision, in order.
    pub decisions: Vec<Decision>,
    /// The chance of winning that red gained from the rolls; blue lost as much.
    pub luck: f32,
    moves: Vec<Move>,
    positions: Vec<Position>,
    next: usize,
}

impl Review {
    /// Prepares to review the legal `moves` played from `start`.
    pub fn new(layout: &Layout, start: &Position, moves: &[Move]) -> Self {
        let mut search = Search::new(Judge::new(layout, Level::Expert.sight()), &|| false);
        let mut positions = vec![*start];
        for &play in moves {
            positions.push(search.after(&positions[positions.len() - 1], play));
        }
        let settled = positions.iter().filter(|position| position.roll().is_none());
        let chances = settled.map(|position| chance(search.judge.value(position, Player::Red))).collect();
        let (layout, moves) = (layout.clone(), moves.to_vec());
        Self { layout, chances, decisions: Vec::new(), luck: 0.0, moves, positions, next: 0 }
    }

    /// The sum of the costs of a player's decisions.
    pub fn errors(&self, player: Player) -> f32 {
        self.decisions.iter().filter(|it| it.player == player).fold(0.0, |sum, it| sum + it.cost)
    }

    /// Prices one roll or decision, hurrying once `late` returns true. Gives the progress, which is
    /// 1 when all is done.
    pub fn step(&mut self, late: &dyn Fn() -> bool) -> f32 {
        let at = self.next;
        let Some(&play) = self.moves.get(at) else { return 1.0 };
        let mut search = Search::new(Judge::new(&self.layout, Level::Expert.sight()), late);
        let long = self.positions[self.moves.len()].round() > LONG_GAME;
        let effort = if long { QUICK } else { THOROUGH };
        let position = &self.positions[at];
        let rest = &self.moves[at..];
        let turn = rest.iter().position(|&play| play == Move::End).map(|end| &rest[..=end]);
        self.next += 1;
        let (kind, played) = match (position.phase(), turn) {
            (Phase::Roll, _) => {
                let luck = luck(&mut search, position, play, late);
                self.luck += if position.splitter() == Player::Red { luck } else { -luck };
                return self.progress();
            }
            (Phase::Split, _) => (DecisionKind::Split, &rest[..1]),
            (Phase::Choose, _) => (DecisionKind::Choice, turn.unwrap_or(rest)),
            (_, Some(turn)) => {
                self.next = at + turn.len();
                (DecisionKind::Turn, turn)
            }
            (_, None) => {
                self.next = self.moves.len();
                return 1.0;
            }
        };
        let (best, cost, reasons) = price(&mut search, position, played, &effort);
        let (round, player) = (position.round(), position.to_move().unwrap_or(Player::Red));
        self.decisions.push(Decision {
            round,
            player,
            kind,
            at,
            played: played.to_vec(),
            best,
            cost,
            reasons,
        });
        self.progress()
    }

    fn progress(&self) -> f32 {
        self.next as f32 / self.moves.len() as f32
    }
}

/// The best moves, what playing the others cost, and the reasons for the best.
fn price(
    search: &mut Search,
    position: &Position,
    played: &[Move],
    effort: &Effort,
) -> (Vec<Move>, f32, Vec<Why>) {
    let loss = |best: f32, played: f32| (chance(best) - chance(played)).max(0.0);
    let (best, cost) = match played[0] {
        Move::Split(dice) => {
            let best = search.split(position, effort.passes, &mut Slip::none());
            // Both are weighed afresh and alike: the winner of a search is flattered by it.
            let [best, own] = [best.dice, dice].map(|dice| {
                let split = search.glance(position, dice);
                search.weigh(position, split, effort.turn, f32::NEG_INFINITY)
            });
            let cost = loss(best.value, own.value);
            let hint = search.explain_split(position, if cost > 0.0 { best } else { own }, QUICK.turn);
            return (hint.moves, cost, hint.reasons);
        }
        Move::Take(_) => {
            let [(best, value), (_, other)] = search.choices(position, effort.turn, &mut Slip::none());
            let cost = if best[0] == played[0] { 0.0 } else { loss(value, other) };
            (best, cost)
        }
        _ => {
            let own = search.answered(&search.after_all(position, played), position, effort.turn);
            let (best, value) = search.turn(position, effort.turn, &mut Slip::none());
            (best, loss(value, own))
        }
    };
    let best = if cost > 0.0 { best } else { played.to_vec() };
    let reasons = search.explain_turn(position, &best).list();
    (best, cost, reasons)
}

/// How much better than the average roll this one was for the splitter.
fn luck(search: &mut Search, position: &Position, roll: Move, late: &dyn Fn() -> bool) -> f32 {
    let mut worth =
        |roll| chance(search.split(&search.after(position, roll), ROLL_PASSES, &mut Slip::none()).value);
    let actual = worth(roll);
    let stream = &mut Stream::new(position.round().into());
    let (mut sum, mut count) = (0.0, 0);
    while count < ROLLS && (count < 8 || !late()) {
        sum += worth(Move::Roll(imagined_roll(position, stream)));
        count += 1;
    }
    actual - sum / count as f32
}
