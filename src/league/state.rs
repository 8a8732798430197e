//! The players, rounds and results that a log comes to.

use super::change::{Change, Entry, Fixture, Id};
use super::log::Log;
use super::options::{MOST_ROUNDS, Options, System};
use super::outcome::Outcome;
use super::refusal::Refusal;
use super::season;

pub struct Entrant<'a> {
    pub key: &'a str,
    pub name: &'a str,
    pub away: bool,
}

/// Someone's word on how a game ended.
#[derive(Clone, Copy)]
pub struct Report<'a> {
    pub entry: &'a Entry,
    pub outcome: &'a Outcome,
    /// Whether it has the two players the other way round than the table has.
    pub swapped: bool,
}

#[derive(Default)]
pub struct Table<'a> {
    /// Red and blue, by their places among the players.
    pub seats: [usize; 2],
    /// As in a [`Fixture`].
    pub stage: u32,
    /// Whether it was added to a round robin for a late player.
    pub late: bool,
    /// The reports that nobody has corrected, the one that counts for most coming last.
    pub reports: Vec<Report<'a>>,
    /// The starts that nobody has replaced. Of two that crossed, the first stands.
    pub starts: Vec<&'a Entry>,
}

#[derive(Default)]
pub struct Round<'a> {
    pub tables: Vec<Table<'a>>,
    pub bye: Option<usize>,
}

pub struct State<'a> {
    pub options: &'a Options,
    pub name: &'a str,
    pub planned: Option<u32>,
    pub players: Vec<Entrant<'a>>,
    pub rounds: Vec<Round<'a>>,
    /// How many rounds a round robin had when it was drawn.
    pub drawn_rounds: usize,
    /// Each `Due` as its round, day and interval, in order.
    dates: Vec<[u32; 3]>,
    /// For each entry of the log, whether it is undone.
    pub undone: Vec<bool>,
    /// The places of the entries that fit nowhere, as when two organisers paired one round differently.
    /// They stay in the log, and count as soon as they fit.
    pub set_aside: Vec<usize>,
}

impl<'a> Table<'a> {
    pub fn new(seats: [usize; 2], stage: u32) -> Self {
        Self { seats, stage, ..Self::default() }
    }

    pub fn is_disputed(&self) -> bool {
        let differ = |a: &Report, b: &Report| a.swapped != b.swapped || !a.outcome.agrees_with(b.outcome);
        self.reports.windows(2).any(|two| differ(&two[0], &two[1]))
    }

    /// The report that counts. While members disagree there is none, but an organiser's always stands.
    pub fn result(&self) -> Option<Report<'a>> {
        if self.is_disputed() {
            return self.reports.iter().rfind(|report| report.entry.by.is_none()).copied();
        }
        self.reports.last().copied()
    }

    pub fn outcome(&self) -> Option<&'a Outcome> {
        self.result().map(|report| report.outcome)
    }
}

impl Round<'_> {
    pub fn table_of(&self, player: usize) -> Option<usize> {
        self.tables.iter().position(|table| table.seats.contains(&player))
    }

    fn has(&self, player: usize) -> bool {
        self.bye == Some(player) || self.table_of(player).is_some()
    }

    /// Table by table, and then the bye.
    fn places(&mut self) -> impl Iterator<Item = &mut usize> {
        self.tables.iter_mut().flat_map(|table| &mut table.seats).chain(&mut self.bye)
    }
}

impl<'a> State<'a> {
    pub fn of(options: &'a Options, log: &'a Log) -> Self {
        let mut state = Self {
            options,
            name: &options.name,
            planned: options.rounds,
            players: Vec::new(),
            rounds: Vec::new(),
            drawn_rounds: 0,
            dates: Vec::new(),
            undone: log.undone(),
            set_aside: Vec::new(),
        };
        let mut replaced = state.undone.clone();
        for (place, entry) in log.entries.iter().enumerate() {
            if state.undone[place] {
                continue;
            }
            if state.arrange(&entry.change).is_err() {
                state.set_aside.push(place);
            }
            for target in replaced_by(entry).iter().flat_map(|id| log.with_id(id)) {
                replaced[target] |= may_replace(entry, &log.entries[target]);
            }
        }
        // Results are placed last, so that it does not matter whether one was made before its table was.
        for (place, entry) in log.entries.iter().enumerate() {
            if !replaced[place] && state.place(entry).is_none() {
                state.set_aside.push(place);
            }
        }
        state.rounds.iter_mut().flat_map(|round| &mut round.tables).for_each(seat_as_played);
        state
    }

