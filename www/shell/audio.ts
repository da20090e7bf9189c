// A small synthesiser for the notes of crates/shell/src/sound.rs.
import { afterAnswer } from "./answer";

const SILENT = 0.0001;
const VOICES = ["sine", "triangle", "hiss"] as const;

let context: AudioContext | undefined;
let noise: AudioBuffer | null = null;

function open(): void {
  if (context || !("AudioContext" in window)) return;
  context = new AudioContext();
  noise = context.createBuffer(1, 8192, 22_050);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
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
  const [kind, start] = [VOICES[voice], context.currentTime + delay];
  const [end, envelope] = [start + seconds, context.createGain()];
  envelope.gain
    .setValueAtTime(SILENT, start)
    .linearRampToValueAtTime(gain, start + (kind === "hiss" ? seconds / 4 : 0.005))
    .exponentialRampToValueAtTime(SILENT, end);
  const tone =
    kind === "hiss" ? new BiquadFilterNode(context, { type: "bandpass" }) : new OscillatorNode(context, { type: kind });
  const source =
    tone instanceof OscillatorNode ? tone : new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  if (source !== tone) source.connect(tone);
  tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  tone.connect(envelope).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** Silent until a gesture, and where there is no Web Audio. */
export const playNote = (...note: Parameters<typeof synthesise>): void => afterAnswer(() => synthesise(...note));
