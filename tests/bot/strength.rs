//! A coarse guard on strength, which a broken net or search fails. The arena measures it properly.

use crate::games::{finish, start};
use marabunta::bot::{Bot, Rung};
use marabunta::rules::Player;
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
