const stored = { "marabunta:learning": '{"told":["done"],"solved":["walls.door","crates.tick"]}' };

export default {
  guide: { steps: ["learn"], shows: ".band[data-lit]" },
  lessons: { stored, steps: ["more", "learn"], shows: ".lessons", cell: 0 },
  rules: { stored, steps: ["more", "learn", "lesson-leaves"], shows: '[data-panel="lesson"]', cell: 0 },
  lesson: { stored, steps: ["more", "learn", "lesson-anthills", "begin"], shows: ".band[data-lit]" },
};
