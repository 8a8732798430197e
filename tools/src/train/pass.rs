//! A net of any width run in floats, and back-propagation through it.

use super::row::Row;
use marabunta::bot::evaluation::detail::Inputs;
use marabunta::bot::evaluation::net::logistic;
use marabunta::bot::evaluation::weights::Shape;
use marabunta::rules::{Player, Position};
use std::array::from_fn;

/// The weight of an error in the margin, beside one in the chance of winning.
const MARGIN_WEIGHT: f32 = 0.4;

/// The net's two outputs: the chance of winning, and the final margin in tens of points.
pub type Outlook = [f32; 2];

/// What a finished game gave a player.
pub fn result(end: &Position, player: Player) -> Outlook {
    let margin = end.margin(player) as f32;
    [0.5 + 0.5 * margin.clamp(-1.0, 1.0), margin / 10.0]
}

/// An outlook as the other player sees it.
pub fn reversed([win, margin]: Outlook) -> Outlook {
    [1.0 - win, -margin]
}

/// The shape of the net that has these rows.
pub fn shape<const WIDTH: usize>(rows: &[Row<WIDTH>]) -> Shape {
    Shape { features: rows.len() - Shape { features: 0, width: WIDTH }.rows(), width: WIDTH }
}

/// The net's every neuron for one position.
pub struct Pass<const WIDTH: usize> {
    regions: [Row<WIDTH>; 6],
    /// Of the regions together, and of the whole game.
    first: [Row<WIDTH>; 2],
    hidden: Row<WIDTH>,
    pub outlook: Outlook,
}

impl<const WIDTH: usize> Pass<WIDTH> {
    pub fn new(rows: &[Row<WIDTH>], inputs: &Inputs) -> Self {
        let shape = shape(rows);
        let sum =
            |start, part| inputs.part(part).iter().fold(start, |sum, &row| sum + rows[usize::from(row)]);
        let shared: Row<WIDTH> = sum(Row::ZERO, 6);
        let regions: [_; 6] = from_fn(|region| sum(shared, region).rectified());
        let first =
            [regions.iter().fold(Row::ZERO, |sum, &region| sum + region), sum(Row::ZERO, 7).rectified()];
        let mut hidden = rows[shape.bias()];
        for (layer, weights) in first.iter().zip(rows[shape.features..].chunks(WIDTH)) {
            hidden =
                layer.0.iter().zip(weights).fold(hidden, |sum, (&input, &weights)| sum + weights * input);
        }
        let hidden = hidden.rectified();
        let [win, margin] = shape.outputs().map(|row| hidden.dot(rows[row]));
        Self { regions, first, hidden, outlook: [logistic(win), margin] }
    }

    /// Adds this position's gradient, `weight` times, to `sum`.
    pub fn add_gradient(
        &self,
        rows: &[Row<WIDTH>],
        inputs: &Inputs,
        target: Outlook,
        weight: f32,
        sum: &mut [Row<WIDTH>],
    ) {
        let (shape, mut error) = (shape(rows), Row::ZERO);
        for (output, row) in shape.outputs().into_iter().enumerate() {
            let miss = weight * [1.0, MARGIN_WEIGHT][output] * (self.outlook[output] - target[output]);
            sum[row] += self.hidden * miss;
            error += rows[row] * miss;
        }
        let error = error.gated(self.hidden);
        sum[shape.bias()] += error;

        let mut back = [Row::ZERO; 2];
        for (half, layer) in self.first.iter().enumerate() {
            for lane in (0..WIDTH).filter(|&lane| layer.0[lane] > 0.0) {
                let row = shape.features + half * WIDTH + lane;
                sum[row] += error * layer.0[lane];
                back[half].0[lane] = error.dot(rows[row]);
            }
        }
        let mut spread =
            |part, error| inputs.part(part).iter().for_each(|&row| sum[usize::from(row)] += error);
        let mut shared = Row::ZERO;
        for (region, &activation) in self.regions.iter().enumerate() {
            let error = back[0].gated(activation);
            spread(region, error);
            shared += error;
        }
        spread(6, shared);
        spread(7, back[1]);
    }
}
