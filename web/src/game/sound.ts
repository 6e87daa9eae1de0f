// The table's sounds, made on the spot from sine waves and filtered noise. Browsers allow sound
// only after a tap or a key, so until then there is none.

import { signal } from "@preact/signals";
import { muted } from "./saved/preferences";

let audio: AudioContext | undefined;

/** Whether the browser lets this page make a sound yet. */
export const soundAllowed = signal(false);

export function wakeAudio(): void {
  if (muted.peek() || !window.AudioContext) return;
  audio ??= new AudioContext();
  const allow = () => {
    soundAllowed.value = true;
  };
  audio.resume().then(allow, () => {});
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, wakeAudio);

/** A path to the speaker that swells to `volume`, then dies away over `length` seconds. */
function envelope(context: AudioContext, start: number, length: number, volume: number): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(volume, start + 0.008);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(context.destination);
  return node;
}

type Voice = (context: AudioContext) => void;

const chime =
  (pitches: number[], gap: number, length: number, type: OscillatorType = "sine"): Voice =>
  (context) => {
    pitches.forEach((frequency, index) => {
      const start = context.currentTime + index * gap;
      const tone = new OscillatorNode(context, { type, frequency });
      tone.connect(envelope(context, start, length, 0.09));
      tone.start(start);
      tone.stop(start + length);
    });
  };

const FLICK_S = 0.09;

const flicks =
  (count: number, gap: number, frequency: number): Voice =>
  (context) => {
    const buffer = context.createBuffer(1, context.sampleRate * FLICK_S, context.sampleRate);
    buffer.getChannelData(0).forEach((_, index, samples) => {
      samples[index] = Math.random() * 2 - 1;
    });
    for (let index = 0; index < count; index++) {
      const start = context.currentTime + index * gap;
      const noise = new AudioBufferSourceNode(context, { buffer });
      noise
        .connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))
        .connect(envelope(context, start, FLICK_S, 0.22));
      noise.start(start);
    }
  };

const SOUNDS = {
  pick: flicks(1, 0, 4200),
  play: flicks(2, 0.07, 1800),
  deal: flicks(14, 0.07, 2600),
  roll: flicks(24, 0.045, 240),
  sweep: flicks(9, 0.035, 1100),
  turn: chime([659, 880], 0.11, 0.5),
  last: chime([988, 988, 988], 0.12, 0.2),
  call: chime([196, 294], 0.06, 0.6, "triangle"),
  bluff: chime([392, 311, 233], 0.1, 0.45, "triangle"),
  truth: chime([523, 784], 0.09, 0.6),
  life: chime([247, 165], 0.16, 0.7, "triangle"),
  out: chime([247, 196, 147, 98], 0.18, 1.1, "triangle"),
  win: chime([523, 659, 784, 1047], 0.12, 0.9),
  end: chime([440, 349], 0.2, 0.8),
};

export function sound(name: keyof typeof SOUNDS): void {
  if (audio?.state === "running" && !muted.peek()) SOUNDS[name](audio);
}
