//! Hints, ratings and the review.

mod hints;
mod reasons;
mod review;
mod routes;

use crate::games::start;
use marabunta::Game;
use marabunta::bot::{Coach, Hint, Review, hint};
use marabunta::rules::{Move, Phase, Position};
use serde_json::json;

/// Red has written 2 in blue and ticked for 3 points, and the other cupcake is crossed out. Blue,
/// beside the last cupcake, holds only the blue 3: writing it there wins.
const BLUE_TO_WIN: &str = "roll 2 0 0 0 crate 0 two-crosses, split green, take tile, use green, anthill d1, \
    use tile, cross e6, cross d6, end, use blue, anthill a1, use slate, crate 1, end, \
    roll 3 0 0 0 0 0 two-totems, split green orange pink slate yellow, take tile, end";

fn case(name: &str) -> Game {
    Game::load(&std::fs::read_to_string(format!("tests/cases/{name}.json")).unwrap()).unwrap()
}

fn texts(game: &Game, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|play| play.text(&game.layout().map)).collect()
}

/// The position after moves, which must be legal.
fn after(game: &Game, position: &Position, moves: &[Move]) -> Position {
    let mut next = *position;
    moves.iter().for_each(|&play| next.play(game.layout(), play).unwrap());
    next
}

fn hint_for(game: &Game) -> Hint {
    hint(game.layout(), game.position(), &|| false).unwrap()
}

fn quick_coach(game: &Game) -> Coach<'_> {
    Coach::new(game.layout()).quick()
}

/// A game in which both sides play the quick coach's hints.
fn hinted(seed: usize) -> Game {
    let side = |bit: usize| ["basic", "advanced"][seed >> bit & 1];
    let mut game = start(&json!({ "seed": seed.to_string(), "map": side(0), "sheet": side(1) }));
    while game.position().phase() != Phase::Over {
        let hint = quick_coach(&game).hint(game.position());
        for play in hint.map_or(vec!["roll".to_string()], |hint| texts(&game, &hint.moves)) {
            game.play(&play).unwrap();
        }
    }
    game
}

/// Runs a review to its end, and checks that it adds up after every step.
fn finished(mut review: Review) -> Review {
    use marabunta::rules::Player::{Blue, Red};
    let mut progress = 0.0;
    while progress < 1.0 {
        let next = review.step(&|| true);
        assert!(next > progress && next <= 1.0);
        progress = next;
        let sum = review.chances[0] + review.luck - review.errors(Red) + review.errors(Blue);
        assert!((sum - review.chances.last().unwrap()).abs() < 1e-4);
    }
    review
}

fn quick_review(game: &Game) -> Review {
    finished(Review::of(game).quick())
}
