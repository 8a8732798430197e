const stored = { "marabunta:learning": '{"told":["done"],"solved":["walls.door","crates.tick"]}' };

export default {
  guide: { steps: ["learn"], shows: ".band[data-lit]" },
  lessons: { stored, steps: ["more", "learn"], shows: ".lesson", cell: 0 },
  lesson: { stored, steps: ["more", "learn", "lesson-anthills"], shows: ".band[data-lit]" },
};
