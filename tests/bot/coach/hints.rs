//! Hints, the best few plays, and the rating of a play.

use super::{BLUE_TO_WIN, after, case, hint_for, hinted, quick_coach, texts};
use crate::games::{small, start};
use marabunta::bot::{Because, Bot, Coach, Grade, Rung, Theme, Why, hint};
use marabunta::layout::{Bonus, Region};
use marabunta::rules::{Group, Item, Move, Phase, Player};
use serde_json::json;

#[test]
fn a_hint_gives_the_winning_move_and_says_why() {
    let game = small(BLUE_TO_WIN);
    let hint = hint_for(&game);
    let moves: Vec<_> = hint.moves.iter().map(|play| play.text(&game.layout().map)).collect();
    assert_eq!(moves, ["use blue", "write e1", "end"]);
    assert_eq!(hint.chance, 1.0);
    let lead = Why::TakesLead { region: Region::Blue, worth: 2 };
    assert_eq!(hint.reasons, [Why::Wins, Why::EndsGame, Why::Points { points: 5 }, lead]);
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

#[test]
fn a_hint_counts_all_that_is_blocked() {
    let game = case("blocked-count");
    let mut played = game.clone();
    for play in "take tile,use tile,anthill f11,write e10,end".split(',') {
        played.play(play).unwrap();
    }
    let moves = &played.moves()[game.moves().len()..];
    let other = [Move::Take(Group::Rest), Move::End];
    let reasons = quick_coach(&game).contrast(game.position(), &other, moves).unwrap().reasons;
    assert!(reasons.contains(&Why::Unusable { count: 2 }), "{reasons:?}");
    assert!(!hint_for(&game).reasons.contains(&Why::Unusable { count: 1 }));
}

#[test]
fn a_hint_on_an_empty_board_speaks_of_no_lead_that_is_there() {
    for seed in 0..12 {
        let mut game = start(&json!({ "seed": format!("q{seed}") }));
        game.play("roll").unwrap();
        for why in quick_coach(&game).hint(game.position()).unwrap().reasons {
            assert!(!matches!(
                why,
                Why::BreaksLead { .. } | Why::ExtendsLead { .. } | Why::ClosesGap { .. } | Why::Nothing
            ));
        }
    }
}

fn is_unusable(why: &Why) -> bool {
    matches!(why, Why::Unusable { .. })
}

#[test]
fn the_hint_for_a_split_is_the_masters() {
    let mut game = start(&json!({ "seed": "hint" }));
    assert_eq!(hint(game.layout(), game.position(), &|| false), None);
    game.play("roll").unwrap();
    let hint = hint_for(&game);
    assert_eq!(hint.moves, Bot::new(Rung::MASTER, "").choose_turn(game.layout(), game.position()));
    assert!((0.25..0.75).contains(&hint.chance), "the first round decides little");
    game.play_move(hint.moves[0]).unwrap();
    assert!((hint.chance + hint_for(&game).chance - 1.0).abs() < 1e-4, "the chooser has the rest");
}

#[test]
fn a_bonus_of_points_is_told_once() {
    let reasons = hint_for(&small("roll crate 0 0 0 0 0 die-twice, split green, take tile, end")).reasons;
    assert!(reasons.contains(&Why::Bonus { bonus: Bonus::Plus3 }));
    assert!(!reasons.contains(&Why::Points { points: 3 }) && !reasons.contains(&Why::Points { points: 8 }));
}

#[test]
fn a_hint_says_why_it_leaves_an_item() {
    let game = small(
        "roll crate crate 0 0 0 0 white-0, split orange pink slate yellow, take rest, use blue, crate 1",
    );
    let hint = hint_for(&game);
    assert_eq!((hint.moves, hint.reasons, hint.runner_up), (vec![Move::End], vec![Why::Nothing], None));
    let passes: Vec<_> = hint.passes.iter().map(|pass| (pass.item, pass.because)).collect();
    assert_eq!(passes, [(Some(Item::Green), Because::Unusable)]);
}

#[test]
fn a_hint_gives_the_runner_up_and_the_reply() {
    let game = case("hint-order");
    let hint = hint_for(&game);
    let second = hint.runner_up.unwrap();
    assert!(matches!((hint.moves[0], second.moves[0]), (Move::Take(one), Move::Take(other)) if one != other));
    assert!(second.chance <= hint.chance && !hint.edge.is_empty());
    let turned = after(&game, game.position(), &hint.moves);
    assert_eq!(hint.reply, Bot::new(Rung::MASTER, "").choose_turn(game.layout(), &turned));
}

#[test]
fn hints_the_best_plays_and_ratings_agree() {
    let game = hinted(0);
    for position in game.positions().iter().step_by(3).chain([game.position()]) {
        let analysis = quick_coach(&game).analyse(position, 3);
        let Some(hint) = quick_coach(&game).hint(position) else {
            assert!(analysis.plays.is_empty() && (0.0..=1.0).contains(&analysis.chance));
            continue;
        };
        let red = if position.to_move() == Some(Player::Red) { hint.chance } else { 1.0 - hint.chance };
        assert!((analysis.chance - red).abs() < 1e-6);
        assert_eq!((&analysis.plays[0].moves, analysis.plays[0].chance), (&hint.moves, hint.chance));
        assert!(analysis.plays.is_sorted_by(|one, next| one.chance >= next.chance));
        for play in analysis.plays {
            let rating = quick_coach(&game).rate(position, &play.moves).unwrap();
            assert!((rating.cost - (hint.chance - play.chance)).abs() < 1e-6);
        }
    }
}

#[test]
fn a_play_is_rated_by_its_outcome() {
    let game = small(BLUE_TO_WIN);
    let rate = |moves: &[Move]| Coach::new(game.layout()).rate(game.position(), moves);
    let missed = rate(&[Move::End]).unwrap();
    assert!(missed.grade >= Grade::Mistake && (missed.chance + missed.cost - 1.0).abs() < 1e-6);
    assert_eq!(texts(&game, &missed.best), ["use blue", "write e1", "end"]);
    assert_eq!((missed.contrast.reasons[0], missed.contrast.merits[0]), (Why::Wins, Why::PlaysOn));
    assert_eq!(missed.contrast.theme, Some(Theme::Ending));
    assert_eq!(rate(&missed.best[..2]).unwrap().grade, Grade::Best);

    let refused = |moves: &[Move]| rate(moves).unwrap_err().reason;
    assert_eq!([refused(&[]), refused(&[Move::End, Move::End])], ["notOnePlay"; 2]);
    assert_eq!(refused(&[Move::Take(Group::Tile)]), "wrongPhase");
    let unrolled = small("");
    assert_eq!(unrolled.position().phase(), Phase::Roll);
    assert_eq!(quick_coach(&unrolled).rate(unrolled.position(), &[]).unwrap_err().reason, "noDecision");
}
