// The game's four sounds, as WAV files. Each is a few soft notes.

export const EFFECTS = ['flip', 'match', 'miss', 'ending'] as const;
export type Effect = (typeof EFFECTS)[number];

/** The times are in seconds, and a loudness of 1 is the loudest that a file can hold. */
interface Note {
  readonly at: number;
  readonly hertz: number;
  readonly lasts: number;
  readonly loudness: number;
}

const SAMPLES_A_SECOND = 22_050;
/** A note that began at full strength would click. */
const RISE_SECONDS = 0.008;

const PITCH = { E4: 329.6, G4: 392, C5: 523.3, E5: 659.3, G5: 784, C6: 1046.5 };

const FLIP: Note = { at: 0, hertz: PITCH.C5, lasts: 0.07, loudness: 0.16 };
const tune = (pitches: number[], step: number, lasts: number, loudness: number): Note[] =>
  pitches.map((hertz, place) => ({ at: FLIP.lasts + place * step, hertz, lasts, loudness }));

/** A turn's second card is a flip like any other, and the verdict follows it. */
const NOTES: Record<Effect, readonly Note[]> = {
  flip: [FLIP],
  match: [FLIP, ...tune([PITCH.E5, PITCH.G5], 0.1, 0.28, 0.22)],
  miss: [FLIP, ...tune([PITCH.G4, PITCH.E4], 0.12, 0.22, 0.13)],
  ending: tune([PITCH.C5, PITCH.E5, PITCH.G5, PITCH.E5, PITCH.G5, PITCH.C6], 0.15, 0.55, 0.2),
};

export const wavOf = (effect: Effect): Buffer => wavFile(samplesOf(NOTES[effect]));

/** It is played to find out whether there is a device. */
export const silentWav = (): Buffer => wavFile(new Float32Array(SAMPLES_A_SECOND / 50));

function samplesOf(notes: readonly Note[]): Float32Array {
  const seconds = Math.max(...notes.map(({ at, lasts }) => at + lasts));
  return new Float32Array(Math.ceil(seconds * SAMPLES_A_SECOND) + 1).map((_, place) =>
    notes.reduce((sum, note) => sum + levelOf(note, place / SAMPLES_A_SECOND - note.at), 0),
  );
}

/** Like a chime, a note fades to nothing. */
function levelOf({ hertz, lasts, loudness }: Note, time: number): number {
  if (time < 0 || time > lasts) return 0;
  const strength = Math.min(1, time / RISE_SECONDS) * (1 - time / lasts) ** 2;
  return loudness * strength * Math.sin(2 * Math.PI * hertz * time);
}

/** One channel of 16 bits. */
function wavFile(samples: Float32Array): Buffer {
  const file = Buffer.alloc(44 + 2 * samples.length);
  file.write('RIFF....WAVEfmt ....................data');
  file.writeUInt32LE(file.length - 8, 4);
  const [formatBytes, pcm, channels, bytesASample] = [16, 1, 1, 2];
  file.writeUInt32LE(formatBytes, 16);
  file.writeUInt16LE(pcm, 20);
  file.writeUInt16LE(channels, 22);
  file.writeUInt32LE(SAMPLES_A_SECOND, 24);
  file.writeUInt32LE(SAMPLES_A_SECOND * bytesASample, 28);
  file.writeUInt16LE(bytesASample, 32);
  file.writeUInt16LE(8 * bytesASample, 34);
  file.writeUInt32LE(bytesASample * samples.length, 40);
  for (const [place, sample] of samples.entries())
    file.writeInt16LE(Math.round(sample * 0x7fff), 44 + 2 * place);
  return file;
}
