// What a board looks like before a game.

/** @param {Pick<import("../features/feature.js").Services, "engine">} services @param {import("../../pkg/marabunta.js").Setup} setup */
export function emptyTable({ engine }, setup) {
  const game = new engine.Game(setup);
  const view = game.view();
  game.free();
  return view;
}
