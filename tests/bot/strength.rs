//! A coarse guard on strength, which a broken net or search fails. The arena measures it properly.

use crate::games::{finish, start};
use marabunta::bot::evaluation::judge::{Judge, chance};
use marabunta::bot::{Bot, Level, Rung};
use marabunta::rules::{Phase, Player};
use serde_json::json;

#[test]
fn levels_outscore_those_some_way_below() {
    for (weak, strong, pairs) in [(1, 2, 8), (2, 4, 8), (3, 5, 6), (4, 7, 8), (6, 8, 4), (7, 9, 2)] {
        let levels = [weak, strong].map(|number| Rung::new(number).unwrap());
        let mut margin = 0;
        for pair in 0..pairs {
            for stronger in Player::ALL {
                let bots =
                    Player::ALL.map(|player| Bot::new(levels[usize::from(player == stronger)], "match"));
                let end = *finish(start(&json!({ "seed": format!("match {pair}") })), bots).position();
                margin += end.margin(stronger);
            }
        }
        assert!(margin > 2 * pairs, "{strong} leads {weak} by {margin} points in all");
    }
}

/// Either net fails this if it is untrained, has its sides swapped, or was trained on other features.
#[test]
fn each_net_foresees_who_wins_and_the_two_agree() {
    // The squared errors of the small net's chance, of the large net's and of an even chance, and the nets' difference.
    let (mut squares, mut count) = ([0.0; 4], 0.0);
    for number in 0..100 {
        let bots = [Bot::new(Level::Hard, "nets"); 2];
        let game = finish(start(&json!({ "seed": format!("nets {number}") })), bots);
        let won = 0.5 + 0.5 * game.position().margin(Player::Red).signum() as f32;
        let mut judge = Judge::new(game.layout(), Rung::MASTER.skill().evaluator);
        for position in game.positions().iter().filter(|position| position.phase() == Phase::Roll) {
            let small = chance(judge.value(position, Player::Red));
            let large = chance(judge.second_opinion(position, Player::Red).unwrap());
            let misses = [small - won, large - won, 0.5 - won, small - large];
            squares = std::array::from_fn(|at| squares[at] + misses[at] * misses[at]);
            count += 1.0;
        }
    }
    let [small, large, even, apart] = squares.map(|sum| sum / count);
    assert!(small < 0.8 * even && large < 0.8 * even, "{small} and {large} against {even}");
    assert!(apart.sqrt() < 0.05, "the nets are {} apart", apart.sqrt());
}
