//! A player's sheet as it is printed, and its file.

use super::{MAX_NAME, Side};
use crate::error::{Code, Error};
use crate::json::Field;
use crate::named::named;
use serde::Serialize;
use std::ops::RangeInclusive;

const ANTHILLS: RangeInclusive<u32> = 1..=4;
/// Of one cupcake.
const POINTS: RangeInclusive<u32> = 0..=9;
/// In one group.
const CRATES: RangeInclusive<u32> = 1..=6;

named! {
    /// What completing a group of crates gives.
    Bonus {
        TwoTotems = "two-totems",
        Cream1 = "cream-1",
        Cream2 = "cream-2",
        Cream111 = "cream-111",
        White0 = "white-0",
        White3 = "white-3",
        TwoCrosses = "two-crosses",
        TwoCupcakes = "two-cupcakes",
        Plus2 = "plus-2",
        Plus3 = "plus-3",
    }
}

/// Crates that earn a bonus once all are ticked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct CrateGroup {
    /// How many crates, from 1 to 6.
    pub crates: u8,
    /// What the last one fires.
    pub bonus: Bonus,
}

/// A checked sheet. It serialises as its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    name: String,
    #[serde(skip)]
    side: Option<Side>,
    anthills: u8,
    cupcake_points: Vec<u8>,
    crate_groups: Vec<CrateGroup>,
}

impl Sheet {
    /// The most cupcakes in the row.
    pub const MAX_CUPCAKES: usize = 16;
    /// The most groups of crates.
    pub const MAX_GROUPS: usize = 10;

    /// A side of the built-in sheet.
    pub fn built_in(side: Side) -> Self {
        let text = match side {
            Side::Basic => include_str!("../../layouts/sheet-basic.json"),
            Side::Advanced => include_str!("../../layouts/sheet-advanced.json"),
        };
        Self { side: Some(side), ..Self::from_json(text).expect("the built-in sheets are valid") }
    }

    /// Reads a sheet file.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(&Field::root(&super::typed::parse(text)?, Code::BadLayout))
    }

    pub(crate) fn read(file: &Field) -> Result<Self, Error> {
        file.only(&["name", "anthills", "cupcakePoints", "crateGroups"])?;
        let name = file.required("name")?.text(0..=MAX_NAME)?.to_string();
        let anthills = file.required("anthills")?.whole(ANTHILLS)? as u8;
        let (cupcakes, groups) = (file.required("cupcakePoints")?, file.required("crateGroups")?);
        if cupcakes.list()?.len() > Self::MAX_CUPCAKES {
            return Err(cupcakes.fault("tooManyCupcakes", "has more than 16 cupcakes"));
        }
        if groups.list()?.len() > Self::MAX_GROUPS {
            return Err(groups.fault("tooManyGroups", "has more than 10 groups"));
        }
        let mut cupcake_points = Vec::new();
        for points in cupcakes.list()? {
            cupcake_points.push(points.whole(POINTS)? as u8);
        }
        let mut crate_groups = Vec::new();
        for (group, number) in groups.list()?.zip(1..) {
            let group = read_group(&group).map_err(|error| error.at(|at| at.group = Some(number)));
            crate_groups.push(group?);
        }
        Ok(Self { name, side: None, anthills, cupcake_points, crate_groups })
    }

    /// A sheet of these parts, if they are within the limits.
    pub(crate) fn from_parts(
        name: &str,
        anthills: u8,
        cupcake_points: Vec<u8>,
        crate_groups: Vec<CrateGroup>,
    ) -> Option<Self> {
        let fits = name.chars().count() <= MAX_NAME
            && ANTHILLS.contains(&anthills.into())
            && cupcake_points.len() <= Self::MAX_CUPCAKES
            && cupcake_points.iter().all(|&points| POINTS.contains(&points.into()))
            && crate_groups.len() <= Self::MAX_GROUPS
            && crate_groups.iter().all(|group| CRATES.contains(&group.crates.into()));
        fits.then(|| Self { name: name.to_string(), side: None, anthills, cupcake_points, crate_groups })
    }

    /// The name in its file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Which built-in sheet this is, if it is one.
    pub fn side(&self) -> Option<Side> {
        self.side
    }

    /// How many anthills a player starts with.
    #[inline]
    pub fn anthills(&self) -> u8 {
        self.anthills
    }

    /// The points above each cupcake, from left to right.
    #[inline]
    pub fn cupcake_points(&self) -> &[u8] {
        &self.cupcake_points
    }

    /// The groups of crates.
    #[inline]
    pub fn crate_groups(&self) -> &[CrateGroup] {
        &self.crate_groups
    }
}

fn read_group(group: &Field) -> Result<CrateGroup, Error> {
    group.only(&["crates", "bonus"])?;
    Ok(CrateGroup {
        crates: group.required("crates")?.whole(CRATES)? as u8,
        bonus: Bonus::ALL[group.required("bonus")?.one_of(&Bonus::NAMES)?],
    })
}
