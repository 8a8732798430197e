// When a player's real turn comes, their pencil marks for it are back on the table, and one tap plays them.

/**
 * @param {import("../feature.js").Services} services
 * @param {import("../../play/sitting.js").Sitting} sitting @param {Map<string, import("./sketch.js").Sketch>} sketches
 * @returns {import("../../present/layers.js").Layer}
 */
export function planLayer({ ui }, sitting, sketches) {
  const { match } = sitting;
  const due = () => [...sketches.values()].map((sketch) => sketch.due()).find((moves) => moves.length) ?? [];
  function play() {
    ui.guard.noteMove();
    sitting.play(due());
  }
  return {
    name: "plan",
    tier: "game",
    when: () => sitting.active && due().length,
    scene: (scene, t) => ({
      ...scene,
      pencilled: match.trying(due(), (game) => game.history(match.view.moves)).flatMap((move) => move.events),
      prompt: { ...scene.prompt, note: t("pencil.plan.note") },
    }),
    wants: ({ prompt }, t) => ({
      speech: prompt.note,
      actions: [{ name: "play-plan", label: t("pencil.plan"), icon: "pen", main: true, run: play }],
    }),
  };
}
