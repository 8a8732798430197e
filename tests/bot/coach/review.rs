//! The review's chain of values.

use super::{BLUE_TO_WIN, after, case, finished, hint_for, hinted, quick_coach, quick_review};
use crate::games::{extreme_setups, finish, finish_at_random, small, start};
use marabunta::bot::{Bot, DecisionKind, Level, Review, Rung};
use marabunta::rules::{Move, Phase, Player};
use serde_json::json;

#[test]
fn the_review_prices_a_missed_win_and_shows_it() {
    let game = small(&format!("{BLUE_TO_WIN}, end"));
    let review = finished(Review::of(&game));
    let missed = review.decisions.last().unwrap();
    assert_eq!((missed.round, missed.player, missed.kind), (2, Player::Blue, DecisionKind::Turn));
    assert_eq!((missed.at, &missed.played[..]), (game.moves().len() - 1, &[Move::End][..]));
    assert_eq!(missed.best, hint_for(&small(BLUE_TO_WIN)).moves);
    assert!((missed.cost - review.chances[2]).abs() < 1e-4, "blue lost all that red has now");
    assert!(missed.cost > 0.1);
}

#[test]
fn the_review_blames_the_weaker_player() {
    let game =
        finish(start(&json!({ "seed": "review" })), [Level::Easy, Level::Expert].map(|it| Bot::new(it, "")));
    let review = quick_review(&game);
    assert!(review.errors(Player::Red) > 0.3 && review.errors(Player::Blue) < 0.05);
    assert!(review.accuracy(Player::Red).unwrap() + 20.0 < review.accuracy(Player::Blue).unwrap());
    assert_eq!(review.decisions.len(), 4 * usize::from(game.position().round()));
}

#[test]
fn a_roll_that_only_one_player_can_use_is_luck() {
    // With red's crate ticked, six crates are of use to blue alone.
    let first = "roll crate 0 0 0 0 0 white-0, split blue, take rest, end, use blue, crate 1, end";
    let luck = |roll: &str| quick_review(&small(&format!("{first}, {roll}"))).rolls[1];
    assert!(
        luck("roll crate crate crate crate crate crate two-crates") < luck("roll 0 0 0 0 0 0 two-totems")
    );
}

#[test]
fn hints_cost_nothing_and_luck_averages_zero() {
    let mut rolls = Vec::new();
    for seed in 0..5 {
        let review = quick_review(&hinted(seed));
        assert!(
            review.decisions.iter().all(|decision| decision.cost == 0.0 && decision.best == decision.played)
        );
        assert_eq!(Player::ALL.map(|player| review.accuracy(player)), [Some(100.0); 2]);
        rolls.extend(review.rolls);
    }
    let error = rolls.iter().map(|luck| luck * luck).sum::<f32>().sqrt();
    assert!(rolls.iter().sum::<f32>().abs() < 2.0 * error);
}

#[test]
fn reported_games_add_up_to_their_results() {
    for name in ["luck-doubled", "review-unexplained"] {
        let game = case(name);
        let winner = game.position().outcome(game.layout()).unwrap().winner;
        let result = winner.map_or(0.5, |winner| f32::from(winner == Player::Red));
        assert_eq!(quick_review(&game).chances.last(), Some(&result));
    }
}

#[test]
fn the_review_never_blames_what_a_hint_gave() {
    let game = case("review-blames-hint");
    for decision in quick_review(&game).decisions {
        let hint = quick_coach(&game).hint(&game.positions()[decision.at]).unwrap();
        assert!(decision.cost == 0.0 || (decision.best == hint.moves && decision.played != hint.moves));
        if decision.kind == DecisionKind::Choice && decision.played[0] == hint.moves[0] {
            assert_eq!(decision.cost, 0.0);
        }
    }
}

#[test]
fn the_findings_do_not_depend_on_the_size_of_the_steps() {
    let game = case("hint-order");
    let mut at_once = Review::of(&game).quick();
    assert_eq!(at_once.step(&|| false), 1.0);
    let sliced = quick_review(&game);
    assert_eq!((at_once.chances, at_once.decisions), (sliced.chances, sliced.decisions));
}

#[test]
fn rounds_that_are_searched_apart_and_in_any_order_give_the_same_findings() {
    let game = case("review-blames-hint");
    let apart = Review::of(&game).quick();
    let mut searched: Vec<_> = (0..apart.rounds()).rev().map(|round| apart.search_round(round)).collect();
    // This review would find other moves than the quick one if it searched for itself.
    let mut joined = Review::of(&game);
    while joined.add_round(searched.pop().unwrap()) < 1.0 {}
    let whole = quick_review(&game);
    assert_eq!((joined.chances, joined.decisions), (whole.chances, whole.decisions));
}

#[test]
fn a_forfeit_costs_the_chance_that_was_left() {
    for moves in 0..22 {
        let mut game = case("hint-order");
        game.truncate(moves);
        let red = *quick_review(&game).chances.last().unwrap();
        let (text, left, result) = [("resign red", red, 0.0), ("timeout blue", 1.0 - red, 1.0)][moves % 2];
        game.play(text).unwrap();
        let review = quick_review(&game);
        assert_eq!((review.forfeit.unwrap().cost, review.chances.last()), (left, Some(&result)));
    }
}

#[test]
fn the_review_copes_with_any_game_at_any_point() {
    let mut idle = small("");
    while idle.position().phase() != Phase::Over {
        for play in ["roll", "split blue", "take tile", "end", "end"] {
            idle.play(play).unwrap();
        }
    }
    let mut games: Vec<_> =
        extreme_setups()[..6].iter().map(|setup| finish_at_random(start(setup), 1)).collect();
    for moves in 0..16 {
        games.push(games[3].clone());
        games.last_mut().unwrap().truncate(moves);
    }
    for game in games.iter().chain([&idle]) {
        let review = quick_review(game);
        let rolls = game.moves().iter().filter(|play| matches!(play, Move::Roll(_))).count();
        assert_eq!((review.chances.len(), review.rolls.len()), (1 + rolls, rolls));
        assert!(review.chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
        for decision in &review.decisions {
            assert!(game.moves()[decision.at..].starts_with(&decision.played));
            assert!((0.0..=1.0).contains(&decision.cost) && !decision.reasons.is_empty());
            after(game, &game.positions()[decision.at], &decision.best);
        }
    }
    assert_eq!(quick_review(&idle).chances[60], 0.5);
}

#[test]
fn the_masters_own_decisions_cost_nothing() {
    let game = finish(small(""), [Bot::new(Rung::MASTER, ""); 2]);
    let review = finished(Review::of(&game));
    assert!(review.decisions.len() >= 4 && review.decisions.iter().all(|decision| decision.cost == 0.0));
}
