//! What holds in every game, tried on seeded random games and layouts.

use crate::model::{EARLY_TILES, FACES, Model, REGIONS};
use crate::random;
use marabunta::layout::Bonus;
use marabunta::rules::{Ending, Event, Move, Position};
use marabunta::{Code, Game};
use std::collections::HashSet;

#[test]
fn the_engine_and_the_model_agree_on_every_move_and_state() {
    let mut seen = HashSet::new();
    for seed in 0..1000 {
        let game = random::game(seed, |_| {});
        for event in (0..game.moves().len()).flat_map(|index| game.events(index)) {
            match event {
                Event::Bonus { bonus, .. } => seen.extend([bonus.name()]),
                Event::Over(outcome) => seen.extend(outcome.reasons().map(Ending::name)),
                _ => {}
            }
        }
    }
    // The games are worth little unless they reach these.
    for name in Bonus::NAMES.into_iter().chain(["regionFull", "leafFull", "cupcakesGone"]) {
        assert!(seen.contains(name), "no game had {name}");
    }
}

/// Every well-formed move, with one roll for each tile and one cell that is off every map.
fn every_move(model: &Model) -> Vec<String> {
    let mut moves = ["roll", "take tile", "take rest", "use tile", "end", "skip"].map(String::from).to_vec();
    for tile in EARLY_TILES.into_iter().chain(["cupcake-cross"]) {
        moves.push(format!("roll {} {tile}", FACES.join(" ")));
    }
    for set in 0..64 {
        let dice = (0..6).filter(|die| set >> die & 1 == 1).map(|die| format!(" {}", REGIONS[die]));
        moves.push(format!("split{}", dice.collect::<String>()));
    }
    for verb in ["use", "totem", "copy"] {
        moves.extend(REGIONS.map(|region| format!("{verb} {region}")));
    }
    for verb in ["write", "anthill", "cross"] {
        let names = model.cells.iter().map(|cell| cell.name.as_str()).chain(["q17"]);
        moves.extend(names.map(|name| format!("{verb} {name}")));
    }
    moves.extend([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 17, 255].map(|group| format!("crate {group}")));
    moves
}

#[test]
fn every_listed_move_is_taken_and_every_other_is_refused() {
    for seed in 1000..1040 {
        let mut moves = None;
        random::game(seed, |twin| {
            let (game, model) = (&mut twin.game, &twin.model);
            let (legal, tiles, before) = (model.legal_moves(), model.possible_tiles(), *game.position());
            let played = game.moves().len();
            for text in moves.get_or_insert_with(|| every_move(model)) {
                let is_roll = model.phase == "roll" && tiles.iter().any(|tile| text.ends_with(tile));
                match game.play(text) {
                    Ok(_) => {
                        assert!(is_roll || legal.contains(text), "{text} taken in {}", game.save());
                        game.truncate(played);
                    }
                    Err(error) => {
                        assert!(!is_roll && !legal.contains(text), "{error} in {}", game.save());
                        assert_eq!(error.code, Code::IllegalMove, "{error}");
                    }
                }
                assert_eq!((game.position(), game.moves().len()), (&before, played));
            }
        });
    }
}

#[test]
fn undo_goes_back_exactly_as_far_as_the_last_roll() {
    for seed in 2000..2040 {
        let mut earlier = vec![];
        random::game(seed, |twin| {
            earlier.push((*twin.game.position(), twin.game.save()));
            let mut game = twin.game.clone();
            let mut steps = earlier.iter().rev().skip(1);
            while game.undo() {
                assert_eq!(Some(&(*game.position(), game.save())), steps.next());
            }
            assert!(matches!(game.moves().last(), None | Some(Move::Roll(_))));
        });
    }
}

#[test]
fn a_saved_game_loads_exactly_at_any_move() {
    for seed in 3000..3040 {
        random::game(seed, |twin| {
            let (game, record) = (&twin.game, twin.game.save());
            let loaded = Game::load(&record).unwrap();
            assert_eq!((loaded.setup(), loaded.positions()), (game.setup(), game.positions()));
            assert_eq!(loaded.save(), record);
        });
    }
}

#[test]
fn a_position_is_a_small_copy_value() {
    fn size_of_copy<T: Copy>() -> usize {
        size_of::<T>()
    }
    assert!(size_of_copy::<Position>() <= 256, "{} bytes", size_of::<Position>());
}

#[test]
fn listing_checking_and_making_moves_allocates_nothing() {
    assert_eq!(allocation_counter::measure(|| drop(std::hint::black_box(Box::new(1)))).count_total, 1);
    for seed in 4000..4020 {
        let game = random::game(seed, |_| {});
        let mut position = game.positions()[0];
        let allocations = allocation_counter::measure(|| {
            for &play in game.moves() {
                for other in position.legal_moves(game.layout()).iter() {
                    std::hint::black_box(position).play(game.layout(), other).unwrap();
                }
                position.play(game.layout(), play).unwrap();
            }
        });
        assert_eq!((allocations.count_total, &position), (0, game.position()));
    }
}
