//! What the engine tells a client about actions, used-up turns and bonuses.

use marabunta::rules::{Event, Move};
use marabunta::{Game, Setup};
use rand::Rng;

#[test]
fn a_bonus_is_told_from_the_same_effect_of_the_tile() {
    let mut twins = 0;
    for seed in 0..150 {
        let mut game = Game::new(Setup::from_json(&format!(r#"{{"seed":"{seed}"}}"#)).unwrap());
        let mut rng = game.setup().seed.stream(99);
        // Whether each open effect is a bonus, followed from the events.
        let mut open = Vec::new();
        while let legal @ [_, ..] = game.legal_moves().as_slice() {
            let depth = game.position().open_effects().len();
            let last_step =
                game.position().open_effects().last().map(|top| top.done() + 1 == top.effect().steps().len());
            let events = game.play(&legal[rng.next_u32() as usize % (legal.len() - 1).max(1)]).unwrap();
            let (play, position) = (*game.moves().last().unwrap(), game.position());
            open.truncate(depth - usize::from(last_step == Some(true) || play == Move::Skip));
            open.push(events.iter().any(|event| matches!(event, Event::Bonus { .. })));
            open.truncate(position.open_effects().len());
            let bonus = open.last() == Some(&true);
            assert_eq!(game.bonus_is_open(game.moves().len()), bonus, "{}", game.save());
            twins += usize::from(
                bonus
                    && position.open_effects().last().unwrap().effect()
                        == position.roll().unwrap().tile.into(),
            );
            assert_eq!(position.is_used_up(game.layout()), game.legal_moves() == ["end"]);
        }
    }
    assert!(twins > 0);
}

#[test]
fn an_action_goes_on_while_its_moves_only_open_an_effect() {
    let mut game = Game::new(Setup::default());
    let moves = [
        ("roll crate totem crate 0 1 3 die-twice", true),
        ("split blue green", true),
        ("take tile", true),
        ("use green", true),
        ("use tile", false),
        ("copy blue", false),
        ("crate 1", true),
    ];
    for (text, ends) in moves {
        game.play(text).unwrap();
        assert_eq!(game.moves().last().unwrap().ends_action(game.position()), ends, "{text}");
    }
}
