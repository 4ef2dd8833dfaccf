// The module's sounds, through Web Audio.

const SAMPLE_RATE = 44100;

/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<number, AudioBuffer>} */
const sounds = new Map();
let isMuted = loadText("muted") === "true";

// A browser lets sound start only in answer to a key or a tap.
function wakeAudio() {
  const { userActivation } = /** @type {{userActivation?: {hasBeenActive: boolean}}} */ (navigator);
  if (isMuted || !window.AudioContext || (userActivation && !userActivation.hasBeenActive)) return;
  audio = audio || new AudioContext();
  if (audio.state === "suspended") audio.resume();
}

/** @param {AudioContext} context @param {number} sound */
function mixSound(context, sound) {
  const address = call("mix_sound", sound) >>> 0;
  const count = new Float32Array(getMemory(), address, 1)[0];
  const buffer = context.createBuffer(1, count, SAMPLE_RATE);
  buffer.getChannelData(0).set(new Float32Array(getMemory(), address + 4, count));
  call("release", address);
  sounds.set(sound, buffer);
  return buffer;
}

/** @param {number} sound */
function playSound(sound) {
  if (isMuted || !audio) return;
  const source = audio.createBufferSource();
  source.buffer = sounds.get(sound) || mixSound(audio, sound);
  source.connect(audio.destination);
  source.start();
}

function toggleMute() {
  isMuted = !isMuted;
  storeText("muted", String(isMuted));
  wakeAudio();
}
