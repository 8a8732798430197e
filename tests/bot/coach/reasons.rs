//! Every stated reason, checked against the positions by code that shares nothing with the coach's.

use super::{after, hinted, quick_coach, quick_review};
use crate::games::{extreme_setups, finish, finish_at_random, small, start};
use marabunta::Game;
use marabunta::bot::{
    Because, Bot, CellName, Decision, DecisionKind, Grade, Hint, Level, Theme, Why, turning_point,
};
use marabunta::layout::{Bonus, Cell, Cells, Region};
use marabunta::rules::{Group, Move, Moves, Phase, Player, Position, Usable};
use serde_json::json;
use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

/// The baseline and the result, as a turn ends and as its round does.
struct Claim<'a> {
    game: &'a Game,
    me: Player,
    turn: [Position; 2],
    round: [Position; 2],
}

/// The moves up to the end of the first split or turn.
fn own(line: &[Move]) -> &[Move] {
    &line[..=line.iter().position(|play| matches!(play, Move::Split(_) | Move::End)).unwrap()]
}

impl Claim<'_> {
    /// The cells that a colony gets to in at most 1, 2, 3, … steps.
    fn spread(&self, at: &Position, player: Player) -> Vec<Cells> {
        let grow = |&cells: &Cells| {
            Some(
                cells
                    .iter()
                    .fold(cells, |all, cell| all | (self.game.layout().map.neighbours(cell) & at.free())),
            )
        };
        std::iter::successors(Some(at.adjacent(player)), grow).take(70).collect()
    }

    fn holds(&self, why: Why) -> bool {
        let (layout, me, you, [from, to]) = (self.game.layout(), self.me, self.me.other(), &self.turn);
        let (map, groups) = (&layout.map, layout.sheet.crate_groups());
        let gain = |count: &dyn Fn(&Position) -> usize| count(to) as i32 - count(from) as i32;
        let lead = |at: &Position, region| i32::from(at.sum(region, me)) - i32::from(at.sum(region, you));
        let named =
            |name: CellName| map.cells().iter().find(|&it| map.cell_name(it) == name.to_string()).unwrap();
        let with = |bonus: Bonus| (0..groups.len()).filter(move |&at| groups[at].bonus == bonus);
        let earned = |at: &Position, who, bonus| {
            with(bonus).filter(|&it| at.sheet(who).crates[it] == groups[it].crates).count()
        };
        let last = |at: &Position| at.phase() != Phase::Roll && at.endings(layout).count() > 0;
        let touches = |at: &Position, who, region: Region| {
            at.adjacent(who).iter().any(|it| map.printed(it).region == region)
        };
        let cupcake = |at: &Position, who, cell: Cell| (at.adjacent(who) & map.cupcakes()).contains(cell);
        let winners = self.round.map(|at| at.outcome(layout).map(|outcome| outcome.winner));
        match why {
            Why::TakesLead { region, worth } => {
                to.leader(region) == Some(me)
                    && from.leader(region) != Some(me)
                    && worth == to.spots(region, me)
            }
            Why::BreaksLead { region, worth } => {
                to.leader(region).is_none()
                    && from.leader(region) == Some(you)
                    && worth == to.spots(region, you)
            }
            Why::ExtendsLead { region } => 0 < lead(from, region) && lead(from, region) < lead(to, region),
            Why::ClosesGap { region } => lead(from, region) < lead(to, region) && lead(to, region) < 0,
            Why::Leaf { region } => to.spots(region, me) > from.spots(region, me),
            Why::Points { points } => {
                let plain =
                    |at: &Position| 2 * earned(at, me, Bonus::Plus2) + 3 * earned(at, me, Bonus::Plus3);
                gain(&|at| usize::from(at.sheet(me).points) - plain(at)) == i32::from(points)
            }
            Why::Bonus { bonus } => gain(&|at| earned(at, me, bonus)) > 0,
            Why::Crates { count } => {
                gain(&|at| at.sheet(me).crates.iter().sum::<u8>().into()) == i32::from(count)
            }
            Why::Walls { cells } => {
                -gain(&|at| (self.spread(at, you)[69] & from.free() & to.free()).len()) == i32::from(cells)
            }
            Why::Room { cells } => gain(&|at| at.adjacent(me).len()) == i32::from(cells),
            Why::Ground { cells } => {
                let sooner = |at: &Position| {
                    let steps = self.spread(at, me).into_iter().zip(self.spread(at, you));
                    steps.fold(Cells::NONE, |all, (mine, yours)| all | (mine - yours)).len()
                };
                gain(&sooner) == i32::from(cells)
            }
            Why::EndsGame => last(to) && !last(from),
            Why::PlaysOn => last(from) && !last(to),
            Why::Unusable { count } => {
                gain(&|at| stuck(self.game, at, you)) > 0 && stuck(self.game, to, you) == usize::from(count)
            }
            Why::Wins => winners[1] == Some(Some(me)) && winners[0] != winners[1],
            Why::Draws => winners == [Some(Some(you)), Some(None)],
            Why::SavesAnthill => to.sheet(me).anthills > from.sheet(me).anthills,
            Why::Towards { bonus } => with(bonus).any(|it| {
                (from.sheet(me).crates[it] + 1..groups[it].crates).contains(&to.sheet(me).crates[it])
            }),
            Why::Place { cell, instead } => {
                let marked = |name| [from, to].map(|at| at.mark(named(name)).is_some());
                marked(cell) == [false, true] && marked(instead) == [true, false]
            }
            Why::Reaches { cell } => cupcake(to, me, named(cell)) && !cupcake(from, me, named(cell)),
            Why::Guards { cell } => {
                let cell = named(cell);
                cupcake(from, you, cell) && !cupcake(to, you, cell) && !to.numbers(you).contains(cell)
            }
            Why::Enters { region } => touches(to, me, region) && !touches(from, me, region),
            Why::ShutsOut { region } => touches(from, you, region) && !touches(to, you, region),
            Why::DeniesPoints { points } => {
                self.round[0].sheet(you).points == self.round[1].sheet(you).points + points
            }
            Why::DeniesBonus { bonus } => {
                earned(&self.round[0], you, bonus) > earned(&self.round[1], you, bonus)
            }
            Why::Holds { region } => {
                lead(&self.round[1], region).signum() > lead(&self.round[0], region).signum()
            }
            Why::Even => false,
            Why::Nothing => true,
        }
    }
}

