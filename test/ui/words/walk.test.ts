// Walks through every screen at 80x24. Each word on a screen must be a whole word of the language's catalogue,
// or else the players' own. So English that shows through fails, and so does a word that is cut.

import { basename } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { widthOf } from '../../../src/text/width.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../../src/ui/words/languages.ts';
import { App } from '../../support/app.ts';
import { MADE_UP, overheard, wordsIn } from '../../support/catalogues.ts';
import { freshHome } from '../../support/home.ts';

/** Names, files and what is on the cards, and the few words that are the same in every language. */
const NOT_TRANSLATED = wordsIn(
  `memory nil bot easy medium hard expert windows wasd hjkl peru lima ${Object.values(LANGUAGES).map(({ name }) => name)} ` +
    'zoé åke uno dos tres ena dio tria ein zwei drei mots txt csv vide photos png nulle jeu',
);

const CATALOGUES = [
  ['a made-up language', async () => MADE_UP],
  ...LANGUAGE_CODES.filter((code) => code !== 'en').map((code) => [code, LANGUAGES[code].load]),
];

async function walker(load) {
  const said = new Set(NOT_TRANSLATED);
  const words = overheard(await load(), said);
  vi.spyOn(LANGUAGES.es, 'load').mockResolvedValue(words);
  onTestFinished(() => vi.restoreAllMocks());
  const home = freshHome();

  class Walker extends App {
    async press(...keys) {
      for (const key of keys) (await super.press(key)).check();
      return this;
    }

    choose(...names) {
      return super.choose(...names.map((name) => name.slice(0, 24).replace(/[.?()]/g, '\\$&')));
    }

    check() {
      // The daily line to paste is English everywhere.
      const text = this.text
        .replace(/Memory \d{4}-.*|\S*lists.jeu\.txt/g, '')
        .replaceAll(basename(home.path), '');
      const { active } = this.terminal.buffer;
      const isCut =
        text.split('«').length !== text.split('»').length ||
        text.replace(words.play.isChoosing('').trim(), '').includes('...');
      const isWrapped = range(24).some((row) => active.getLine(row).isWrapped);
      expect({ strange: wordsIn(text).filter((word) => !said.has(word)), isCut, isWrapped }, text).toEqual({
        strange: [],
        isCut: false,
        isWrapped: false,
      });
      return this;
    }
  }
  const open = async (args = '', options = {}) => {
    const app = await Walker.open(args, {
      home,
      env: { LANG: 'es_ES.UTF-8', SSH_TTY: 'no sound' },
      ...options,
    });
    await app.wait(100);
    return app.check();
  };
  return { words, home, open };
}

const ESC = '\x1b';

