// A small synthesiser for the notes of crates/shell/src/sound.rs.
import { afterAnswer } from "./answer";

const SILENT = 0.0001;
/** By `Voice`. The last, a hiss, is no oscillator's. */
const WAVES: OscillatorType[] = ["sine", "triangle"];
/** The pitch of the noise as it is made. Its speed of play moves that. */
const HISS_HERTZ = 2000;

let context: AudioContext | undefined;
let noise: AudioBuffer | null = null;

function open(): void {
  if (context || !("AudioContext" in window)) return;
  context = new AudioContext();
  noise = context.createBuffer(1, 16_384, 11 * HISS_HERTZ);
  // A band-pass filter, run once. A live one would send the page a task every few milliseconds as it died away.
  let [low, band] = [0, 0];
  noise.getChannelData(0).forEach((_, index, samples) => {
    low += 0.56 * band;
    samples[index] = band += 0.56 * (1.25 * (Math.random() - 0.5) - low - band);
  });
  wake();
}

function wake(): void {
  // Opening the audio device is slow, so the first tap is answered before it.
  if (!context) afterAnswer(open);
  else if (context.state !== "running") context.resume().catch(() => {});
}

/** For a page that makes sound. Audio starts only in a gesture, and iOS interrupts it at will. */
export function wakeOnGestures(): void {
  for (const kind of ["pointerup", "click", "keydown"]) document.addEventListener(kind, wake);
}

function synthesise(voice: number, from: number, to: number, delay: number, seconds: number, gain: number): void {
  if (!context) return;
  const [type, start] = [WAVES[voice], context.currentTime + delay];
  const [end, envelope] = [start + seconds, context.createGain()];
  const source = type
    ? new OscillatorNode(context, { type })
    : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const [pitch, unit] = "frequency" in source ? [source.frequency, 1] : [source.playbackRate, HISS_HERTZ];
  pitch.setValueAtTime(from / unit, start).exponentialRampToValueAtTime(to / unit, end);
  envelope.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(gain, start + (type ? 0.005 : seconds / 4))
    .exponentialRampToValueAtTime(SILENT, end);
  source.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** Silent until a gesture, and where there is no Web Audio. */
export const playNote = (...note: Parameters<typeof synthesise>): void => afterAnswer(() => synthesise(...note));
