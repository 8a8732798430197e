// A few soft sounds, synthesised on the spot.

/** @import { GameEvent } from "../../pkg/marabunta.js" */

/** The pitches of each kind of event, in hertz, played one after another. @type {Partial<Record<GameEvent["kind"] | "chime", number[]>>} */
const TUNES = {
  roll: [190, 150, 220, 170, 130],
  take: [330],
  chime: [784, 1047],
  write: [440],
  cross: [262, 220],
  totem: [392, 523],
  crate: [294],
  bonus: [523, 659, 784],
  cupcake: [659, 880],
  points: [659, 880],
  over: [392, 523, 659, 784, 1047],
};
const NOTE_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {{ kind: keyof typeof TUNES }[]} events */
export function sound(events) {
  const context = (audio ??= new AudioContext());
  void context.resume();
  events
    .flatMap(({ kind }) => TUNES[kind] ?? [])
    .forEach((frequency, index) => {
      const start = context.currentTime + index * NOTE_SECONDS;
      const [tone, volume] = [
        new OscillatorNode(context, { type: "triangle", frequency }),
        new GainNode(context, { gain: 0 }),
      ];
      volume.gain
        .setValueAtTime(0, start)
        .linearRampToValueAtTime(0.12, start + 0.008)
        .exponentialRampToValueAtTime(0.001, start + 0.2);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(start + 0.22);
    });
}

/** Calls a player back to the table. */
export const chime = () => sound([{ kind: "chime" }]);
