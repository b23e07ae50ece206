import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { numberedPlayers } from '../../../src/game/players.ts';
import { roundFor } from '../../../src/game/round.ts';
import { roundInfoOf } from '../../../src/game/round-info.ts';
import { boardWith } from '../../../src/game/variants.ts';
import { pixelsIn } from '../../../src/ui/live/cards/styles.ts';
import { losesPictures } from '../../../src/ui/live/screens/play/view.ts';
import { themeOf, USUAL } from '../../support/stages.ts';

const BLOCKS = themeOf(3);
const THEMES = { blocks: BLOCKS, pixels: { ...BLOCKS, large: pixelsIn({ width: 10, height: 20 }) } };

/** Without a name, each photo's mate is its twin. */
function photoDeck(count, longestName) {
  const files = range(count).map((number) => `IMG_${2001 + number}.jpg`);
  const nameOf = (file, number) => (longestName ? (number === 0 ? longestName : `Jo ${number}`) : file);
  return {
    name: 'photos',
    file: { path: 'photos', isFolder: true },
    isOwn: longestName !== undefined,
    showsPhotos: true,
    pairs: files.map((file, number) => ({ front: file, back: nameOf(file, number) })),
    pictures: new Map(files.map((file) => [file, file])),
  };
}

const anyName = fc.stringMatching(/^[A-Z][a-z]{2,11}( [A-Z][a-z]{2,9}){0,2}$/);
const NAMES = [undefined, 'Ann', 'Aunt Margaret', 'Konstantinopolis', ...fc.sample(anyName, 12)];

test.each(NAMES.flatMap((name) => Object.keys(THEMES).map((style) => [name, style])))(
  'with the name %s, in %s, fewer photos are pictures wherever more are',
  (name, style) => {
    for (const seats of [1, 2, 4]) {
      const arePictures = range(31).map((more) => {
        const board = boardWith(photoDeck(more + 2, name), more + 2);
        const round = roundFor({ ...board, players: numberedPlayers(seats), seed: 'a' }, 1);
        return losesPictures(roundInfoOf(round), round.deal, USUAL, THEMES[style]) ? '-' : 'P';
      });
      expect(arePictures.join(''), `${seats} seats`).toMatch(/^P+-*$/);
    }
  },
);
