// A few soft sounds, synthesised on the spot.

/** @import { GameEvent } from "../../pkg/marabunta.js" */

/** @typedef {GameEvent["kind"] | "chime" | "win" | "draw" | "loss"} Tune */

/** The pitches of each tune, in hertz, played one after another. A 0 is a rest. @type {Partial<Record<Tune, number[]>>} */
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
  win: [0, 0, 392, 523, 659, 784, 0, 659, 784, 1047],
  draw: [0, 0, 440, 0, 0, 440],
  loss: [0, 0, 330, 0, 0, 294, 0, 0, 262, 0, 0, 0, 196],
};
const NOTE_SECONDS = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Tune[]} tunes */
export function sound(tunes) {
  const context = (audio ??= new AudioContext());
  void context.resume();
  tunes
    .flatMap((tune) => TUNES[tune] ?? [])
    .forEach((frequency, index) => {
      if (!frequency) return;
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
export const chime = () => sound(["chime"]);
