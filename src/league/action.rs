//! From an action to the change that it means, with every check that needs the league as its author sees it.

use super::change::{Change, Entry, Id, KINDS, LAST_ROUND, read_invitation};
use super::outcome::Outcome;
use super::refusal::Refusal;
use super::state::{State, Table};
use super::{League, Role, names, swiss};
use crate::error::Error;
use crate::game::{Game, Names};
use crate::json::Field;

/// The keys of each kind of action, in the order of [`KINDS`].
const KEYS: [&[&str]; KINDS.len()] = [
    &["kind", "name"],
    &["kind", "player", "name"],
    &["kind", "player", "away"],
    &["kind", "name"],
    &["kind", "rounds"],
    &["kind", "round", "day", "every"],
    &["kind"],
    &["kind", "round", "players"],
    &["kind", "player", "opponent"],
    &["kind", "round", "table", "invitation"],
    &["kind", "round", "table", "score", "forfeit", "record"],
    &["kind", "change"],
];

pub fn resolve(league: &League, action: &Field) -> Result<Change, Error> {
    action.object()?;
    let kind = action.required("kind")?.one_of(&KINDS)?;
    action.only(KEYS[kind])?;
    if league.author.role != Role::Organiser && !matches!(KINDS[kind], "start" | "result" | "undo") {
        return Err(Refusal::NotAllowed.into());
    }
    let state = league.state();
    let named_player = || player(&state, &action.required("player")?);
    let key = |player: usize| state.players[player].key.to_string();
    let change = match KINDS[kind] {
        "add" => {
            let name = free_name(&state, action, None)?;
            Change::Add { player: new_key(&state, &name), name }
        }
        "rename" => {
            let player = named_player()?;
            Change::Rename { player: key(player), name: free_name(&state, action, Some(player))? }
        }
        "away" => Change::Away { player: key(named_player()?), away: action.required("away")?.flag()? },
        "title" => Change::read_title(action)?,
        "rounds" => Change::read_rounds(action)?,
        "due" => Change::read_due(action)?,
        "pair" => pair(&state)?,
        "swap" => swap(&state, action)?,
        "seat" => Change::Seat {
            round: state.rounds.len().max(1) as u32,
            player: key(named_player()?),
            opponent: action.optional("opponent").map(|id| player(&state, &id)).transpose()?.map(key),
        },
        "start" => start(&state, action)?,
        "result" => result(league, &state, action)?,
        _ => league.undoing(&Id::read(&action.required("change")?)?)?,
    };
    league.state().arrange(&change)?;
    Ok(change)
}

/// A place in a list of this length, given as a number from 1.
fn place(number: &Field, length: usize, missing: Refusal) -> Result<usize, Error> {
    let place = (number.whole(0..=u32::MAX)? as usize).checked_sub(1);
    Ok(place.filter(|&place| place < length).ok_or(missing)?)
}

fn player(state: &State, id: &Field) -> Result<usize, Error> {
    place(id, state.players.len(), Refusal::NoSuchPlayer)
}

pub fn table<'a, 'b>(state: &'b State<'a>, action: &Field) -> Result<&'b Table<'a>, Error> {
    let round = place(&action.required("round")?, state.rounds.len(), Refusal::NoSuchRound)?;
    let tables = &state.rounds[round].tables;
    Ok(&tables[place(&action.required("table")?, tables.len(), Refusal::NoSuchTable)?])
}

fn player_called(state: &State, name: &str) -> Option<usize> {
    let wanted = names::fold(name);
    state.players.iter().position(|player| names::fold(player.name) == wanted)
}

fn free_name(state: &State, action: &Field, owner: Option<usize>) -> Result<String, Error> {
    let name = names::read(&action.required("name")?, Names::LONGEST)?;
    match player_called(state, &name) {
        Some(player) if Some(player) != owner => Err(Refusal::NameTaken.about(&name)),
        _ => Ok(name),
    }
}