describe.each(CATALOGUES)('in %s', (_, load) => {
  test('the questions of both specifications, the board, its help and its menu', async () => {
    const { words, open } = await walker(load);
    const app = await open();
    await app.press('\r', 'z', 'oé\r', 'zoé\r', 'bot:x\r', 'bot:easy\r', '\r', '3\r', '2\r', '9\r', '3\r');
    await app.press('\r', '\r', '?', ' ', 'q', 'n');
    const symbols = await open('symbols');
    await symbols.press('0\r', '1\r', '1\r', '3\r', '9\r', '2\r', '\r');
    await symbols.press('1', 'x', '\r', '9 9\r', '1 3\r', '1 1\r', '1 1\r', '2 1\r', ESC);
    await symbols.press('q');
    const letters = await open('--players zoé,åke --deal AB/AC --keep-order', { colours: 3 });
    await letters.press('\r', '1 1\r', '1 2\r', '\r', ESC);
    await letters.choose(words.menu.newDeal.name, words.no);
    await letters.press('1 1\r', '2 1\r', '\t', '\t');
    expect(letters.text).toContain(words.end.offers.again);
  });

  test('every set-up and its menus', async () => {
    const { words, open } = await walker(load);
    const { categories, setUp } = words;
    for (const [category, ...rows] of [
      [categories.pictures, setUp.deck, setUp.size, setUp.cheatSheet, words.helpingHand, words.sound.title],
      [categories.letters, setUp.level],
      [categories.symbols, setUp.size],
      [categories.words, setUp.deck],
      [categories.learn, setUp.player, setUp.deck],
      [categories.solo, setUp.player, setUp.deck],
    ]) {
      const app = await open('', { colours: 3 });
      await app.choose(category.name);
      for (const row of rows) {
        await app.choose(row);
        await app.press(ESC);
      }
    }
    const app = await open();
    await app.choose(categories.words.name, setUp.players);
    await app.press('zoé\r', '\r');
    await app.choose(words.bots.easy.name, words.questions.thatIsEveryone, setUp.players, 'Zoé');
    await app.press(ESC, ESC);
    await app.choose(
      setUp.deck,
      words.decks['first-words'].name,
      words.settings.language,
      'Español',
      setUp.cheatSheet,
      setUp.sheet.faceUp.name,
      words.helpingHand,
      words.start,
    );
    await app.press('\t', '\t', '\r', ' ', ESC);
    await app.choose(words.menu.home, words.home.continue);
    await app.press('?');
    expect(app.text).toContain(words.help.rulesHeading);
  });

  test('lists, folders and what can be wrong with them', async () => {
    const { words, home, open } = await walker(load);
    const { setUp, lists } = words;
    home.write('mots.csv', '1. uno;ena;ein\n2. dos;dio;zwei\n3. tres;tria;drei\n');
    home.write('vide.txt', '');
    home.write('photos/nulle.png', 'no picture');
    const app = await open();
    await app.choose(words.categories.words.name, setUp.deck, 'vide');
    await app.press(ESC);
    await app.choose(setUp.anotherFile.name);
    await app.press('nulle\r', ESC);
    await app.press('photos\r');
    await app.choose('mots');
    await app.press('\r', '\r');
    await app.choose(lists.topics.separator, lists.anotherSign);
    await app.press('\r', '@\r');
    expect(app.text).toContain('mots.csv');
  });

  test('making a list, and a lesson on it', async () => {
    const { words, open } = await walker(load);
    const { editor, lesson } = words;
    const app = await open();
    await app.choose(words.categories.learn.name, editor.makeYourOwn.name);
    await app.press('jeu\r', '\r', 'uno\r', 'uno = ein\r', 'dos = zwei\r', 'tres = drei\r', '\r');
    await app.press('\r', '\r', '\r', '?', ' ');
    for (let turn = 0; turn < 60 && !app.text.includes(lesson.done); turn++) {
      await app.press(`${1 + (turn % 3)} ${1 + (Math.floor(turn / 3) % 3)}\r`);
      await app.wait(1300);
      app.check();
    }
    expect(app.text).toContain(lesson.done);
  });

  test('the endings, Scores and Settings', async () => {
    const { words, home, open } = await walker(load);
    home.write('jeu.txt', 'uno = ein\ndos = zwei\ntres = drei\n');
    for (const args of [
      'deck jeu.txt --players zoé',
      'deck animals --players 3 --pairs 4',
      'deck animals --players zoé,bot:expert --pairs 2',
    ]) {
      const app = await open(`${args} --no-cheat-sheet`, { colours: 3 });
      await app.win();
      await app.press('\t', '\t', '\t');
    }
    const next = await open('daily --players åke');
    await next.win();
    await next.press('\t');
    const { settings, people } = words;
    const app = await open();
    await app.choose(words.home.scores);
    await app.press('\r', '\r', '\r', ESC);
    await app.choose(settings.title);
    for (const row of [settings.cards, settings.language]) {
      await app.choose(row);
      await app.press(ESC);
    }
    await app.choose(settings.players.name, 'Zoé');
    for (const row of [people.picture, people.colour]) {
      await app.choose(row);
      await app.press(ESC);
    }
    await app.choose(people.rename);
    await app.press('åke\r');
    await app.choose(words.no, people.remove.name);
    expect(app.text).toContain(people.isRemoved.slice(0, 8));
  });
});

test.each(LANGUAGE_CODES)('in %s, no caption is cut, even with the longest name', async (code) => {
  const { play, faceUp, refusals, axes } = await LANGUAGES[code].load();
  const name = 'W'.repeat(20);
  const captions = [
    ...[play.starts, play.turnedUp, play.noMatchFor, play.moveFirst, play.playsSafe, play.pick.second].map(
      (say) => say(name),
    ),
    ...Object.values(refusals).map((say) => say(axes.row, axes.column)),
    `${play.isNext(name)} ${play.turnBack}`,
    `${play.isNext(name)} 👆 ${play.clickToTurnBack}`,
    `${play.isNext(name)} ${faceUp.goOn}`,
    ...Object.values(play).filter((entry) => typeof entry === 'string'),
  ];
  expect(captions.filter((text) => widthOf(text) > 80)).toEqual([]);
});
