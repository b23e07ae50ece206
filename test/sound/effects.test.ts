import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { EFFECTS, wavOf } from '../../src/sound/effects.ts';

const samplesOf = (effect) => {
  const file = wavOf(effect);
  return range((file.length - 44) / 2).map((place) => file.readInt16LE(44 + 2 * place) / 0x8000);
};
const peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);

test.each(EFFECTS)('%s is short and soft, starts and ends in silence, and never jumps', (effect) => {
  const samples = samplesOf(effect);
  expect(samples[0]).toBe(0);
  expect(samples.at(-1)).toBe(0);
  expect(samples.length / 22_050).toBeLessThan(1.5);
  expect(peakOf(samples)).toBeGreaterThan(0.05);
  expect(peakOf(samples)).toBeLessThan(0.4);
  expect(peakOf(samples.slice(1).map((sample, place) => sample - samples[place]))).toBeLessThan(0.1);
});

test('a match and a miss both begin with the flip, and the miss is the quieter', () => {
  const [flip, match, miss] = ['flip', 'match', 'miss'].map(samplesOf);
  expect(match.slice(0, 1500)).toEqual(flip.slice(0, 1500));
  expect(miss.slice(0, 1500)).toEqual(flip.slice(0, 1500));
  expect(peakOf(miss)).toBeLessThan(peakOf(match));
});
