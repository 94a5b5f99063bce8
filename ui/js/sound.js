/** The click of a stone, made from a burst of noise and two dying tones. */

import { hasAdvanced, onChange, settings } from "./state.js";

const CLICK_SECONDS = 0.09;
const REST_AFTER_MS = 600;

/** @type {ReturnType<typeof openAudio> | undefined} */
let audio;
let restTimer = 0;

export function mountSound() {
  onChange((view, previous) => {
    const isPlaced = hasAdvanced(view, previous)
      ? view.last_move?.point
      : view.stones_to_place < previous.stones_to_place;
    if (!isPlaced || !settings.sound) return;
    /** @param {typeof view} it */
    const prisoners = (it) => it.players.black.prisoners + it.players.white.prisoners;
    const captured = prisoners(view) - prisoners(previous);
    // The stone is painted first: opening the sound device can take a moment.
    setTimeout(() => play(Math.min(captured, 3)));
  });
}

/** @param {number} rattles Softer clicks after the first, for captured stones. */
function play(rattles) {
  const { context, click, loud, soft } = (audio ??= openAudio());
  // Without a sound device the game is merely silent.
  context.resume().catch(() => {});
  for (let index = 0; index <= rattles; index++) {
    const source = new AudioBufferSourceNode(context, {
      buffer: click,
      playbackRate: 1 + index / 4,
    });
    source.connect(index ? soft : loud);
    source.start(context.currentTime + (index ? 0.08 + index * 0.05 : 0));
    // Where nothing plays them to their end, sources would pile up.
    setTimeout(() => source.disconnect(), REST_AFTER_MS);
  }
  rest(context);
}

/** The warning of a clock. */
export function beep() {
  if (!settings.sound) return;
  const { context, soft } = (audio ??= openAudio());
  context.resume().catch(() => {});
  const tone = new OscillatorNode(context, { frequency: 880 });
  tone.connect(soft);
  tone.start();
  tone.stop(context.currentTime + CLICK_SECONDS);
  setTimeout(() => tone.disconnect(), REST_AFTER_MS);
  rest(context);
}

/** @param {AudioContext} context */
function rest(context) {
  // A running context keeps the processor busy even in silence.
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => context.suspend().catch(() => {}), REST_AFTER_MS);
}

function openAudio() {
  const context = new AudioContext();
  const click = context.createBuffer(1, context.sampleRate * CLICK_SECONDS, context.sampleRate);
  const samples = click.getChannelData(0);
  samples.forEach((_, index) => {
    const time = index / context.sampleRate;
    /** @type {(hertz: number, decay: number) => number} */
    const tone = (hertz, decay) => Math.sin(2 * Math.PI * hertz * time) * Math.exp(-decay * time);
    const snap = (Math.random() * 2 - 1) * Math.exp(-450 * time);
    samples[index] = 0.4 * snap + 0.3 * tone(1850, 130) + 0.3 * tone(410, 70);
  });
  const [loud, soft] = [0.7, 0.25].map((gain) => new GainNode(context, { gain }));
  [loud, soft].forEach((volume) => volume.connect(context.destination));
  return { context, click, loud, soft };
}