    pub fn player(&self, key: &str) -> Result<usize, Refusal> {
        self.players.iter().position(|player| player.key == key).ok_or(Refusal::NoSuchPlayer)
    }

    pub fn tables(&self) -> impl Iterator<Item = &Table<'a>> {
        self.rounds.iter().flat_map(|round| &round.tables)
    }

    /// The players who are not away.
    pub fn present(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| !self.players[player].away).collect()
    }

    pub fn is_swiss(&self) -> bool {
        self.options.system == System::Swiss
    }

    pub fn is_all_paired(&self) -> bool {
        let last = if self.is_swiss() { self.planned.unwrap_or(MOST_ROUNDS) } else { 1 };
        self.rounds.len() >= last as usize
    }

    pub fn has_all_results(&self) -> bool {
        self.tables().all(|table| table.result().is_some())
    }

    /// The day by which a round is to be played.
    pub fn due(&self, round: u32) -> Option<u32> {
        let [from, day, every] = self.dates.iter().rfind(|[from, ..]| *from <= round)?;
        Some(day + (round - from) * every)
    }

    pub fn fixture(&self, table: &Table) -> Fixture {
        let [red, blue] = table.seats.map(|player| self.players[player].key.to_string());
        Fixture { stage: table.stage, red, blue }
    }

    /// Makes any change but a start, a result or an undo.
    pub fn arrange(&mut self, change: &'a Change) -> Result<(), Refusal> {
        match change {
            // Two organisers who add the same name mean the same person.
            Change::Add { player, .. } if self.player(player).is_ok() => {}
            Change::Add { player, name } => {
                if self.players.len() == self.options.system.most_players() {
                    return Err(Refusal::TooManyPlayers);
                }
                self.players.push(Entrant { key: player, name, away: false });
                season::add_missing_games(self);
            }
            Change::Rename { player, name } => {
                let player = self.player(player)?;
                self.players[player].name = name;
            }
            Change::Away { player, away } => {
                let player = self.player(player)?;
                self.players[player].away = *away;
                season::add_missing_games(self);
            }
            Change::Title { name } => self.name = name,
            Change::Rounds { rounds } if self.is_swiss() => self.planned = Some(*rounds),
            Change::Rounds { .. } => return Err(Refusal::FixedSchedule),
            Change::Due { round, day, every } => self.dates.push([*round, *day, *every]),
            Change::Pair { round, players } => self.pair(*round, &self.distinct(players)?)?,
            Change::Swap { round, players } => self.swap(*round, &self.distinct(players)?)?,
            Change::Seat { round, player, opponent } => {
                let opponent = opponent.as_ref().map(|key| self.player(key)).transpose()?;
                self.seat(*round, self.player(player)?, opponent)?;
            }
            Change::Start { .. } | Change::Result { .. } | Change::Undo { .. } => {}
        }
        Ok(())
    }

    fn distinct(&self, keys: &[String]) -> Result<Vec<usize>, Refusal> {
        let mut players = Vec::new();
        for key in keys {
            let player = self.player(key)?;
            if players.contains(&player) {
                return Err(Refusal::NotInRound);
            }
            players.push(player);
        }
        Ok(players)
    }

    fn round_mut(&mut self, round: u32) -> Result<&mut Round<'a>, Refusal> {
        self.rounds.get_mut(round as usize - 1).ok_or(Refusal::NoSuchRound)
    }

    fn pair(&mut self, round: u32, players: &[usize]) -> Result<(), Refusal> {
        if players.len() < 2 {
            return Err(Refusal::TooFewPlayers);
        }
        if !self.is_swiss() {
            season::draw(self, players);
        } else if round as usize == self.rounds.len() + 1 && round <= MOST_ROUNDS {
            let twos = players.chunks_exact(2);
            let bye = twos.remainder().first().copied();
            self.rounds
                .push(Round { tables: twos.map(|two| Table::new([two[0], two[1]], round)).collect(), bye });
        } else if !self.round_mut(round)?.places().map(|player| *player).eq(players.iter().copied()) {
            return Err(Refusal::AllPaired);
        }
        Ok(())
    }

    fn swap(&mut self, round: u32, players: &[usize]) -> Result<(), Refusal> {
        let is_swiss = self.is_swiss();
        let round = self.round_mut(round)?;
        let &[one, other] = players else { return Err(Refusal::NotInRound) };
        if !round.has(one) || !round.has(other) {
            return Err(Refusal::NotInRound);
        }
        if !is_swiss && round.table_of(one) != round.table_of(other) {
            return Err(Refusal::FixedSchedule);
        }
        for place in round.places().filter(|place| players.contains(place)) {
            *place = if *place == one { other } else { one };
        }
        Ok(())
    }

    /// Seats a late player opposite another, or else opposite the one who had the bye.
    fn seat(&mut self, number: u32, player: usize, opponent: Option<usize>) -> Result<(), Refusal> {
        if !self.is_swiss() {
            return Err(Refusal::FixedSchedule);
        }
        let round = self.round_mut(number)?;
        if round.has(player) || opponent.is_some_and(|other| other == player || round.has(other)) {
            return Err(Refusal::AlreadyInRound);
        }
        let waiting = opponent.or_else(|| round.bye.take()).ok_or(Refusal::NoBye)?;
        round.tables.push(Table::new([waiting, player], number));
        Ok(())
    }

    /// Puts a result or a start on its table. Gives nothing for a result that has no table.
    fn place(&mut self, entry: &'a Entry) -> Option<()> {
        match &entry.change {
            Change::Result { fixture, outcome, .. } => {
                let (table, swapped) = self.table_mut(fixture)?;
                let weight = |report: &Report| (report.outcome.game.is_some(), report.entry.by.is_none());
                let report = Report { entry, outcome, swapped };
                let place = table.reports.partition_point(|other| weight(other) <= weight(&report));
                table.reports.insert(place, report);
            }
            Change::Start { fixture, .. } => {
                if let Some((table, false)) = self.table_mut(fixture) {
                    table.starts.push(entry);
                }
            }
            _ => {}
        }
        Some(())
    }

    /// The table at which a fixture's players meet, and whether they sit the other way round there.
    fn table_mut(&mut self, fixture: &Fixture) -> Option<(&mut Table<'a>, bool)> {
        let (red, blue) = (self.player(&fixture.red).ok()?, self.player(&fixture.blue).ok()?);
        let mut tables = self.rounds.iter_mut().flat_map(|round| &mut round.tables);
        let table = tables.find(|table| {
            table.stage == fixture.stage && [[red, blue], [blue, red]].contains(&table.seats)
        })?;
        let swapped = table.seats[0] != red;
        Some((table, swapped))
    }
}

fn replaced_by(entry: &Entry) -> &[Id] {
    match &entry.change {
        Change::Start { replaces, .. } | Change::Result { replaces, .. } => replaces,
        _ => &[],
    }
}

/// Either player may start their game afresh, but only its author or an organiser corrects a result.
fn may_replace(new: &Entry, old: &Entry) -> bool {
    match (&new.change, &old.change) {
        (Change::Start { fixture, .. }, Change::Start { fixture: started, .. }) => fixture == started,
        (Change::Result { .. }, Change::Result { .. }) => new.overrules(old),
        _ => false,
    }
}

/// If the colours were swapped while the game was being played, the game says who had which.
fn seat_as_played(table: &mut Table) {
    if table.result().is_some_and(|report| report.swapped) {
        table.seats.reverse();
        table.reports.iter_mut().for_each(|report| report.swapped = !report.swapped);
    }
}
