//! The standings and the pairings for a spreadsheet.

use super::League;
use crate::named::named;
use crate::rules::Player;

named! {
    /// What a CSV file lists.
    Listing {
        /// Rank, name, points, played, won, drawn, Buchholz, Sonneborn-Berger and difference.
        Standings = "standings",
        /// Round, table, red, blue, their scores and their points. A bye has no table and no blue.
        Pairings = "pairings",
    }
}

impl League {
    /// A CSV file under these headings. With `decimal_comma`, as Polish spreadsheets expect, semicolons part the cells.
    pub fn csv(&self, listing: Listing, headings: &[&str], decimal_comma: bool) -> String {
        let (separator, point) = if decimal_comma { (";", ",") } else { (",", ".") };
        let view = self.view();
        let name = |id: usize| text(view.players[id - 1].name);
        let whole = |number: u32| number.to_string();
        let decimal = |number: f64| match (number * 4.0) as u32 {
            quarters if quarters % 4 == 0 => whole(quarters / 4),
            quarters => [&whole(quarters / 4), point, ["25", "5", "75"][quarters as usize % 4 - 1]].concat(),
        };
        // Without a byte-order mark, Excel misreads every letter beyond ASCII.
        let mut file = String::from('\u{feff}');
        let mut row = |cells: &[String]| file.extend([&cells.join(separator), "\r\n"]);
        row(&headings.iter().map(|heading| text(heading)).collect::<Vec<_>>());
        if listing == Listing::Standings {
            for line in &view.standings {
                row(&[
                    whole(line.rank as u32),
                    name(line.player),
                    decimal(line.points),
                    whole(line.played),
                    whole(line.won),
                    whole(line.drawn),
                    decimal(line.buchholz),
                    decimal(line.sonneborn_berger),
                    line.difference.to_string(),
                ]);
            }
            return file;
        }
        let state = self.state();
        for (number, round) in (1..).zip(&state.rounds) {
            for (place, table) in (1..).zip(&round.tables) {
                let (outcome, [red, blue]) = (table.outcome(), table.seats);
                let score = outcome.and_then(|outcome| outcome.score);
                let points = |seat| outcome.map(|outcome| decimal(f64::from(outcome.halves(seat)) / 2.0));
                row(&[
                    whole(number),
                    whole(place),
                    name(red + 1),
                    name(blue + 1),
                    score.map(|score| whole(score.red)).unwrap_or_default(),
                    score.map(|score| whole(score.blue)).unwrap_or_default(),
                    points(Player::Red).unwrap_or_default(),
                    points(Player::Blue).unwrap_or_default(),
                ]);
            }
            if let Some(bye) = round.bye {
                let mut cells: [String; 8] = Default::default();
                (cells[0], cells[2], cells[6]) =
                    (whole(number), name(bye + 1), whole(state.is_swiss().into()));
                row(&cells);
            }
        }
        file
    }
}

/// A cell that a spreadsheet shows as text. Quotes alone would not stop it from running a formula.
fn text(text: &str) -> String {
    let guard = if text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) { "'" } else { "" };
    if guard.is_empty() && !text.contains([',', ';', '"']) {
        return text.to_string();
    }
    ["\"", guard, &text.replace('"', "\"\""), "\""].concat()
}
