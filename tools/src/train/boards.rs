//! The maps and sheets that the net is trained on.

use marabunta::layout::stream::Stream;
use marabunta::layout::{Bonus, Layout, Map, Sheet, Side};
use serde_json::json;

/// Half of the layouts are built in, and half are a generated map with a made-up sheet.
pub fn layout(stream: &mut Stream) -> Layout {
    if stream.below(2) == 0 {
        return Layout::built_in(Side::ALL[stream.below(2)], Side::ALL[stream.below(2)]);
    }
    let map = Map::generate(&stream.bits().to_string(), stream.below(2) == 0);
    let map = if stream.below(8) == 0 { worn(&map, stream) } else { map };
    let sheet =
        if stream.below(4) == 0 { Sheet::built_in(Side::ALL[stream.below(2)]) } else { sheet(stream) };
    Layout { map, sheet }
}

/// The map with holes, or with more land, and its icons dealt anew: people draw all sorts.
fn worn(map: &Map, stream: &mut Stream) -> Map {
    loop {
        let (holes, icons, filled) = (stream.below(5), 5 + stream.below(12), stream.below(3) == 0);
        let mut rows = Vec::new();
        for row in map.to_file().rows {
            let old: Vec<_> = row.split_whitespace().map(|token| &token[..1]).collect();
            let mut tokens = Vec::new();
            for column in 0..11 {
                let land = old.iter().skip(column).chain(old.iter().rev()).find(|&&token| token != ".");
                let token = if filled { land } else { old.get(column).filter(|_| stream.below(10) >= holes) };
                tokens.push(match token {
                    None | Some(&".") => ".".to_string(),
                    Some(region) => format!("{region}{}", ["*", "#"].get(stream.below(icons)).unwrap_or(&"")),
                });
            }
            rows.push(tokens.join(" "));
        }
        if let Ok(map) = Map::from_rows("worn", &rows.iter().map(String::as_str).collect::<Vec<_>>()) {
            return map;
        }
    }
}

fn sheet(stream: &mut Stream) -> Sheet {
    let odd = stream.below(4) == 0;
    let (mut points, rise) = (stream.below(4).div_ceil(2), 1 + stream.below(4));
    let mut cupcakes = Vec::new();
    for _ in 0..if odd { stream.below(17) } else { 8 + stream.below(5) } {
        cupcakes.push(if odd { stream.below(7) } else { points.min(9) });
        points += usize::from(stream.below(8) < rise);
    }
    let mut groups = Vec::new();
    for _ in 0..if odd { stream.below(11) } else { 5 + stream.below(3) } {
        let crates = if odd { 1 + stream.below(6) } else { 1 + stream.below(4) };
        groups.push(json!({ "crates": crates, "bonus": Bonus::ALL[stream.below(Bonus::ALL.len())] }));
    }
    let anthills = if odd { 1 + stream.below(4) } else { 2 };
    let file =
        json!({ "name": "made up", "anthills": anthills, "cupcakePoints": cupcakes, "crateGroups": groups });
    Sheet::from_json(&file.to_string()).expect("the sheet is within the limits")
}
