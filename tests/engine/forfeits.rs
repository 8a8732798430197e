//! Resigning, and losing on time.

use marabunta::game::Link;
use marabunta::rules::{Cause, Event, Forfeit, Phase, Player};
use marabunta::{Code, Game, Setup};

fn start() -> Game {
    Game::new(Setup::from_json(r#"{ "seed": "k3x9" }"#).unwrap())
}

#[test]
fn either_player_can_lose_at_any_moment_whatever_the_score() {
    let mut game = start();
    while let Some(next) = game.legal_moves().first().cloned() {
        let (record, count) = (game.save(), game.move_count());
        assert!(record.starts_with(r#"{"format":1,"#) && Link::write(&game, None).starts_with('1'));
        let forfeit = Forfeit { player: Player::ALL[count % 2], cause: Cause::ALL[count / 2 % 2] };
        let scores = Player::ALL.map(|player| game.position().score(player));

        let events = game.play(&forfeit.text()).unwrap();
        let outcome = game.position().outcome(game.layout()).unwrap();
        assert_eq!((&events, game.events(count)), (&vec![Event::Over(outcome)], events.clone()));
        assert_eq!((outcome.winner, outcome.forfeit()), (Some(forfeit.player.other()), Some(forfeit)));
        assert_eq!(outcome.reasons().count(), 0);
        assert_eq!(Player::ALL.map(|player| game.position().score(player)), scores);
        assert_eq!((game.legal_moves(), game.position().open_effects()), (vec![], &[][..]));
        assert_eq!((game.move_count(), game.moves().len()), (count + 1, count));
        for text in ["resign red", "timeout blue", next.as_str()] {
            assert_eq!(game.play(text).unwrap_err().reason, "gameOver");
        }

        assert!(game.save().starts_with(r#"{"format":2,"#));
        assert_eq!(Game::load(&game.save()).unwrap().positions(), game.positions());
        let link = Link::write(&game, Some(count + 5));
        let read = Link::read(&link).unwrap();
        assert!(link.starts_with('2'));
        assert_eq!((read.game.positions(), read.stop_at), (game.positions(), Some(count + 1)));

        assert!(game.undo());
        assert_eq!(game.save(), record);
        game.play(&next).unwrap();
    }
    assert_eq!(game.position().phase(), Phase::Over);
    assert_eq!(game.play("resign red").unwrap_err().reason, "gameOver");
}

#[test]
fn a_forfeit_is_read_as_people_type_it_and_names_one_player() {
    let mut game = start();
    for text in ["resign", "timeout green", "resign red blue"] {
        let error = game.play(text).unwrap_err();
        assert_eq!((error.code, error.reason), (Code::BadMove, "badArguments"));
    }
    game.play("  TIMEOUT\tBlue ").unwrap();
    assert!(game.save().ends_with(r#""moves":["timeout blue"]}"#));
}

#[test]
fn nothing_follows_a_forfeit_in_a_record() {
    let error = Game::load(r#"{"format":2,"setup":{},"moves":["resign red","resign blue"]}"#).unwrap_err();
    assert_eq!((error.code, error.reason, error.at.move_number), (Code::BadRecord, "gameOver", Some(2)));
}
