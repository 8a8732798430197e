//! The model's map and sheets, read from clean layout files.

use serde_json::Value;

#[derive(Clone)]
pub struct Cell {
    pub name: String,
    pub region: usize,
    pub icon: Option<&'static str>,
    /// The writer and the value.
    pub number: Option<(usize, u32)>,
    pub crossed: bool,
    row: usize,
    /// The distance from the left edge, in half cells.
    x: usize,
}

impl Cell {
    pub fn is_free(&self) -> bool {
        self.number.is_none() && !self.crossed
    }

    pub fn touches(&self, other: &Cell) -> bool {
        matches!((self.row.abs_diff(other.row), self.x.abs_diff(other.x)), (0, 2) | (1, 1))
    }
}

pub fn read_map(map: &Value) -> Vec<Cell> {
    let mut cells = vec![];
    for (row, text) in map["rows"].as_array().unwrap().iter().enumerate() {
        for (column, token) in text.as_str().unwrap().split_whitespace().enumerate() {
            if token == "." {
                continue;
            }
            cells.push(Cell {
                name: format!("{}{}", (b'a' + column as u8) as char, row + 1),
                region: "BGOPSY".find(&token[..1]).unwrap(),
                icon: match &token[1..] {
                    "*" => Some("cupcake"),
                    "#" => Some("crate"),
                    _ => None,
                },
                number: None,
                crossed: false,
                row,
                x: 2 * column + row % 2,
            });
        }
    }
    cells
}

#[derive(Clone)]
pub struct Group {
    pub ticked: u32,
    pub crates: u32,
    pub bonus: String,
}

#[derive(Clone)]
pub struct Sheet {
    pub points: u32,
    pub anthills: u32,
    pub cupcakes: usize,
    pub groups: Vec<Group>,
    cupcake_points: Vec<u32>,
}

impl Sheet {
    pub fn read(sheet: &Value) -> Sheet {
        let number = |value: &Value| value.as_u64().unwrap() as u32;
        let group = |group: &Value| Group {
            ticked: 0,
            crates: number(&group["crates"]),
            bonus: group["bonus"].as_str().unwrap().into(),
        };
        Sheet {
            points: 0,
            anthills: number(&sheet["anthills"]),
            cupcakes: 0,
            groups: sheet["crateGroups"].as_array().unwrap().iter().map(group).collect(),
            cupcake_points: sheet["cupcakePoints"].as_array().unwrap().iter().map(number).collect(),
        }
    }

    pub fn cross_off_cupcake(&mut self) {
        if let Some(points) = self.cupcake_points.get(self.cupcakes) {
            self.points += points;
            self.cupcakes += 1;
        }
    }
}
