//! Leads, scores and the end of the game.

use super::{Forfeit, LAST_ROUND, LEAF_SPOTS, Phase, Player, Position};
use crate::layout::{Layout, Region};
use crate::named::named;
use std::cmp::Ordering;

named! {
    /// A reason for the game to end.
    Ending {
        RegionFull = "regionFull",
        LeafFull = "leafFull",
        CupcakesGone = "cupcakesGone",
        /// Given only when no other holds.
        RoundLimit = "roundLimit",
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody in a draw.
    pub winner: Option<Player>,
    held: [bool; 4],
    forfeit: Option<Forfeit>,
}

impl Outcome {
    /// Every ending that holds, in order. There is none after a forfeit.
    pub fn reasons(self) -> impl Iterator<Item = Ending> {
        holding(self.held)
    }

    /// The forfeit that ended the game, if one did.
    pub fn forfeit(self) -> Option<Forfeit> {
        self.forfeit
    }
}

#[inline]
fn holding(held: [bool; 4]) -> impl Iterator<Item = Ending> {
    Ending::ALL.into_iter().filter(move |ending| held[ending.index()])
}

#[inline]
fn ahead(red: u16, blue: u16) -> Option<Player> {
    match red.cmp(&blue) {
        Ordering::Greater => Some(Player::Red),
        Ordering::Less => Some(Player::Blue),
        Ordering::Equal => None,
    }
}

impl Position {
    /// The sum of a player's numbers in a region.
    #[inline]
    pub fn sum(&self, region: Region, player: Player) -> u8 {
        self.sums[region.index()][player.index()]
    }

    /// A player's spots on a region's leaf, the printed ones included.
    #[inline]
    pub fn spots(&self, region: Region, player: Player) -> u8 {
        self.spots[region.index()][player.index()]
    }

    /// The spots of a region's leaf that can still be coloured.
    #[inline]
    pub fn white_spots(&self, region: Region) -> u8 {
        LEAF_SPOTS - self.spots(region, Player::Red) - self.spots(region, Player::Blue)
    }

    /// Who has the higher sum in a region.
    #[inline]
    pub fn leader(&self, region: Region) -> Option<Player> {
        ahead(self.sum(region, Player::Red).into(), self.sum(region, Player::Blue).into())
    }

    /// A player's total if the game ended now: the track, and their spots where they lead.
    #[inline]
    pub fn score(&self, player: Player) -> u16 {
        let led = Region::ALL.into_iter().filter(|&region| self.leader(region) == Some(player));
        let leaves: u16 = led.map(|region| u16::from(self.spots(region, player))).sum();
        u16::from(self.sheet(player).points) + leaves
    }

    /// A player's score less the other's, as if the game ended now.
    #[inline]
    pub fn margin(&self, player: Player) -> i32 {
        i32::from(self.score(player)) - i32::from(self.score(player.other()))
    }

    /// The endings that hold already. If there is one, this round is the last.
    #[inline]
    pub fn endings(&self, layout: &Layout) -> impl Iterator<Item = Ending> + use<> {
        holding(self.held(layout))
    }

    #[inline]
    fn held(&self, layout: &Layout) -> [bool; 4] {
        let region = Region::ALL.iter().any(|&region| (self.free & layout.map.region(region)).is_empty());
        let leaf = Region::ALL.iter().any(|&region| self.white_spots(region) == 0);
        let cupcakes = (self.free & layout.map.cupcakes()).is_empty();
        [region, leaf, cupcakes, self.round >= LAST_ROUND && !(region || leaf || cupcakes)]
    }

    /// How the game ended, once it has.
    pub fn outcome(&self, layout: &Layout) -> Option<Outcome> {
        (self.phase == Phase::Over).then(|| {
            let (winner, held) = match self.forfeit {
                Some(forfeit) => (Some(forfeit.player.other()), [false; 4]),
                None => (ahead(self.score(Player::Red), self.score(Player::Blue)), self.held(layout)),
            };
            Outcome { winner, held, forfeit: self.forfeit }
        })
    }
}
