// Synthesises assets/sounds/snap.wav: the twang of a parting wire, then two pulses of a klaxon.
import path from "node:path";
import { command } from "./support/command";
import { ROOT, writeFile } from "./support/files";

const RATE = 22_050;
const SECONDS = 1.2;
const PEAK = 0.6;
const TAU = 2 * Math.PI;

/** A wire's partials are not whole multiples of its note, and the note sags as the tension goes. */
function twang(time: number): number {
  const phase = TAU * (310 * time + 30 * (1 - Math.exp(-18 * time)));
  const partials = [1, 2.76, 5.4, 8.93].map(
    (ratio) => (Math.sin(phase * ratio) * Math.exp(-time * (7 + 5 * ratio))) / Math.sqrt(ratio),
  );
  return partials.reduce((sum, partial) => sum + partial) * Math.min(1, time * 2000);
}

/** Two reedy horns a tritone apart. */
function klaxon(time: number): number {
  const length = 0.36;
  if (time < 0 || time > length) return 0;
  const horn = (note: number): number => Math.tanh(2.5 * Math.sin(TAU * note * time * (1 - 0.06 * time)));
  return 0.35 * (horn(392) + horn(277)) * Math.min(1, time / 0.02, (length - time) / 0.1);
}

/** A mono, 16-bit PCM file. */
function encodeWav(samples: number[]): Buffer {
  const wav = Buffer.alloc(44 + samples.length * 2);
  wav.write("RIFF", 0);
  wav.writeUInt32LE(wav.length - 8, 4);
  wav.write("WAVEfmt ", 8);
  wav.writeUInt32LE(16, 16); // the length of the format block
  wav.writeUInt16LE(1, 20); // PCM
  wav.writeUInt16LE(1, 22); // channels
  wav.writeUInt32LE(RATE, 24);
  wav.writeUInt32LE(RATE * 2, 28); // bytes a second
  wav.writeUInt16LE(2, 32); // bytes a sample
  wav.writeUInt16LE(16, 34); // bits a sample
  wav.write("data", 36);
  wav.writeUInt32LE(samples.length * 2, 40);
  samples.forEach((sample, index) => wav.writeInt16LE(Math.round(sample * 0x7fff), 44 + index * 2));
  return wav;
}

await command(import.meta.url, "tsx tools/alarm.ts", () => {
  const samples = Array.from({ length: RATE * SECONDS }, (_, index) => {
    const time = index / RATE;
    return twang(time) + klaxon(time - 0.28) + 0.8 * klaxon(time - 0.76);
  });
  const loudest = Math.max(...samples.map(Math.abs));
  writeFile(
    path.join(ROOT, "assets/sounds/snap.wav"),
    encodeWav(samples.map((sample) => (sample * PEAK) / loudest)),
  );
});
