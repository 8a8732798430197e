//! A round robin's schedule. A file holds only the order of the draw, so what this makes of it must never change.

use super::state::{Round, State, Table};

/// Schedules the drawn players by the circle method: one place stays put, and the others move on by one each round.
pub fn draw(state: &mut State, players: &[usize]) {
    if !state.rounds.is_empty() {
        return;
    }
    // With an odd number, the place that stays put is empty, and whoever faces it is free.
    let circle = players.len() - 1 + players.len() % 2;
    for leg in 1..=state.options.legs {
        for turn in 0..circle {
            let table = |[one, other]: [usize; 2], flip: usize| {
                Table::new(if (flip + leg as usize) % 2 == 1 { [one, other] } else { [other, one] }, leg)
            };
            let mut round = Round::default();
            match players.get(circle) {
                Some(&fixed) => round.tables.push(table([players[turn], fixed], turn)),
                None => round.bye = Some(players[turn]),
            }
            for step in 1..=circle / 2 {
                let seats = [players[(turn + step) % circle], players[(turn + circle - step) % circle]];
                round.tables.push(table(seats, step));
            }
            state.rounds.push(round);
        }
    }
    state.drawn_rounds = state.rounds.len();
    add_missing_games(state);
}

/// Gives any two who are present the games that they lack, each in the first round in which both are free.
pub fn add_missing_games(state: &mut State) {
    if state.drawn_rounds == 0 {
        return;
    }
    let (present, count) = (state.present(), state.players.len());
    for leg in 1..=state.options.legs {
        let mut meet = vec![false; count * count];
        for &Table { seats: [red, blue], .. } in state.tables().filter(|table| table.stage == leg) {
            meet[red.max(blue) * count + red.min(blue)] = true;
        }
        for &late in &present {
            for &other in present.iter().filter(|&&other| other < late && !meet[late * count + other]) {
                let seats =
                    if (late + other + leg as usize) % 2 == 1 { [late, other] } else { [other, late] };
                add_game(&mut state.rounds, Table { late: true, ..Table::new(seats, leg) });
            }
        }
    }
}

fn add_game<'a>(rounds: &mut Vec<Round<'a>>, table: Table<'a>) {
    let is_free = |round: &Round| table.seats.iter().all(|&player| round.table_of(player).is_none());
    let place = rounds.iter().position(is_free).unwrap_or(rounds.len());
    if place == rounds.len() {
        rounds.push(Round::default());
    }
    rounds[place].bye.take_if(|player| table.seats.contains(player));
    rounds[place].tables.push(table);
}
