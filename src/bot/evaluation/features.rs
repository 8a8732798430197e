//! Describes a position to the net, in counts that mean the same on any map and sheet.

use super::census::{self, Census, Colony, Counts};
use super::holding::Holding;
use super::regions;
use super::tables::*;
use crate::layout::{Layout, Region, Sheet};
use crate::rules::{Effect, LAST_ROUND, Phase, Player, Position, Progress, Tile};

/// More than the whole game ever has.
pub(crate) const ROOM: usize = 128;

/// The player from whose side the net sees a position: the splitter of the coming round.
#[inline(always)]
pub fn next_splitter(position: &Position) -> Player {
    if position.phase() == Phase::Roll { position.splitter() } else { position.splitter().other() }
}

/// The rows of the net that a position picks.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// Each feature's row for each region. The last two lanes mean nothing.
    pub regions: [Counts; REGION_FEATURES],
    /// Added to every region.
    pub shared: [u16; 7],
    /// Filled up with [`NO_ROW`].
    pub(crate) overall: [u16; ROOM],
    count: usize,
}

/// A list of rows being filled in.
struct List<'a> {
    rows: &'a mut [u16; ROOM],
    count: usize,
}

impl List<'_> {
    /// Adds a row if `present`, without a branch to mispredict.
    #[inline(always)]
    fn push_if(&mut self, present: bool, row: u16) {
        self.rows[self.count % ROOM] = row;
        self.count += usize::from(present);
    }

    #[inline(always)]
    fn push(&mut self, row: u16) {
        self.push_if(true, row);
    }

    #[inline(always)]
    fn push_sheet(&mut self, sheet: &Sheet, progress: &Progress, side: usize) {
        let points = sheet.cupcake_points();
        let cupcake =
            |ahead| u32::from(points.get(usize::from(progress.cupcakes) + ahead).copied().unwrap_or(0));
        self.push(ANTHILLS.row(side, progress.anthills.into()));
        self.push(NEXT_CUPCAKE.row(side, cupcake(0)));
        self.push(NEXT_CUPCAKES.row(side, cupcake(0) + cupcake(1) + cupcake(2)));
        for (group, &ticked) in sheet.crate_groups().iter().zip(&progress.crates) {
            let missing = u32::from(group.crates - ticked);
            self.push_if(missing > 0, GROUP.row(2 * group.bonus.index() + side, missing.wrapping_sub(1)));
        }
    }

    #[inline(always)]
    fn push_reach(&mut self, colony: &Colony, side: usize) {
        self.push(CUPCAKE_REACH.row(side, cupcakes(colony.adjacent)));
        self.push(CUPCAKE_REACH.row(2 + side, cupcakes(colony.near)));
        self.push(CUPCAKE_REACH.row(4 + side, cupcakes(colony.owned)));
        self.push(CUPCAKE_REACH.row(6 + side, cupcakes(colony.safe)));
        self.push(CRATE_REACH.row(side, colony.adjacent.as_array()[census::CRATES] as u32));
        self.push(CRATE_REACH.row(2 + side, colony.owned.as_array()[census::CRATES] as u32));
        self.push(ALL_ADJACENT.row(side, colony.all_adjacent / 2));
        self.push(ALL_OWNED.row(side, colony.all_owned / 3));
    }
}

#[inline(always)]
fn cupcakes(counts: Counts) -> u32 {
    counts.as_array()[census::CUPCAKES] as u32
}

impl Features {
    pub(crate) const EMPTY: Self = Self {
        regions: [Counts::splat(NO_ROW as i16); REGION_FEATURES],
        shared: [NO_ROW; 7],
        overall: [NO_ROW; ROOM],
        count: 0,
    };

    /// The rows for one region.
    pub fn region(&self, region: Region) -> impl Iterator<Item = u16> {
        self.regions.iter().map(move |rows| rows.as_array()[region.index()] as u16)
    }

    /// The rows for the whole game.
    #[inline(always)]
    pub fn overall(&self) -> &[u16] {
        &self.overall[..self.count]
    }

    /// Describes a position between rounds, or one in which the groups are taken.
    pub(crate) fn describe(&mut self, layout: &Layout, position: &Position, census: &Census) {
        let players = [next_splitter(position), next_splitter(position).other()];
        let mut list = List { rows: &mut self.overall, count: 0 };
        let mut holdings = [Holding::default(); 2];
        for side in 0..2 {
            holdings[side] = Holding::of(position, players[side], |effect, begun| {
                let kind = effect.index() - Effect::TwoCrates.index();
                list.push(EFFECT.row(2 * kind + side, begun.into()));
            });
        }
        let tally = regions::describe(position, players, census, &holdings, &mut self.regions);

        let (own, other) = (position.sheet(players[0]), position.sheet(players[1]));
        let track = i32::from(own.points) - i32::from(other.points);
        let margin = track + tally.margin;
        let left = cupcakes(census.free);
        let last = left == 0 || position.round() >= LAST_ROUND;
        let ending = if last { 0 } else { tally.least_white.min(tally.least_free) };
        self.shared = [
            ALL_ANTHILLS.row(0, own.anthills.into()),
            ALL_ANTHILLS.row(1, other.anthills.into()),
            ALL_CUPCAKES.row(0, left),
            ALL_ENDING.row(0, ending),
            ALL_WILD.row(0, holdings[0].wild),
            ALL_WILD.row(1, holdings[1].wild),
            ALL_MARGIN.centred(0, margin / 3),
        ];
        list.push(MARGIN.centred(0, margin));
        list.push_if(ending == 0, LAST_MARGIN.centred(0, margin));
        list.push(TRACK.centred(0, track));
        list.push(CUPCAKES.row(0, left));
        list.push(CUPCAKES_CONTESTED.row(0, cupcakes(census.contested)));
        list.push(LEAST_WHITE.row(0, tally.least_white));
        list.push(LEAST_FREE.row(0, tally.least_free));
        for tile in position.next_tiles() {
            list.push_if(tile != Tile::CupcakeCross, TILE_TO_COME.row(tile.index(), 0));
        }
        let rolled = position.round() - u8::from(position.phase() == Phase::Roll);
        list.push(ROUND.row(position.rules().last_tile_compulsory.into(), rolled.into()));
        for side in 0..2 {
            let (colony, holding) = (&census.colonies[side], &holdings[side]);
            list.push_sheet(&layout.sheet, position.sheet(players[side]), side);
            list.push_reach(colony, side);
            let [on_cupcakes, on_crates] = tally.icons[side];
            let grabs = cupcakes(colony.adjacent).min(on_cupcakes + holding.roaming) + holding.flying;
            list.push(GRABS.row(side, grabs.min(left)));
            list.push(ZEROS.row(side, holding.zeros));
            list.push(TICKS.row(side, holding.ticks + on_crates));
        }
        self.count = list.count;
        // Only what is left of a longer list is cleared, because filling it all is a slow call out of wasm.
        self.overall[self.count..].iter_mut().take_while(|row| **row != NO_ROW).for_each(|row| *row = NO_ROW);
    }
}
