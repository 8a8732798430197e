//! Seeded dice.

use crate::table::{Table, setup};
use marabunta::game::Seed;
use marabunta::rules::Roll;

fn roll_of(seed: &str) -> Roll {
    Seed::new(seed).unwrap().roll(Table::new().position())
}

#[test]
fn a_roll_depends_on_the_seed_the_round_and_the_tiles_left_but_not_on_the_play() {
    let second_roll = |first_round: &str| Table::new().play(first_round).play("roll").position().roll();
    assert_eq!(
        second_roll("roll 1 1 1 1 1 1 white-0, split, take tile, use tile, write a1, end, end"),
        second_roll("roll 0 2 3 0 2 3 white-0, split pink, take rest, end, end"),
    );
}

#[test]
fn every_part_of_a_seed_counts() {
    let (a, b) = ("a".repeat(32), "b".repeat(32));
    let seeds = ["a", "A", "a ", "a\0", "ą", &a, &format!("{a}{a}"), &format!("{a}{b}"), &format!("{b}{a}")];
    let rolls: std::collections::HashSet<Roll> = seeds.into_iter().map(roll_of).collect();
    assert_eq!(rolls.len(), seeds.len());
}

#[test]
fn a_game_with_no_seed_gets_a_fresh_one() {
    let mut setup = setup(&[]);
    setup.as_object_mut().unwrap().remove("seed");
    let seed = || Table::with_setup(&setup).0.game.setup().seed.clone();
    assert_ne!(seed(), seed());
}

#[test]
fn faces_and_tiles_are_fair() {
    let (start, rolls) = (*Table::new().position(), 42_000);
    let (mut faces, mut tiles) = ([[0u32; 6]; 6], [0u32; 7]);
    for seed in 0..rolls {
        let roll = Seed::new(&seed.to_string()).unwrap().roll(&start);
        roll.faces.iter().zip(&mut faces).for_each(|(face, counts)| counts[face.index()] += 1);
        tiles[roll.tile.index()] += 1;
    }
    // Four standard deviations are about 300.
    assert!(faces.as_flattened().iter().all(|count| count.abs_diff(rolls / 6) < 300), "{faces:?}");
    assert!(tiles.iter().all(|count| count.abs_diff(rolls / 7) < 300), "{tiles:?}");
}
