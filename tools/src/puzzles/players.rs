//! The players that make the games, try the obvious, and show how hard a puzzle is.
//! Their settings are written out here, so that retuning a level changes no puzzle.

use crate::games::each_step;
use marabunta::Game;
use marabunta::bot::Rung;
use marabunta::bot::evaluation::heuristic::Heuristic;
use marabunta::bot::evaluation::judge::Evaluator;
use marabunta::bot::evaluation::net::SMALL;
use marabunta::bot::level::Skill;
use marabunta::bot::search::steps::ANYWHERE;
use marabunta::bot::search::{Breadth, Effort, Search, Strategy, breadth};
use marabunta::layout::Layout;
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Phase, Position};

/// A way to play: with the small net, or by the tuned rules of thumb.
pub struct Player {
    net: bool,
    effort: Effort<'static>,
}

const fn player(net: bool, passes: &'static [(usize, Breadth)], turn: Breadth, noise: f32) -> Player {
    Player { net, effort: Effort { passes, turn, noise } }
}

pub const SELF_PLAY: Player = player(true, &[(5, breadth(1, 1))], breadth(3, 2), 0.0);
pub const GREEDY: Player = player(false, &[(63, breadth(1, 1))], breadth(1, 1), 0.0);
/// Finds most of what the expert finds in a turn, for much less.
pub const SCOUT: Player = player(true, &[], breadth(5, 1), 0.0);
/// The net's own opinion of each split and step.
pub const GLANCE: Player = player(true, &[], breadth(1, 1), 0.0);
/// Solvers of rising strength, each of which errs at random.
const PANEL: [Player; 4] = [
    player(false, &[(12, breadth(1, 1))], breadth(2, 2), 0.2),
    player(false, &[(24, breadth(2, 1))], breadth(6, 4), 0.2),
    player(true, &[], breadth(1, 1), 0.3),
    player(true, &[(4, breadth(1, 1))], breadth(2, 3), 0.3),
];
const TRIES: u64 = 4;

/// A search with the master's nets, and with no limit on its work: one cut short would confirm nothing.
pub fn unbounded(layout: &Layout) -> Search<'_> {
    let mut search = Search::new(layout, Rung::MASTER.skill().evaluator, &|| false);
    search.bounded = false;
    search
}

impl Player {
    /// A split, or the rest of a turn.
    pub fn decide(&self, layout: &Layout, position: &Position, stream: Stream) -> Vec<Move> {
        let evaluator =
            if self.net { Evaluator::Nets(&SMALL, None) } else { Evaluator::Heuristic(Heuristic::TUNED) };
        Skill { evaluator, search: Strategy::Passes(self.effort) }.decide(layout, position, stream)
    }

    /// Where its decision leads.
    pub fn reach(&self, layout: &Layout, position: &Position) -> Position {
        position.after(layout, &self.decide(layout, position, Stream::new(0)))
    }

    /// Rolls if that is due, and makes one decision.
    pub fn act(&self, game: &mut Game, stream: Stream) {
        if game.position().phase() == Phase::Roll {
            game.play("roll").expect("a roll is due");
        }
        for play in self.decide(game.layout(), game.position(), stream) {
            game.play_move(play).expect("the search plays legal moves");
        }
    }
}

/// Where a turn ends if each step is the one that scores most at once, and nothing is given up.
pub fn grabbing(layout: &Layout, position: &Position) -> Position {
    let (mut now, player) = (*position, position.splitter());
    loop {
        let mut best: Option<((i32, bool), Position, bool)> = None;
        each_step(layout, &now, &ANYWHERE, &mut |moves, next| {
            let worth = (next.margin(player), !matches!(moves, [Move::End | Move::Skip]));
            if best.is_none_or(|best| worth > best.0) {
                best = Some((worth, *next, moves == [Move::End]));
            }
        });
        let (_, next, ended) = best.expect("a turn always has a step");
        if ended {
            return next;
        }
        now = next;
    }
}

/// The share of random turns that `solves` accepts. They give nothing up, as a person would not.
pub fn by_luck(layout: &Layout, position: &Position, mut solves: impl FnMut(&Position) -> bool) -> f32 {
    const TURNS: usize = 400;
    let stream = &mut Stream::new(0);
    let mut turn = || {
        let mut now = *position;
        while now.phase() == Phase::Resolve {
            let legal = now.legal_moves(layout);
            let steps = legal.len() - usize::from(legal.pass().is_some());
            now.play_unchecked(layout, legal.get(stream.below(steps)).expect("a turn always has a move"));
        }
        now
    };
    (0..TURNS).filter(|_| solves(&turn())).count() as f32 / TURNS as f32
}

/// The share of the panel's tries that fail, and a little for each move that must be foreseen.
pub fn hardness(
    layout: &Layout,
    position: &Position,
    moves: usize,
    mut solves: impl FnMut(&[Move]) -> bool,
) -> f32 {
    let tries = PANEL.iter().flat_map(|player| (0..TRIES).map(move |seed| (player, Stream::new(seed))));
    let failed = tries.filter(|(player, stream)| !solves(&player.decide(layout, position, *stream))).count();
    failed as f32 / (PANEL.len() as f32 * TRIES as f32) + moves as f32 / 12.0
}