fn stuck(game: &Game, at: &Position, player: Player) -> usize {
    let waits = at.phase() == Phase::Resolve && (at.to_move() == Some(player) || at.splitter() == player);
    at.hand(player)
        .iter()
        .filter(|&item| waits && at.usable(game.layout(), player, item) == Usable::No)
        .count()
}

struct Checker<'a> {
    game: &'a Game,
    seen: &'a mut HashSet<Discriminant<Why>>,
}

impl Checker<'_> {
    fn check(&mut self, claim: &Claim, reasons: &[Why], otherwise: impl Fn(Why) -> Option<bool>) {
        assert!(reasons == [Why::Nothing] || !(reasons.is_empty() || reasons.contains(&Why::Nothing)));
        for &why in reasons {
            assert!(otherwise(why).unwrap_or_else(|| claim.holds(why)), "{why:?} in {}", self.game.save());
            self.seen.insert(discriminant(&why));
        }
    }

    /// Reasons for one line over another.
    fn difference(&mut self, at: &Position, lines: [&[Move]; 2], reasons: &[Why]) {
        let round = lines.map(|line| after(self.game, at, line));
        let turn = if at.phase() == Phase::Split {
            round
        } else {
            lines.map(|line| after(self.game, at, own(line)))
        };
        self.check(&Claim { game: self.game, me: at.to_move().unwrap(), turn, round }, reasons, |_| None);
    }

    /// What a line allows the opponent: the reply does it, or it is open to them, and the better line differs.
    fn allowed(&mut self, at: &Position, [played, best]: [&[Move]; 2], allowed: &[Why]) {
        let (game, me) = (self.game, at.to_move().unwrap().other());
        let round = [best, played].map(|line| after(game, at, line));
        let asked = own(played).len();
        let replied = if asked < played.len() { asked + own(&played[asked..]).len() } else { asked };
        let turn = [asked, replied].map(|moves| after(game, at, &played[..moves]));
        let (reply, ended) = (Claim { game, me, turn, round: turn }, Claim { game, me, turn: round, round });
        for &why in allowed {
            let is_true = match why {
                Why::Wins | Why::Reaches { .. } | Why::Enters { .. } | Why::Ground { .. } => ended.holds(why),
                Why::Points { .. } => {
                    reply.holds(why) && (1..99).any(|points| ended.holds(Why::Points { points }))
                }
                Why::Crates { .. } => {
                    reply.holds(why) && (1..99).any(|count| ended.holds(Why::Crates { count }))
                }
                _ => reply.holds(why) && ended.holds(why),
            };
            assert!(is_true && why != Why::Nothing, "{why:?} in {}", game.save());
        }
    }

    /// Reasons for a line by itself, against the position that the player sees.
    fn achievement(&mut self, at: &Position, line: &[Move], reasons: &[Why]) {
        let (game, me) = (self.game, at.to_move().unwrap());
        let turn = [*at, after(game, at, if at.phase() == Phase::Split { line } else { own(line) })];
        self.check(&Claim { game, me, turn, round: turn }, reasons, |why| match (why, at.phase()) {
            (Why::Unusable { count }, Phase::Split) => {
                Some(stuck(game, &after(game, at, &line[..2]), me.other()) == usize::from(count))
            }
            (Why::Even, Phase::Split) => {
                let rate = |group| quick_coach(game).rate(&after(game, at, &line[..1]), &[Move::Take(group)]);
                Some((rate(Group::Tile).unwrap().chance - rate(Group::Rest).unwrap().chance).abs() < 0.04)
            }
            _ => None,
        });
    }

    fn hint(&mut self, at: &Position, hint: &Hint) {
        let line = |moves: &[Move]| quick_coach(self.game).rate(at, moves).unwrap().contrast.played_line;
        let (best, second) =
            (line(&hint.moves), hint.runner_up.as_ref().map(|it| (line(&it.moves), &it.reasons)));
        assert!(best[hint.moves.len()..].starts_with(&hint.reply));
        self.achievement(at, &best, &hint.reasons);
        if let Some((second, reasons)) = second {
            self.achievement(at, &second, reasons);
            self.difference(at, [&second, &best], &hint.edge);
            let matters = hint.runner_up.as_ref().is_some_and(|it| hint.chance - it.chance >= 0.03);
            assert!(!matters || hint.reasons != [Why::Nothing] || hint.edge != [Why::Nothing]);
        }
        let (layout, ending) =
            (self.game.layout(), after(self.game, at, &hint.moves[..hint.moves.len() - 1]));
        let me = at.to_move().unwrap();
        let left: Vec<_> = hint.passes.iter().filter_map(|pass| Some((pass.item?, pass.because))).collect();
        assert!(left.iter().map(|it| it.0).eq(ending.hand(me).without(ending.used()).iter()));
        for (item, because) in left {
            let mut started = ending;
            assert_eq!(started.play(layout, Move::Use(item)).is_err(), because == Because::Unusable);
            if let Moves::Write { cells, .. } = started.legal_moves(layout) {
                assert_eq!(cells.is_empty(), because == Because::Anthill);
            }
            if because == Because::EndsGame && !started.open_effects().is_empty() {
                let step = started.legal_moves(layout).get(0).unwrap();
                assert!(
                    after(self.game, &started, &[step]).endings(layout).count()
                        > ending.endings(layout).count()
                );
            }
        }
    }
}

