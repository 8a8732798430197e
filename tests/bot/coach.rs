//! Hints and the review.

use crate::games::{extreme_setups, finish, finish_at_random, small, start};
use marabunta::Game;
use marabunta::bot::{Bot, DecisionKind, Hint, Level, Review, Why, hint};
use marabunta::layout::{Bonus, Region};
use marabunta::rules::{Move, Phase, Player};
use serde_json::json;

fn hint_for(game: &Game) -> Hint {
    hint(game.layout(), game.position(), &|| false).unwrap()
}

/// `hurried` keeps a long review short.
fn review(game: &Game, hurried: bool) -> Review {
    let mut review = Review::new(game.layout(), &game.positions()[0], game.moves());
    let mut progress = 0.0;
    while progress < 1.0 {
        let next = review.step(&|| hurried);
        assert!(next > progress && next <= 1.0);
        progress = next;
    }
    review
}

/// Red has written 2 in blue and ticked for 3 points, and the other cupcake is crossed out. Blue,
/// beside the last cupcake, holds only the blue 3: writing it there wins.
const BLUE_TO_WIN: &str = "roll 2 0 0 0 crate 0 two-crosses, split green, take tile, use green, anthill d1, \
    use tile, cross e6, cross d6, end, use blue, anthill a1, use slate, crate 1, end, \
    roll 3 0 0 0 0 0 two-totems, split green orange pink slate yellow, take tile, end";

#[test]
fn a_hint_gives_the_winning_move_and_says_why() {
    let game = small(BLUE_TO_WIN);
    let hint = hint_for(&game);
    let moves: Vec<_> = hint.moves.iter().map(|play| play.text(&game.layout().map)).collect();
    assert_eq!(moves, ["use blue", "write e1", "end"]);
    assert_eq!(hint.chance, 1.0);
    let lead = Why::TakesLead { region: Region::Blue, worth: 2 };
    assert_eq!(hint.reasons, [Why::EndsGame, Why::Points { points: 5 }, lead]);
}

#[test]
fn a_hint_names_a_bonus_but_takes_no_credit_for_items_that_were_unusable_anyway() {
    // The sheet's one crate is all there is to tick, and red has ticked it.
    let first = "roll crate 0 0 0 0 0 white-0, split blue, take rest, end";
    assert!(hint_for(&small(first)).reasons.contains(&Why::Bonus { bonus: Bonus::Plus3 }));
    let second = "use blue, crate 1, end, roll crate crate 0 0 0 0 cream-1, split orange pink slate yellow";
    let game = small(&format!("{first}, {second}, take rest"));
    assert_eq!(hint_for(&game).reasons, [Why::Nothing]);
    let third =
        "take rest, end, end, roll crate crate 0 0 0 0 cream-00, split orange pink slate yellow, take tile";
    assert!(!hint_for(&small(&format!("{first}, {second}, {third}"))).reasons.iter().any(is_unusable));
}

fn is_unusable(why: &Why) -> bool {
    matches!(why, Why::Unusable { .. })
}

#[test]
fn a_split_may_be_praised_for_items_that_the_opponent_cannot_use() {
    let decisions = review(&finish_at_random(small(""), 1), true).decisions;
    let mut splits = decisions.iter().filter(|decision| decision.kind == DecisionKind::Split);
    assert!(splits.any(|split| split.reasons.iter().any(is_unusable)));
}

#[test]
fn the_hint_for_a_split_is_the_experts() {
    let mut game = start(&json!({ "seed": "hint" }));
    assert_eq!(hint(game.layout(), game.position(), &|| false), None);
    game.play("roll").unwrap();
    let hint = hint_for(&game);
    assert_eq!(hint.moves, Bot::new(Level::Expert, "").choose_turn(game.layout(), game.position()));
    assert!((0.25..0.75).contains(&hint.chance), "the first round decides little");
    game.play_move(hint.moves[0]).unwrap();
    assert!((hint.chance + hint_for(&game).chance - 1.0).abs() < 1e-4, "the chooser has the rest");
}

#[test]
fn the_review_prices_a_missed_win_and_shows_it() {
    let game = small(&format!("{BLUE_TO_WIN}, end"));
    let review = review(&game, false);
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
    let review = review(&game, false);
    assert!(review.errors(Player::Red) > 0.3 && review.errors(Player::Blue) < 0.05);
    assert_eq!(review.decisions.len(), 4 * usize::from(game.position().round()));
}

#[test]
fn a_roll_that_only_one_player_can_use_is_luck() {
    // Red has spent the anthill far from both cupcakes, and blue is free to go anywhere. With red's
    // crate ticked, six crates are of use to blue alone.
    let first = "roll crate 0 0 0 0 0 white-0, split blue, take rest, end, use blue, crate 1, end";
    let luck = |roll: &str| review(&small(&format!("{first}, {roll}")), false).luck;
    assert!(
        luck("roll crate crate crate crate crate crate two-crates") < luck("roll 0 0 0 0 0 0 two-totems")
    );
}

#[test]
fn the_review_copes_with_any_game_at_any_point() {
    let mut idle = start(&json!({ "seed": "idle" }));
    while idle.position().phase() != Phase::Over {
        for play in ["roll", "split blue", "take tile", "end", "end"] {
            idle.play(play).unwrap();
        }
    }
    let mut games: Vec<_> =
        extreme_setups()[..6].iter().map(|setup| finish_at_random(start(setup), 1)).collect();
    for moves in 0..16 {
        games.push(games[1].clone());
        games.last_mut().unwrap().truncate(moves);
    }
    for game in games.iter().chain([&idle]) {
        let review = review(game, true);
        let finished =
            usize::from(game.position().round()) - usize::from(game.position().phase() != Phase::Over);
        assert_eq!(review.chances.len(), 1 + finished);
        assert!(review.chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
        for decision in &review.decisions {
            assert!(game.moves()[decision.at..].starts_with(&decision.played));
            assert!((0.0..=1.0).contains(&decision.cost) && !decision.reasons.is_empty());
            let mut position = game.positions()[decision.at];
            decision.best.iter().for_each(|&play| position.play(game.layout(), play).unwrap());
        }
    }
    assert_eq!(review(&idle, true).chances[60], 0.5);
}
