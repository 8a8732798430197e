import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { CHECKOUT } from "../../browser/support/server.js";
import { viewOf } from "../support/game.js";
import { run, scratch } from "../support/outside.js";

const MAIN = `use marabunta::{Game, Setup};

fn main() -> Result<(), marabunta::Error> {
    let mut game = Game::new(Setup::default());
    let mut moves = 0;
    loop {
        let legal = game.legal_moves();
        if legal.is_empty() {
            break;
        }
        game.play(&legal[moves % legal.len()])?;
        moves += 1;
    }
    assert_eq!(game.position().to_move(), None);
    println!("{}", game.save());
    Ok(())
}
`;

test("the committed crate, as a git dependency, plays a game that the wasm engine agrees is over", async (t) => {
  const commit = (await run("git", ["rev-parse", "HEAD"], CHECKOUT)).trim();
  const dependency = `marabunta = { git = "${pathToFileURL(CHECKOUT)}", rev = "${commit}" }`;
  const manifest = `[package]\nname = "club"\nedition = "2024"\n\n[dependencies]\n${dependency}\n`;
  const project = await scratch(t, { "Cargo.toml": manifest, "src/main.rs": MAIN });
  const record = await run("cargo", ["run", "--quiet"], project);
  assert.equal(viewOf(record).phase, "over");
});
