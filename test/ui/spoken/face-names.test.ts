import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { faceOf } from '../../../src/decks/faces.ts';
import { faceNames } from '../../../src/ui/spoken/face-names.ts';

const heardOf = (name) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
const inDeck = (...faces) =>
  faces.map(faceNames({ rules: 'deck', faces: faces.map((text) => faceOf(text)) }));

test('the 94 symbols have 94 names', () => {
  const names = range(94).map((value) => faceNames({ rules: 'symbols' })(String.fromCharCode(33 + value)));
  expect(new Set(names.map(heardOf)).size).toBe(94);
  expect(names).toEqual(expect.arrayContaining(['Dollar', 'Number 0', 'Capital B, Bravo', 'Small b, Bravo']));
});

test.each([
  ['7×8', '7 times 8'],
  ['7x8', '7 times 8'],
  ['9 - 4', '9 minus 4'],
  ['3 * -1.5', '3 times minus 1 point 5'],
  ['1/2', '1 over 2'],
  ['1914-1918', '1914 to 1918'],
  ['0,25', '0 comma 25'],
  ['50%', '50 percent'],
  ['🐷', 'Pig'],
  ["well-known, isn't it?", "well-known, isn't it?"],
])('%s is said as %s', (face, name) => {
  expect(inDeck(face)).toEqual([name]);
});

test('a word is spelled only where another sounds the same', () => {
  expect(inDeck('si', 'sí', 'niño')).toEqual(['si, spelled s i', 'sí, spelled s i acute', 'niño']);
});

test('no two faces of any deck are heard alike, and none is silent', () => {
  const face = fc.string({ unit: fc.constantFrom(...'aAáx12-+., ?♥🦊🐷'), minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.uniqueArray(face, { maxLength: 40, size: 'max' }), (faces) => {
      const sounds = inDeck(...faces).map(heardOf);
      expect(new Set(['', ...sounds]).size).toBe(faces.length + 1);
    }),
  );
});

test('a picture is told from its word', () => {
  expect(inDeck('🐶', 'dog', '🍎🍎🍎', '3')).toEqual([
    'Picture of a dog',
    'The word dog',
    '3 pictures of an apple',
    '3',
  ]);
});
