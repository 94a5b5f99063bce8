/**
 * Synthesizes all sounds: the click of a stone, and short bell tunes for results and warnings.
 * @import { View } from "../../types/ipc"
 */

import { hasMoveNumberIncreased, settings } from "../state.js";
import { newResultKind } from "./results.js";

const CLICK_SECONDS = 0.09;
const NOTE_INTERVAL_SECONDS = 0.13;
const NOTE_DURATION_SECONDS = 0.5;
const SUSPEND_AFTER_MS = 1600;

/** Gives each tune's notes, in semitones from the C above middle C. */
const TUNES = {
  warning: [9],
  solved: [7, 12],
  failed: [-10],
  won: [0, 4, 7, 12],
  lost: [-3, -8],
  ended: [0, 7],
  /** This tune plays for a new rank, and for a finished lesson or test. */
  milestone: [0, 4, 7, 12, 7, 12, 16],
};

/** @type {ReturnType<typeof openAudio> | undefined} */
let audio;
let soundCount = 0;

/**
 * @param {View} view
 * @param {View} previous
 */
export function playSounds(view, previous) {
  if (view.game_number !== previous.game_number || !settings.sound) return;
  const isPlaced = hasMoveNumberIncreased(view, previous)
    ? view.last_move?.point
    : view.stones_to_place < previous.stones_to_place;
  /** @param {View} shown */
  const prisoners = (shown) => shown.players.black.prisoners + shown.players.white.prisoners;
  const captured = prisoners(view) - prisoners(previous);
  // The timeout lets the stone be drawn first, since opening the sound device can be slow.
  if (isPlaced) setTimeout(() => playClick(Math.min(captured, 3)));
  const result = newResultKind(view, previous);
  if (result) setTimeout(() => playTune(result));
}

/**
 * @param {number} extraClicks The number of softer clicks after the first, which stand for captured
 *   stones.
 */
function playClick(extraClicks) {
  const { context, snap, loud, soft } = (audio ??= openAudio());
  const silence = wake(context);
  for (let index = 0; index <= extraClicks; index++) {
    const source = new AudioBufferSourceNode(context, {
      buffer: snap,
      playbackRate: 1 + index / 4,
    });
    source.connect(index ? soft : loud);
    source.start(context.currentTime + (index ? 0.08 + index * 0.05 : 0));
    // Without a sound device a source never ends, so it is disconnected to free it.
    silence.then(() => source.disconnect());
  }
}

/** @param {keyof typeof TUNES} tune */
export function playTune(tune) {
  if (!settings.sound) return;
  const { context, soft } = (audio ??= openAudio());
  const silence = wake(context);
  TUNES[tune].forEach((semitones, index) => {
    const start = context.currentTime + (index + 1) * NOTE_INTERVAL_SECONDS;
    const bell = new OscillatorNode(context, {
      type: "triangle",
      frequency: 523.25 * 2 ** (semitones / 12),
    });
    const fading = new GainNode(context, { gain: 0 });
    fading.gain.setTargetAtTime(0.8, start, 0.004);
    fading.gain.setTargetAtTime(0, start + 0.02, NOTE_DURATION_SECONDS / 5);
    bell.connect(fading).connect(soft);
    bell.start(start);
    bell.stop(start + NOTE_DURATION_SECONDS);
    silence.then(() => fading.disconnect());
  });
}

/**
 * Starts the sound device, and resolves when a sound that begins with it has died away.
 * @param {AudioContext} context
 */
async function wake(context) {
  const sound = ++soundCount;
  // Without a sound device this fails, and the game simply stays silent.
  await context.resume().catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, SUSPEND_AFTER_MS));
  // A running audio context uses the processor even in silence.
  if (sound === soundCount) context.suspend().catch(() => {});
}

function openAudio() {
  const context = new AudioContext();
  const buffer = context.createBuffer(1, context.sampleRate * CLICK_SECONDS, context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.forEach((_, index) => {
    const time = index / context.sampleRate;
    /** @type {(hertz: number, decay: number) => number} */
    const tone = (hertz, decay) => Math.sin(2 * Math.PI * hertz * time) * Math.exp(-decay * time);
    const snap = (Math.random() * 2 - 1) * Math.exp(-450 * time);
    samples[index] = 0.4 * snap + 0.3 * tone(1850, 130) + 0.3 * tone(410, 70);
  });
  const [loud, soft] = [0.7, 0.25].map((gain) => new GainNode(context, { gain }));
  [loud, soft].forEach((volume) => volume.connect(context.destination));
  return { context, snap: buffer, loud, soft };
}
