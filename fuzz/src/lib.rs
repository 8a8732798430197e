//! What must hold for any game that a reader lets in.

use marabunta::Game;
use marabunta::game::Link;

/// The game can be saved and shared, and comes back the same.
pub fn survives(game: &Game) {
    let record = game.save();
    let loaded = Game::load(&record).unwrap();
    assert_eq!((loaded.setup(), loaded.positions()), (game.setup(), game.positions()));
    assert_eq!(loaded.save(), record);
    let linked = Link::read(&Link::write(game, None)).unwrap().game;
    assert_eq!((linked.layout(), linked.positions()), (game.layout(), game.positions()));
    assert_eq!(linked.setup().names, game.setup().names);
}
