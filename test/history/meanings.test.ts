// A side may give several meanings, and none of them is ever on offer as a wrong answer.

import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { dealDeck, deckBoard, pairsOf } from '../../src/decks/deal.ts';
import { meaningsOf } from '../../src/decks/meanings.ts';
import { Learner } from '../../src/history/learning/learner.ts';
import { boardsFor, lessonFor } from '../../src/history/learning/lesson.ts';
import { dayNumber, listOf, recipeOf, wordList } from '../support/learners.ts';

const SYNONYMS = listOf(
  'to begin = empezar, comenzar',
  'to start = empezar',
  'to return = volver; regresar',
  'to go back = retroceder / Volver',
  'dog = el perro',
  'cat = el gato',
);
const SEEDS = range(20).map(String);

function lessonBoards(pairs, seed = 's') {
  const ann = new Learner({ name: 'Ann' }, [], dayNumber(0));
  const lesson = lessonFor(ann, pairs);
  const boards = boardsFor(lesson.toMeet, lesson, { ...recipeOf(pairs), players: [ann.player], seed });
  return [...boards].map(({ round }) => pairsOf(round.deal).map(({ front }) => front));
}

const haveMet = (boards, one, other) => boards.some((board) => board.includes(one) && board.includes(other));

test.each([
  ['empezar, comenzar', ['empezar', 'comenzar']],
  ['big/large; huge', ['big', 'large', 'huge']],
  ['犬、いぬ', ['犬', 'いぬ']],
  ['to go (by car, by bus), to ride', ['to go (by car, by bus)', 'to ride']],
  ['1/2', []],
  ['0,5 l', ['0,5 l']],
  ['das Haus, ¨-er', ['das Haus']],
  ['bonito/a', ['bonito']],
  ['acteur/trice', ['acteur']],
  ['perro, m.', ['perro']],
  ['photos/ann.jpg', ['photos/ann.jpg']],
])('the meanings of %s are %j', (side, meanings) => {
  expect(meaningsOf(side)).toEqual(meanings);
});

test('a lesson shrinks its boards before two cards share a meaning', () => {
  const boards = SEEDS.flatMap((seed) => lessonBoards(SYNONYMS, seed));
  expect(new Set(boards.map(({ length }) => length))).toEqual(new Set([4]));
  expect(haveMet(boards, 'to begin', 'to start')).toBe(false);
  expect(haveMet(boards, 'to return', 'to go back')).toBe(false);
});

test('a meaning that another line gives counts too', () => {
  const pairs = [
    ...listOf('to start = iniciar', 'to begin = empezar, comenzar'),
    ...wordList(4),
    ...listOf('to start = empezar'),
  ];
  const backs = lessonBoards(pairs).filter((board) => board.includes('to begin'));
  expect(backs.length).toBeGreaterThan(0);
  expect(backs.flat()).not.toContain('to start');
});

test.each([
  ['numbers', ['1/2', '1/3', '2/3', '0,5', '0,25']],
  ['endings', ['der Tag, -e', 'der Hund, -e', 'bonito/a', 'feo/a', 'rojo/a']],
  ['an abbreviation', ['perro, m.', 'gato, m.', 'vaca, f.', 'casa, f.', 'sol']],
  ['a note that many lines have', ['Hund, der', 'Tag, der', 'Tisch, der', 'Haus', 'Kuh']],
])('%s keep no pairs apart', (_, backs) => {
  const pairs = backs.map((back, place) => ({ front: `word ${place}`, back }));
  expect(lessonBoards(pairs)[0]).toHaveLength(5);
});

test('if not even three pairs can be kept apart, they are asked together', () => {
  const pairs = listOf('a = yes, please', 'b = no, please', 'c = yes, thanks', 'd = no, thanks');
  expect(lessonBoards(pairs).map(({ length }) => length)).toEqual([4, 4]);
});

test('a game keeps its size, and takes such pairs last', () => {
  const boardsOf = (count) =>
    SEEDS.map((seed) =>
      pairsOf(dealDeck(deckBoard({ pairs: SYNONYMS }, count), seed)).map(({ front }) => front),
    );
  expect(haveMet(boardsOf(4), 'to begin', 'to start')).toBe(false);
  expect(haveMet(boardsOf(4), 'to return', 'to go back')).toBe(false);
  expect(new Set(boardsOf(6).map(({ length }) => length))).toEqual(new Set([6]));
});
