//! All that a client draws of a league.

use super::change::{Change, Entry};
use super::outcome::{Absent, Score};
use super::standings::{self, Standing};
use super::state::{Report, State, Table};
use super::{League, System};
use crate::game::{Game, Link, Names, StoredSetup};
use crate::rules::Player;
use serde::Serialize;

/// A league as it stands. Players are named by their ids, which count from 1.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View<'a> {
    /// What the league is called.
    pub name: &'a str,
    /// Who meets whom.
    pub system: System,
    /// How often two players meet in a round robin.
    pub legs: u32,
    /// How many rounds there will be, if that is settled.
    pub planned_rounds: Option<usize>,
    /// What draws the lots. It is the same in every copy of the league.
    pub seed: &'a str,
    setup: StoredSetup<'a>,
    /// In the order of their ids.
    pub players: Vec<PlayerView<'a>>,
    /// Each player's key, which stays the same when a merge shifts the ids.
    pub keys: Vec<&'a str>,
    /// The rounds that are paired.
    pub rounds: Vec<RoundView<'a>>,
    /// The best player comes first.
    pub standings: Vec<Standing>,
    /// Whether every round is paired and every table has its result.
    pub finished: bool,
    /// How many changes fit nowhere. The history marks them.
    pub set_aside: usize,
    /// The id of the change that `undo` would take back.
    pub last_change: Option<String>,
}

/// Someone in the league.
#[derive(Debug, Serialize)]
pub struct PlayerView<'a> {
    /// From 1.
    pub id: usize,
    /// No two are alike.
    pub name: &'a str,
    /// Whether they are left out of the rounds to come.
    pub away: bool,
}

/// A round that is paired.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundView<'a> {
    /// From the top down.
    pub tables: Vec<TableView<'a>>,
    /// Who has no opponent.
    pub bye: Option<usize>,
    /// Whether that player has had a Swiss bye before.
    pub repeat_bye: bool,
    /// The day by which it is to be played, counted from 1 January 1970.
    pub due: Option<u32>,
}

/// Two players and their game.
#[derive(Debug, Serialize)]
pub struct TableView<'a> {
    /// Who splits first.
    pub red: usize,
    /// The other player.
    pub blue: usize,
    /// The report that counts.
    pub result: Option<ReportView>,
    /// The reports that disagree, until an organiser gives the result. It is empty if none do.
    pub dispute: Vec<ReportView>,
    /// Names this game on every device, wherever a merge moves it.
    pub key: String,
    /// Whether the two have played each other in an earlier Swiss round.
    pub repeat: bool,
    /// As for the round, but a late player's game is not due before the season's last round.
    pub due: Option<u32>,
    /// The game that is under way, if someone said so.
    pub start: Option<StartView<'a>>,
}

/// How a game ended, and who says so.
#[derive(Debug, Serialize)]
pub struct ReportView {
    /// The two totals, if the game was played.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<Score>,
    /// Who did not play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<Absent>,
    /// Nobody after a draw, or if neither played.
    pub winner: Option<Player>,
    /// Whether the engine replayed the game.
    pub checked: bool,
    /// The member who gave it, or nobody for an organiser.
    pub by: Option<usize>,
    /// The id of its change.
    pub change: String,
}

/// Word that a game is under way.
#[derive(Debug, Serialize)]
pub struct StartView<'a> {
    /// The member who started it, or nobody for an organiser.
    pub by: Option<usize>,
    /// What the other player needs to join. It is empty for a game on one device.
    pub invitation: &'a str,
}

impl League {
    /// The league as it stands.
    pub fn view(&self) -> View<'_> {
        let state = self.state();
        View {
            name: state.name,
            system: self.options.system,
            legs: self.options.legs,
            planned_rounds: if state.is_all_paired() {
                Some(state.rounds.len())
            } else {
                state.planned.map(|rounds| rounds as usize)
            },
            seed: self.options.setup.seed.as_str(),
            setup: self.options.setup.stored(None),
            players: (1..)
                .zip(&state.players)
                .map(|(id, player)| PlayerView { id, name: player.name, away: player.away })
                .collect(),
            keys: state.players.iter().map(|player| player.key).collect(),
            rounds: rounds(&state),
            standings: standings::of(&state),
            finished: state.is_all_paired() && state.has_all_results(),
            set_aside: state.set_aside.len(),
            last_change: self.last_change().map(|id| id.text()),
        }
    }

    /// The game of a checked report, by the id of its change, with the players' names.
    pub fn game(&self, change: &str) -> Option<Game> {
        let entry = self.log.entries.iter().find(|entry| entry.id.text() == change)?;
        let Change::Result { fixture, outcome, .. } = &entry.change else { return None };
        let mut game = Link::read(outcome.game.as_ref()?).ok()?.game;
        let state = self.state();
        let name = |key| state.player(key).ok().map(|player| state.players[player].name.to_string());
        game.set_names(Names { red: name(&fixture.red), blue: name(&fixture.blue) }).ok()?;
        Some(game)
    }
}

fn rounds<'a>(state: &State<'a>) -> Vec<RoundView<'a>> {
    let count = state.players.len();
    let (mut met, mut had_bye) = (vec![false; count * count], vec![false; count]);
    let mut rounds = Vec::new();
    for (number, round) in (1..).zip(&state.rounds) {
        let mut tables = Vec::new();
        for table in &round.tables {
            let [red, blue] = table.seats;
            let met = &mut met[red.min(blue) * count + red.max(blue)];
            let due = state.due(if table.late { number.max(state.drawn_rounds as u32) } else { number });
            tables.push(table_view(state, table, *met, due));
            *met |= state.is_swiss() && table.outcome().is_some_and(|outcome| outcome.score.is_some());
        }
        let repeat_bye = round.bye.is_some_and(|bye| std::mem::replace(&mut had_bye[bye], state.is_swiss()));
        rounds.push(RoundView {
            tables,
            bye: round.bye.map(|bye| bye + 1),
            repeat_bye,
            due: state.due(number),
        });
    }
    rounds
}

fn table_view<'a>(state: &State, table: &Table<'a>, repeat: bool, due: Option<u32>) -> TableView<'a> {
    let [red, blue] = table.seats;
    let reports = table.reports.iter().filter(|_| table.is_disputed());
    let start = table.starts.first().and_then(|entry| match &entry.change {
        Change::Start { invitation, .. } => Some(StartView { by: author(state, entry), invitation }),
        _ => None,
    });
    TableView {
        red: red + 1,
        blue: blue + 1,
        result: table.result().map(|report| report_view(state, report)),
        dispute: reports.map(|&report| report_view(state, report)).collect(),
        key: format!("{}\t{}\t{}", table.stage, state.players[red].key, state.players[blue].key),
        repeat,
        due,
        start,
    }
}

fn author(state: &State, entry: &Entry) -> Option<usize> {
    state.player(entry.by.as_ref()?).ok().map(|player| player + 1)
}

fn report_view(state: &State, Report { entry, outcome, swapped }: Report) -> ReportView {
    let (mut score, mut forfeit, mut winner) = (outcome.score, outcome.forfeit, outcome.winner);
    if swapped {
        score = score.map(|Score { red, blue }| Score { red: blue, blue: red });
        forfeit = forfeit.map(|absent| [Absent::Blue, Absent::Red, Absent::Both][absent.index()]);
        winner = winner.map(Player::other);
    }
    let (checked, by) = (outcome.game.is_some(), author(state, entry));
    ReportView { score, forfeit, winner, checked, by, change: entry.id.text() }
}
