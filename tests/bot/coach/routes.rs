//! Following a hint in any order.

use super::{after, hinted, quick_coach, texts};
use crate::games::small;
use marabunta::bot::route;
use marabunta::rules::{Phase, Player};

const TAKEN: &str = "roll 0 0 totem 2 0 0 white-0, split slate yellow, take rest";

/// What is left of `wanted` after `played`.
fn left(wanted: &str, played: &str) -> Option<String> {
    let (start, goal, now) =
        (small(TAKEN), small(&format!("{TAKEN}, {wanted}")), small(&format!("{TAKEN}, {played}")));
    let at = start.moves().len();
    let left = route(start.layout(), start.position(), &goal.moves()[at..], &now.moves()[at..]);
    left.map(|moves| texts(&start, &moves).join(", "))
}

#[test]
fn any_order_and_any_die_that_reach_the_same_position_will_do() {
    let wanted = "use pink, anthill b4, use blue, write c4, use orange, end";
    assert_eq!(left(wanted, "use orange").unwrap(), "use pink, anthill b4, use blue, write c4, end");
    assert_eq!(left(wanted, "use green, anthill c4").unwrap(), "use pink, write b4, use orange, end");
    assert_eq!(left(wanted, wanted).unwrap(), "");
}

#[test]
fn a_step_that_cannot_be_made_good_parts_from_the_hint() {
    let wanted = "use pink, anthill b4, use blue, write c4, end";
    for played in ["use orange", "use pink, anthill c4", "use blue, anthill a1", "use pink, skip", "end"] {
        assert_eq!(left(wanted, played), None, "{played}");
    }
}

#[test]
fn every_route_ends_where_its_hint_does() {
    let (game, mut reordered) = (hinted(3), 0);
    for start in game.positions().iter().filter(|position| position.phase() == Phase::Resolve) {
        let wanted = quick_coach(&game).hint(start).unwrap().moves;
        let goal = after(&game, start, &wanted);
        assert_eq!(route(game.layout(), start, &wanted, &wanted[..1]).unwrap(), wanted[1..]);
        for first in start.legal_moves(game.layout()).iter().filter(|&first| first != wanted[0]) {
            let Some(left) = route(game.layout(), start, &wanted, &[first]) else { continue };
            let reached = after(&game, &after(&game, start, &[first]), &left);
            assert!(game.layout().map.cells().iter().all(|cell| reached.mark(cell) == goal.mark(cell)));
            let sheets = |at: marabunta::rules::Position| Player::ALL.map(|it| (*at.sheet(it), at.score(it)));
            assert_eq!((sheets(reached), reached.to_move()), (sheets(goal), goal.to_move()));
            reordered += 1;
        }
    }
    assert!(reordered > 20);
}
