//! Making a move.

use super::{Effect, Event, Illegal, Item, Items, Move, OpenEffect, Phase, Position, Step};
use crate::layout::{Cell, Cells, Icon, Layout, Region};

impl Position {
    /// Makes a move if it is legal; otherwise the position is unchanged.
    #[inline]
    pub fn play(&mut self, layout: &Layout, play: Move) -> Result<(), Illegal> {
        self.check(layout, play)?;
        self.play_unchecked(layout, play);
        Ok(())
    }

    /// Makes a move that is known to be legal. An illegal one may panic or corrupt the position.
    #[inline]
    pub fn play_unchecked(&mut self, layout: &Layout, play: Move) {
        self.play_observed(layout, play, &mut |_| {});
    }

    /// The position after some moves that are known to be legal.
    #[must_use]
    #[inline(never)]
    pub fn after(&self, layout: &Layout, moves: &[Move]) -> Self {
        let mut next = *self;
        moves.iter().for_each(|&play| next.play_unchecked(layout, play));
        next
    }

    /// Like [`Self::play_unchecked`], and reports what happens, in order.
    pub fn play_observed(&mut self, layout: &Layout, play: Move, tell: &mut impl FnMut(Event)) {
        match play {
            Move::Roll(roll) => {
                self.roll = roll;
                self.tiles_left &= !(1 << roll.tile.index());
                self.phase = Phase::Split;
                tell(Event::Roll(roll));
            }
            Move::Split(dice) => {
                self.with_tile = dice.with(Item::Tile);
                self.phase = Phase::Choose;
                self.mover = self.splitter.other();
                tell(Event::Split(self.with_tile));
            }
            Move::Take(group) => {
                self.hand = self.group(group);
                self.phase = Phase::Resolve;
                tell(Event::Take { group, items: self.hand });
            }
            Move::End => self.end_turn(layout, tell),
            Move::Use(item) => {
                let open = self.effect_of(item);
                self.used = self.used.with(item);
                self.stack.push(open);
                tell(Event::Use { item, effect: open.effect });
            }
            Move::Copy(die) => {
                let open = self.effect_of(Item::die(die));
                self.advance(None, None);
                self.stack.push(open);
                tell(Event::Copy { die, effect: open.effect });
            }
            Move::Write(cell) => self.write(layout, cell, false, tell),
            Move::Anthill(cell) => self.write(layout, cell, true, tell),
            Move::Cross(cell) => {
                self.advance(Some(cell), None);
                self.free = self.free - Cells::of(cell);
                tell(Event::Cross(cell));
            }
            Move::Totem(leaf) => {
                self.advance(None, Some(leaf));
                self.colour(leaf, tell);
            }
            Move::Crate(group) => self.tick(layout, group, tell),
            Move::Skip => {
                if let Some(open) = self.stack.pop() {
                    tell(Event::Skip(open.effect));
                }
            }
        }
        self.settle(layout, tell);
    }

    /// Counts the due step as done, and closes its effect if that was the last. This comes before
    /// anything that the step sets off is pushed, which is what makes effects nest.
    #[inline]
    fn advance(&mut self, cell: Option<Cell>, leaf: Option<Region>) -> Option<Step> {
        let open = self.stack.pop()?;
        if open.done() + 1 < open.effect.steps().len() {
            let first = cell.filter(|_| open.done == 0).unwrap_or(open.first);
            self.stack.push(OpenEffect { done: open.done + 1, region: leaf, first, ..open });
        }
        Some(open.step())
    }

    /// Does the steps that take no move, and closes effects that cannot go on.
    #[inline]
    fn settle(&mut self, layout: &Layout, tell: &mut impl FnMut(Event)) {
        while let Some(&open) = self.open_effects().last() {
            if !self.can_do(layout, self.mover, open) {
                self.stack.pop();
                tell(Event::Blocked(open.effect));
                continue;
            }
            match (open.step(), open.region) {
                (Step::DieTotem, Some(leaf)) => self.colour(leaf, tell),
                (Step::Cupcake, _) => self.cross_off_cupcake(layout, tell),
                (Step::Points(points), _) => {
                    self.sheets[self.mover.index()].points += points;
                    tell(Event::Points(points));
                }
                _ => return,
            }
            self.advance(None, None);
        }
    }

    #[inline]
    fn write(&mut self, layout: &Layout, cell: Cell, anthill: bool, tell: &mut impl FnMut(Event)) {
        let Some(Step::Write(value, _)) = self.advance(Some(cell), None) else { return };
        let (player, bit, printed) = (self.mover.index(), Cells::of(cell), layout.map.printed(cell));
        self.free = self.free - bit;
        self.numbers[player] |= bit;
        self.touched[player] |= layout.map.neighbours(cell);
        for (place, digit) in self.digits.iter_mut().enumerate() {
            if value >> place & 1 == 1 {
                *digit |= bit;
            }
        }
        self.sums[printed.region.index()][player] += value;
        self.sheets[player].anthills -= u8::from(anthill);
        tell(Event::Write { cell, value, anthill });
        match printed.icon {
            Some(Icon::Cupcake) => self.cross_off_cupcake(layout, tell),
            Some(Icon::Crate) => self.stack.push(OpenEffect::new(Effect::Crate, None)),
            None => {}
        }
    }

    #[inline]
    fn cross_off_cupcake(&mut self, layout: &Layout, tell: &mut impl FnMut(Event)) {
        let sheet = &mut self.sheets[self.mover.index()];
        if let Some(&points) = layout.sheet.cupcake_points().get(usize::from(sheet.cupcakes)) {
            sheet.cupcakes += 1;
            sheet.points += points;
            tell(Event::Cupcake(points));
        }
    }

    #[inline]
    fn colour(&mut self, leaf: Region, tell: &mut impl FnMut(Event)) {
        self.spots[leaf.index()][self.mover.index()] += 1;
        tell(Event::Totem(leaf));
    }

    #[inline]
    fn tick(&mut self, layout: &Layout, group: u8, tell: &mut impl FnMut(Event)) {
        self.advance(None, None);
        let printed = layout.sheet.crate_groups()[usize::from(group)];
        let ticked = &mut self.sheets[self.mover.index()].crates[usize::from(group)];
        *ticked += 1;
        tell(Event::Crate(group));
        if *ticked == printed.crates {
            self.stack.push(OpenEffect::new(printed.bonus.into(), None));
            tell(Event::Bonus { group, bonus: printed.bonus });
        }
    }

    fn end_turn(&mut self, layout: &Layout, tell: &mut impl FnMut(Event)) {
        tell(Event::End(self.hand.without(self.used)));
        if self.mover != self.splitter {
            self.mover = self.splitter;
            self.hand = Items::ALL.without(self.hand);
            return;
        }
        (self.with_tile, self.hand, self.used) = (Items::NONE, Items::NONE, Items::NONE);
        self.roll = Self::UNROLLED;
        if self.endings(layout).next().is_some() {
            self.phase = Phase::Over;
            self.outcome(layout).into_iter().for_each(|outcome| tell(Event::Over(outcome)));
        } else {
            self.round += 1;
            self.phase = Phase::Roll;
            self.splitter = self.splitter.other();
            self.mover = self.splitter;
        }
    }
}
