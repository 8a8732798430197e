//! Works out what the nets are told about a position.

use super::cache::Cache;
use super::census::{Census, Counter};
use super::detail::Inputs;
use super::features::{Features, next_splitter};
use super::territory::Surveyor;
use crate::layout::Layout;
use crate::rules::Position;

/// Describes positions on one layout.
pub struct Describer<'a> {
    layout: &'a Layout,
    pub(crate) surveyor: Surveyor,
    counter: Counter,
    /// Splits, totems and ticks leave the map alone, and many lines of play mark the same cells.
    censuses: Cache<Census>,
    features: Features,
    detail: Inputs,
}

impl<'a> Describer<'a> {
    /// A describer for this layout.
    pub fn new(layout: &'a Layout) -> Self {
        let (surveyor, counter) = (Surveyor::new(&layout.map), Counter::new(&layout.map));
        Self {
            layout,
            surveyor,
            counter,
            censuses: Cache::new(8),
            features: Features::EMPTY,
            detail: Inputs::default(),
        }
    }

    /// What the small net is told about a position.
    pub fn features(&mut self, position: &Position) -> &Features {
        let player = next_splitter(position);
        let census = self.censuses.get(position.map_digest() ^ player as u64, || {
            self.counter.census(position.free(), &self.surveyor.survey(position, player))
        });
        self.features.describe(self.layout, position, census);
        &self.features
    }

    /// What the large net is told about a position between rounds.
    pub fn detail(&mut self, position: &Position) -> &Inputs {
        self.features(position);
        self.detail.describe(self.layout, &self.surveyor, position, &self.features);
        &self.detail
    }
}
