//! Chooses among the master's best few plays by playing the next round out after each.
//!
//! The nets know only counts of cells, so they misjudge one play against another by several points
//! of winning chance. A hasty round on the real map, on the same few rolls for each, shows much of that.

use super::split::promote;
use super::state::{Search, breadth};
use crate::bot::evaluation::judge::chance;
use crate::layout::stream::Stream;
use crate::rules::{Face, Items, Move, Phase, Player, Position, Roll};
use std::array::from_fn;

/// The chance of winning by which a play may seem to be behind before the first lap, and still run.
const DOUBT: f32 = 0.1;
/// A race ends once the doubt has fallen to this.
const LEAST_DOUBT: f32 = 0.018;
/// The most that the laps come to count beside the large net's own opinion.
const TRUST: f32 = 0.85;

/// The end of a round, and a player's chance there: by the large net, and summed over the laps.
struct End {
    position: Position,
    judged: f32,
    played: f32,
}

/// Six rolls in which every die shows each face once, so that little is left to luck.
fn rolls(position: &Position, lap: usize) -> [Roll; 6] {
    let mut stream = Stream::new(position.round().into()).with(lap as u64);
    let mut dice = [Face::ALL; 6];
    for faces in &mut dice {
        (1..6).for_each(|at| faces.swap(at, stream.below(at + 1)));
    }
    let tiles: Vec<_> = position.next_tiles().collect();
    from_fn(|at| Roll { faces: dice.map(|faces| faces[at]), tile: tiles[(6 * lap + at) % tiles.len()] })
}

impl Search<'_> {
    /// The place of the best of some plays. Each is given by the ends of the round that the opponent
    /// may choose between after it. After every lap, those that are too far behind drop out.
    pub(super) fn race(&mut self, plays: Vec<Vec<Position>>, player: Player, allowance: u64) -> usize {
        let mut end = |position| End { position, judged: self.judge.chance(&position, player), played: 0.0 };
        let mut running: Vec<(usize, Vec<End>)> =
            plays.into_iter().map(|ends| ends.into_iter().map(&mut end).collect()).enumerate().collect();
        let entered = running.len();
        self.within(allowance, |search| {
            let mut lap = 0;
            loop {
                let laps = lap as f32;
                let worth = |end: &End| end.judged + TRUST * (end.played - laps * end.judged) / (laps + 1.0);
                let least = |ends: &[End]| ends.iter().map(worth).fold(1.0, f32::min);
                (0..running.len()).for_each(|at| promote(&mut running[..=at], &|play| least(&play.1)));
                let (leader, best) = (running[0].0, least(&running[0].1));
                // Little is at stake in a game that is nearly decided.
                let doubt = DOUBT * 4.0 * best * (1.0 - best) / (1.0 + 0.7 * laps);
                running.retain(|play| least(&play.1) > best - doubt);
                running.truncate((entered / (lap + 1)).max(2));
                if running.len() < 2 || doubt < LEAST_DOUBT {
                    return leader;
                }
                for (_, ends) in &mut running {
                    let least = least(ends);
                    ends.retain(|end| worth(end) < least + doubt);
                    for end in ends {
                        if search.must_finish() {
                            return leader;
                        }
                        end.played += search.lap(&end.position, player, lap);
                    }
                }
                lap += 1;
            }
        })
    }

    /// A player's mean chance after the next round, with the split that looks best and the best step each time.
    fn lap(&mut self, position: &Position, player: Player, lap: usize) -> f32 {
        if position.phase() == Phase::Over {
            return self.judge.chance(position, player);
        }
        let played = rolls(position, lap).map(|roll| {
            let rolled = self.after(position, &[Move::Roll(roll)]);
            let glances = (0..63).map(|dice| self.glance(&rolled, Items::from_bits(dice)));
            let split = glances.max_by(|a, b| a.value.total_cmp(&b.value)).expect("there are 63 splits");
            let value = self.weigh(&rolled, split, breadth(1, 1), f32::NEG_INFINITY).value;
            chance(if player == position.splitter() { value } else { -value })
        });
        played.iter().sum::<f32>() / 6.0
    }
}