/// A player who was renamed keeps their key, so a newcomer with their old name needs another.
fn new_key(state: &State, name: &str) -> String {
    let key = names::fold(name);
    if state.player(&key).is_ok() { format!("{key}\n{}", state.players.len()) } else { key }
}

fn pair(state: &State) -> Result<Change, Error> {
    if state.is_all_paired() {
        return Err(Refusal::AllPaired.into());
    }
    if !state.has_all_results() {
        return Err(Refusal::RoundOpen.into());
    }
    if state.present().len() < 2 {
        return Err(Refusal::TooFewPlayers.into());
    }
    let players = if state.is_swiss() { swiss::pair(state) } else { swiss::lots(state) };
    let players = players.into_iter().map(|player| state.players[player].key.to_string()).collect();
    Ok(Change::Pair { round: state.rounds.len() as u32 + 1, players })
}

fn swap(state: &State, action: &Field) -> Result<Change, Error> {
    let number = action.required("round")?.whole(1..=LAST_ROUND)?;
    let round = state.rounds.get(number as usize - 1).ok_or(Refusal::NoSuchRound)?;
    let mut players = Vec::new();
    for id in action.required("players")?.list()? {
        let player = player(state, &id)?;
        if round.table_of(player).is_some_and(|table| !round.tables[table].reports.is_empty()) {
            return Err(Refusal::HasResult.into());
        }
        players.push(state.players[player].key.to_string());
    }
    Ok(Change::Swap { round: number, players })
}

fn start(state: &State, action: &Field) -> Result<Change, Error> {
    let table = table(state, action)?;
    if table.result().is_some() {
        return Err(Refusal::HasResult.into());
    }
    let replaces = table.starts.iter().map(|start| start.id.clone()).collect();
    Ok(Change::Start { fixture: state.fixture(table), invitation: read_invitation(action)?, replaces })
}

fn result(league: &League, state: &State, action: &Field) -> Result<Change, Error> {
    let table = table(state, action)?;
    if ["score", "forfeit", "record"].into_iter().filter_map(|key| action.optional(key)).count() > 1 {
        return Err(action.fault("unknownKey", "must have only one of score, forfeit and record"));
    }
    let outcome = match action.optional("record") {
        Some(record) => checked(state, table, Game::load(record.str()?)?)?,
        None => Outcome::read_typed(action)?,
    };
    let (author, fixture) = (&league.author.player, state.fixture(table));
    // Reports that were corrected before are named too, or undoing that correction would bring them back.
    let is_corrected = |entry: &&Entry| {
        let Change::Result { fixture: of, outcome: said, .. } = &entry.change else { return false };
        // Typing the score of a game that was checked does not throw its replay away.
        let is_confirmed =
            *of == fixture && said.game.is_some() && outcome.game.is_none() && said.agrees_with(&outcome);
        of.is_same_game(&fixture) && !is_confirmed && (author.is_none() || entry.by == *author)
    };
    let replaces = league.log.entries.iter().filter(is_corrected).map(|entry| entry.id.clone()).collect();
    Ok(Change::Result { fixture, outcome, replaces })
}

/// The outcome of a game that can be this table's.
fn checked(state: &State, table: &Table, game: Game) -> Result<Outcome, Error> {
    let Names { red, blue } = game.setup().names.clone();
    let outcome = Outcome::of_game(game, &state.options.setup)?;
    let counts_it = |table: &Table| table.outcome().is_some_and(|counted| counted.game == outcome.game);
    // Giving a table its own game again is how a dispute about it is settled.
    if state.tables().any(counts_it) && !(counts_it(table) && table.is_disputed()) {
        return Err(Refusal::AlreadyCounted.into());
    }
    for (name, seated) in [red, blue].iter().zip(table.seats) {
        if let Some(name) = name
            && player_called(state, name).is_some_and(|player| player != seated)
        {
            return Err(Refusal::OtherPlayers.about(name));
        }
    }
    Ok(outcome)
}
