//! A Swiss round, as one matching of least cost.

use super::standings;
use super::state::State;
use integer_blossom::min_weight_perfect_matching;
use rand::Rng;

// Each aim weighs more than all the lesser ones can add up to, over 64 tables and 30 rounds.
const REPEAT: i64 = 1 << 42;
const BYE_HALF_POINT: i64 = 1 << 36;
const SQUARED_GAP: i64 = 1 << 18;

/// What the rounds so far mean for a player's next one.
#[derive(Clone)]
struct Past {
    halves: i64,
    byes: i64,
    /// Games played as red, less games played as blue.
    reds: i64,
    /// 1 if the last game was played as red, and -1 if as blue.
    last: i64,
    /// The games played against each player. A forfeit is none.
    meetings: Vec<i64>,
}

/// The players who are present, in an order that the league's seed draws afresh for each round.
pub fn lots(state: &State) -> Vec<usize> {
    let mut rng = state.options.setup.seed.stream(state.rounds.len() as u64);
    let mut players = state.present();
    for last in 1..players.len() {
        players.swap(last, (rng.next_u64() % (last as u64 + 1)) as usize);
    }
    players
}

/// The next round's players: red and blue of each table from the top down, and then the bye.
pub fn pair(state: &State) -> Vec<usize> {
    let (players, pasts) = (lots(state), pasts(state));
    // With an odd number of players, one more place stands for the bye.
    let places = players.len().next_multiple_of(2);
    let mut costs = vec![0; places * places];
    for (row, &one) in players.iter().enumerate() {
        for column in row + 1..places {
            costs[row * places + column] = match players.get(column) {
                Some(&other) => pasts[one].meetings[other] * REPEAT + table_cost(&pasts[one], &pasts[other]),
                None => bye_cost(&pasts[one]),
            };
        }
    }
    let mates = min_weight_perfect_matching(&costs, places);
    let (mut tables, mut bye) = (Vec::new(), None);
    for (place, &one) in players.iter().enumerate().filter(|&(place, _)| place < mates[place]) {
        let Some(&other) = players.get(mates[place]) else {
            bye = Some(one);
            continue;
        };
        let had_red = |player: usize| (pasts[player].reds, pasts[player].last);
        let seats = if had_red(one) <= had_red(other) { [one, other] } else { [other, one] };
        let height = |seats: &[usize; 2]| {
            let [red, blue] = seats.map(|player| pasts[player].halves);
            (red.max(blue), red.min(blue))
        };
        tables.insert(tables.partition_point(|table| height(table) >= height(&seats)), seats);
    }
    tables.into_iter().flatten().chain(bye).collect()
}

fn table_cost(one: &Past, other: &Past) -> i64 {
    let unevenness = (one.reds.min(other.reds) + 1).pow(2) + (one.reds.max(other.reds) - 1).pow(2);
    (one.halves - other.halves).pow(2) * SQUARED_GAP + unevenness
}

fn bye_cost(player: &Past) -> i64 {
    player.byes * REPEAT + player.halves * BYE_HALF_POINT + player.reds.pow(2)
}

fn pasts(state: &State) -> Vec<Past> {
    let blank = Past { halves: 0, byes: 0, reds: 0, last: 0, meetings: vec![0; state.players.len()] };
    let mut pasts: Vec<_> = standings::halves(state)
        .into_iter()
        .map(|halves| Past { halves: halves.into(), ..blank.clone() })
        .collect();
    for bye in state.rounds.iter().filter_map(|round| round.bye) {
        pasts[bye].byes += 1;
    }
    for table in state.tables().filter(|table| table.outcome().is_some_and(|outcome| outcome.score.is_some()))
    {
        let [red, blue] = table.seats;
        for (player, opponent, colour) in [(red, blue, 1), (blue, red, -1)] {
            pasts[player].meetings[opponent] += 1;
            pasts[player].reds += colour;
            pasts[player].last = colour;
        }
    }
    pasts
}
