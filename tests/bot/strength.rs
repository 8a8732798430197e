//! A coarse guard on strength, which a broken net or search fails. The arena measures it properly.

use crate::games::{finish, start};
use marabunta::bot::{Bot, Level};
use marabunta::rules::Player;
use serde_json::json;

#[test]
fn each_level_outscores_the_one_below() {
    for (levels, pairs) in Level::ALL.windows(2).zip([8, 8, 2]) {
        let mut margin = 0;
        for pair in 0..pairs {
            for stronger in Player::ALL {
                let bots =
                    Player::ALL.map(|player| Bot::new(levels[usize::from(player == stronger)], "match"));
                let end = *finish(start(&json!({ "seed": format!("match {pair}") })), bots).position();
                margin += end.margin(stronger);
            }
        }
        assert!(margin > 2 * pairs, "{} leads {} by {margin} points in all", levels[1], levels[0]);
    }
}
