//! One figure for how well a player decided, which can be compared between games.
//!
//! A sum of costs cannot be: it grows with a game's length, and stops growing once the game is
//! decided, however badly either side plays on. So each decision is marked against what was at
//! stake, and the marks are averaged with the stakes as weights.

use super::decision::Decision;

/// In an even game, a decision that costs this much gets half marks.
const HALF_MARKS: f32 = 0.08;
/// Less at stake than this, in all, says nothing about a player.
const LEAST_STAKE: f32 = 0.5;

/// From 0 to 100.
pub(super) fn accuracy<'a>(decisions: impl Iterator<Item = &'a Decision>) -> Option<f32> {
    let (mut marks, mut stakes) = (0.0, 0.0);
    for decision in decisions.filter(|decision| !decision.forced) {
        // The chance nearest to even between the one before the decision and the one after it.
        let open = 0.5f32.clamp(decision.chance, decision.chance + decision.cost);
        let stake = 4.0 * open * (1.0 - open);
        if stake > 0.0 {
            let loss = decision.cost / (HALF_MARKS * stake);
            marks += stake / (1.0 + loss * loss);
            stakes += stake;
        }
    }
    (stakes >= LEAST_STAKE).then(|| 100.0 * (marks / stakes))
}