#[test]
fn every_stated_reason_is_true_of_the_positions() {
    let mut games = vec![hinted(1), finish_at_random(small(""), 1)];
    games.extend([0, 3].map(|tiny| finish_at_random(start(&extreme_setups()[tiny]), 2)));
    for (seed, side) in ["basic", "advanced"].iter().cycle().take(6).enumerate() {
        let game = start(&json!({ "seed": seed.to_string(), "map": side, "sheet": side }));
        games.push(finish(game, [Bot::new(Level::Normal, "red"), Bot::new(Level::Normal, "blue")]));
    }
    let (mut seen, mut themes, mut errors, mut allowing) = (HashSet::new(), HashSet::new(), 0, 0);
    for (number, game) in games.iter().enumerate() {
        let mut checker = Checker { game, seen: &mut seen };
        let review = quick_review(game);
        let red = *review.chances.last().unwrap();
        let lost = |it: &Decision| red != f32::from(it.player == Player::Red) && it.grade >= Grade::Slip;
        let costliest = review.decisions.iter().filter(|it| lost(it)).map(|it| it.cost).reduce(f32::max);
        let turning = turning_point(&review.decisions, red).map(|at| &review.decisions[at]);
        assert_eq!(turning.is_some(), costliest.is_some());
        assert!(turning.is_none_or(|it| lost(it) && 2.0 * it.cost >= costliest.unwrap()));
        for decision in review.decisions {
            assert_eq!(decision.theme.is_some(), decision.grade >= Grade::Slip);
            themes.extend(decision.theme);
            errors += usize::from(decision.theme.is_some());
            allowing += usize::from(decision.theme.is_some() && !decision.allowed.is_empty());
            let (at, played, best) =
                (&game.positions()[decision.at], &decision.played_line, &decision.best_line);
            if decision.cost > 0.0 {
                assert_eq!(own(best), decision.best);
                assert!(decision.kind == DecisionKind::Choice || own(played) == decision.played);
                checker.difference(at, [played, best], &decision.reasons);
                checker.difference(at, [best, played], &decision.merits);
                checker.allowed(at, [played, best], &decision.allowed);
            } else {
                checker.achievement(at, played, &decision.reasons);
            }
            if number < 4 {
                checker.hint(at, &quick_coach(game).hint(at).unwrap());
            }
        }
    }
    assert_eq!(seen.len(), 28, "every kind of reason came up");
    assert_eq!(themes.len(), Theme::ALL.len());
    assert!(3 * allowing > errors, "{allowing} of {errors} errors allowed something that has a name");
}
