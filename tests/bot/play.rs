//! What `choose_turn` promises.

use crate::games::{advance, extreme_setups, finish, finish_at_random, small, start};
use marabunta::Game;
use marabunta::bot::search::{Depth, Duel, Search, Strategy};
use marabunta::bot::{Bot, Level, Rung};
use marabunta::layout::stream::Stream;
use marabunta::rules::{Move, Phase, Player, Position};
use serde_json::json;
use std::cell::Cell;

/// Checks that the moves are legal, and are one split or exactly the rest of a turn.
fn check_turn(game: &Game, position: &Position, moves: &[Move]) {
    let mut next = *position;
    for &play in moves {
        assert_eq!(next.to_move(), position.to_move());
        next.play(game.layout(), play).unwrap();
    }
    match position.phase() {
        Phase::Roll | Phase::Over => assert_eq!(moves, []),
        Phase::Split => assert!(matches!(moves, [Move::Split(_)])),
        _ => assert_eq!(moves.iter().position(|&play| play == Move::End), Some(moves.len() - 1)),
    }
}

#[test]
fn every_level_finishes_a_game_on_the_most_extreme_layouts() {
    for (at, setup) in extreme_setups().iter().enumerate() {
        let levels = if at < 3 { [Level::Expert, Level::Normal] } else { [Level::Easy, Level::Hard] };
        let game = finish(start(setup), levels.map(|level| Bot::new(level, "extreme")));
        assert!(game.position().outcome(game.layout()).is_some());
    }
}

#[test]
fn it_takes_over_at_any_point_of_a_turn() {
    let mut nested = 0;
    for (seed, setup) in extreme_setups().iter().enumerate() {
        let game = finish_at_random(start(setup), seed as u64);
        for (at, position) in game.positions().iter().enumerate() {
            let level = [Level::Easy, Level::Hard][at % 2];
            if position.phase() != Phase::Split || position.round() == 1 {
                check_turn(&game, position, &Bot::new(level, "any").choose_turn(game.layout(), position));
            }
            nested += usize::from(position.open_effects().len() > 1);
        }
    }
    assert!(nested > 0, "the games must reach effects within effects");
}

#[test]
fn the_masters_search_takes_over_anywhere_on_the_most_extreme_layouts() {
    const NARROW: Duel = Duel { width: 2, turns: 3, reply: 2 };
    let narrow = Strategy::BestFirst(Depth {
        looks: &[(0.5, NARROW)],
        work: 2_000,
        turn: NARROW,
        racers: [1, 1, 2],
        race: 1_000,
    });
    for (seed, setup) in extreme_setups().iter().enumerate() {
        let game = finish_at_random(start(setup), seed as u64);
        let mut search = Search::new(game.layout(), Rung::MASTER.skill().evaluator, &|| false);
        for position in game.positions().iter().skip(seed % 5).step_by(5) {
            check_turn(&game, position, &search.decide(position, &narrow, Stream::new(0)));
        }
    }
}

#[test]
fn work_is_bounded_where_every_cell_sets_off_a_bonus() {
    let game = Game::load(include_str!("../cases/bonus-chains.json")).unwrap();
    let choice = *game.positions().iter().find(|position| position.phase() == Phase::Choose).unwrap();
    for level in [Level::Expert.into(), Rung::MASTER] {
        let mut search = Search::new(game.layout(), level.skill().evaluator, &|| false);
        let moves = search.decide(&choice, &level.skill().search, Stream::new(0));
        check_turn(&game, &choice, &moves);
        assert!((100_000..1_300_000).contains(&search.judge.judged), "{}", search.judge.judged);
    }
}

#[test]
fn it_hurries_once_it_is_late_and_still_plays_legally() {
    let game = finish_at_random(start(&json!({ "seed": "late" })), 1);
    for position in game.positions().iter().take(40) {
        for level in [Level::Expert.into(), Rung::MASTER] {
            let asked = Cell::new(0);
            let late = || asked.replace(asked.get() + 1) >= 3;
            check_turn(
                &game,
                position,
                &Bot::new(level, "").choose_turn_until(game.layout(), position, &late),
            );
            assert!(asked.get() < 100, "it went on for {} more looks at the clock", asked.get());
        }
    }
}

#[test]
fn the_answer_depends_on_the_position_and_not_on_the_way_there_or_the_dice_to_come() {
    let play = |seed: &str, items: [&str; 2]| {
        let mut game = start(&json!({ "seed": seed }));
        let round = ["roll totem totem 1 2 3 0 white-0", "split orange pink slate yellow", "take rest"];
        for play in round.iter().chain(&items).chain(&["end", "end", "roll 1 2 3 0 crate 2 cream-1"]) {
            game.play(play).unwrap();
        }
        game
    };
    let (one, other) = (play("one", ["use blue", "use green"]), play("other", ["use green", "use blue"]));
    for level in Level::ALL {
        let choose = |game: &Game| Bot::new(level, "same").choose_turn(game.layout(), game.position());
        assert_eq!(choose(&one), choose(&other));
    }
}

#[test]
fn a_careless_level_varies_with_its_seed() {
    let mut game = start(&json!({}));
    game.play("roll 1 2 3 0 crate 2 cream-1").unwrap();
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let split =
            |seed: u32| Bot::new(level, &seed.to_string()).choose_turn(game.layout(), game.position());
        assert!((1..10).any(|seed| split(seed) != split(0)));
    }
}

#[test]
fn the_best_levels_end_a_game_that_they_win_and_not_one_that_they_lose() {
    // Blue's 0 is beside the last cupcake, and red's points decide whether taking it wins.
    let before = |red: &str| {
        small(&format!(
            "roll 0 0 0 0 crate 0 two-crosses, split blue, take tile, use blue, anthill d6, {red}, end, \
             roll 0 0 0 0 0 0 two-totems, split green orange pink slate yellow, take tile, end"
        ))
    };
    let winning = before("use tile, cross e1, cross d1, end, use slate, crate 1");
    let losing = before("end, use green, anthill e1, use slate, crate 1");
    for (game, ends) in [(winning, true), (losing, false)] {
        for level in [Level::Expert.into(), Rung::MASTER] {
            let mut game = game.clone();
            advance(&mut game, &Bot::new(level, ""));
            let winner = game.position().outcome(game.layout()).map(|outcome| outcome.winner);
            assert_eq!(winner, ends.then_some(Some(Player::Blue)));
        }
    }
}
