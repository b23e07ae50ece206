import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { builtInDeck } from '../../../src/decks/built-in.ts';
import { NO_PREFERENCES } from '../../../src/history/preferences.ts';
import { encodePreferences } from '../../../src/saves/preferences-format.ts';
import { Programs } from '../../../src/sound/programs.ts';
import { cardsOf, sideLanguagesOf, utteranceFor } from '../../../src/ui/live/sound/voicing.ts';
import { ENGLISH } from '../../../src/ui/words/english.ts';
import { SPANISH } from '../../../src/ui/words/spanish.ts';
import { App, piped } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';
import { HANGS, standIns } from '../../support/sound.ts';

const ESC = '\x1b';

function homeWith(sound, list = 'dog = perro\ncat = gato\ncow = vaca') {
  const home = freshHome();
  home.write('preferences.json', encodePreferences({ ...NO_PREFERENCES, sound }));
  home.write('es.txt', list);
  return home;
}

/** What the game asks of its speaker, which has voices for these languages. */
function overhear(languages = ['en', 'es']) {
  const heard = [];
  vi.spyOn(Programs.prototype, 'open').mockResolvedValue(new Set(languages));
  vi.spyOn(Programs.prototype, 'play').mockImplementation((path) => heard.push(/(\w+)\.wav/.exec(path)[1]));
  vi.spyOn(Programs.prototype, 'say').mockImplementation((all) =>
    heard.push(...all.map(({ language, text }) => `${language}: ${text}`)),
  );
  onTestFinished(() => vi.restoreAllMocks());
  return heard;
}

test('sound starts off, is switched on in Settings, and is remembered', async () => {
  const [heard, home] = [overhear(), freshHome()];
  const game = '--players ann,ben --deal AB/BA --keep-order --no-cheat-sheet';
  const app = await App.open(game, { home });
  await app.flip('1 1');
  expect(heard).toEqual([]);
  expect(Programs.prototype.open.mock.calls).toEqual([]);
  const next = await App.open('', { home });
  await next.choose('Settings', 'Sound', 'Effects');
  expect(next.text).toMatch(/Sound +effects\n/);
  const later = await App.open(game, { home });
  await later.flip('1 1');
  expect(heard).toEqual(['match', 'flip']);
});

test('a game is heard in order, and its cheat sheet and a refused card are silent', async () => {
  const heard = overhear();
  const app = await App.open('--players ann,ben --deal AB/BA --keep-order', { home: homeWith('words') });
  await app.press('\r');
  expect(heard).toEqual([]);
  await app.flip('1 1', '1 1', '1 2');
  await app.press('\r');
  await app.flip('1 1', '2 2', '1 2', '2 1');
  expect(heard.join(' ')).toBe('flip en: A miss en: B flip en: A match en: A flip en: B ending en: B');
});

test('a paste of many moves is heard as its last', async () => {
  const heard = overhear();
  const app = await App.open('--players ann,ben --deal AB/BA --keep-order --no-cheat-sheet', {
    home: homeWith('words'),
  });
  await app.press('1 1\r2 2\r1 2\r');
  expect(heard).toEqual(['flip', 'en: B']);
});

test('a list is asked for its languages once, when words are switched on in the middle of a game', async () => {
  const [heard, home] = [overhear(), homeWith('off')];
  const args = 'deck es.txt --players ann --no-cheat-sheet --seed 1';
  const app = await App.open(args, { home });
  await app.press(ESC);
  await app.choose('Sound', 'Effects and words');
  expect(app.text).toMatch(/Which language.*cat, cow, dog/s);
  await app.choose('English', 'Spanish');
  await app.win();
  const again = await App.open('learn es.txt --players ben', { home });
  await again.press('\r');
  expect(heard.slice(-4)).toEqual(['en: dog', 'es: perro', 'en: cat', 'es: gato']);
});

test.each([
  ['English,Español', '', ['en: dog', 'es: perro']],
  ['word_en,Magyar', 'there is no voice for Hungarian', ['en: dog']],
])('under the headings %s, nothing is asked', async (headings, why, said) => {
  const [heard, home] = [overhear(), homeWith('words', `${headings}\ndog,perro\ncat,gato\ncow,vaca`)];
  const app = await App.open('learn es.txt --players ann --header', { home });
  await app.wait(100);
  expect(app.text).toMatch(new RegExp(`New pair 1.*${why}`, 's'));
  expect(heard).toEqual(said);
});

test('a side whose language is not given is silent, and one line says why', async () => {
  const heard = overhear();
  const app = await App.open('learn es.txt --players ann', { home: homeWith('words') });
  await app.choose('English');
  await app.press(ESC);
  expect(app.text).toContain('until you choose its language');
  expect(heard).toEqual(['en: dog']);
});

test('a lesson says a new picture and its word once, and does not say the picture that it asks about', async () => {
  const heard = overhear();
  const app = await App.open('learn first-words --players ann', { home: homeWith('words') });
  await app.wait(100);
  expect(heard).toEqual(['en: dog']);
  await app.press(...Array(8).fill('\r'));
  expect(heard.slice(8)).toEqual(['flip']);
});

test.each([
  ['animals', '🐮', 'es: vaca'],
  ['times-tables', '3×4', 'es: 3 por 4'],
  ['times-tables', '12', 'es: 12'],
  ['counting', '🚗🚗🚗', 'es: 3'],
  ['alphabet', 'b', 'es: b'],
  ['capitals', 'Spain', 'en: Spain'],
  ['first-words', 'cow', 'en: cow'],
  ['photos', 'Grandma.jpg', 'es: Abuela'],
  ['photos', 'IMG_1.jpg', undefined],
])('on a Spanish screen, of %s the card %s is said as %s', (name, face, said) => {
  const pairs = [
    { front: 'Grandma.jpg', back: 'Abuela' },
    { front: 'IMG_1.jpg', back: 'IMG_1.jpg' },
  ];
  const photos = {
    name,
    pairs,
    file: { path: name },
    sideLanguages: { back: 'es' },
    pictures: new Map(pairs.map(({ front }) => [front, front])),
  };
  const deck = name === 'photos' ? photos : builtInDeck(name, true, ENGLISH.pictures);
  const cards = cardsOf(deck.pairs, deck);
  const utterance = utteranceFor(face, {
    cards,
    sides: sideLanguagesOf(cards, 'es'),
    language: 'es',
    words: SPANISH,
  });
  expect(utterance && `${utterance.language}: ${utterance.text}`).toBe(said);
});

test.each(['--plain', '--spoken'])('%s makes no sound', async (flag) => {
  overhear();
  const { stdout } = await piped(`deck animals --players 1 ${flag}`, ['', '1 1'], homeWith('words').env);
  expect(stdout.length).toBeGreaterThan(0);
  expect(Programs.prototype.open.mock.calls).toEqual([]);
});

test('over ssh the setting says why there is no sound', async () => {
  const app = await App.open('', { home: homeWith('effects'), env: { SSH_TTY: '/dev/pts/1' } });
  await app.choose('Pictures');
  expect(app.text).toMatch(/Sound +effects: No sound over ssh/);
});

describe.skipIf(process.platform === 'win32')('nothing plays on', () => {
  test.each([
    ['a quit', (app) => app.press('q', 'y')],
    ['a signal', (app) => app.host.interrupt()],
    ['Ctrl-Z', (app) => app.press('\x1a')],
  ])('after %s', async (_, leave) => {
    const { env, running } = standIns({ paplay: HANGS, 'espeak-ng': HANGS });
    const app = await App.open('deck animals --players 1 --no-cheat-sheet', { home: homeWith('words'), env });
    await app.flip('1 1');
    await expect.poll(running).toBe(2);
    await leave(app);
    await expect.poll(running).toBe(0);
  });
});

test('a lesson ends with the tune', async () => {
  const heard = overhear();
  const app = await App.open('learn es.txt --players ann', { home: homeWith('effects') });
  await app.press('\r', '\r', '\r');
  for (const _ of range(3)) {
    const mate = { dog: 'perro', cat: 'gato', cow: 'vaca' }[/goes with (\w+)/.exec(app.text)[1]];
    await app.click(...app.find(mate));
    await app.wait(1600);
  }
  expect(app.text).toContain('Done for today');
  expect(heard.at(-1)).toBe('ending');
});

test('switching Sound off stops what is playing', async () => {
  overhear();
  const stop = vi.spyOn(Programs.prototype, 'stop');
  const app = await App.open('', { home: homeWith('effects') });
  await app.choose('Settings', 'Sound');
  expect(stop).not.toHaveBeenCalled();
  await app.choose('Off');
  expect(stop).toHaveBeenCalled();
});

test('after a miss in a lesson, the voice says the true pair', async () => {
  const heard = overhear();
  const mates = { dog: 'perro', cat: 'gato', cow: 'vaca' };
  const home = homeWith('words', 'English,Spanish\ndog,perro\ncat,gato\ncow,vaca');
  const app = await App.open('learn es.txt --players ann', { home });
  await app.press('\r', '\r', '\r');
  const [, asked] = /goes with (\w+)/.exec(app.text);
  await app.click(...app.find(asked === 'dog' ? 'gato' : 'perro'));
  expect(heard.slice(-3)).toEqual(['miss', `en: ${asked}`, `es: ${mates[asked]}`]);
});

test('Enter or a click on the marked card says it again, and gives no answer', async () => {
  const heard = overhear();
  const home = homeWith('words', 'English,Spanish\ndog,perro\ncat,gato\ncow,vaca');
  const app = await App.open('learn es.txt --players ann', { home });
  await app.press('\r', '\r', '\r');
  const [, asked] = /goes with (\w+)/.exec(app.text);
  heard.length = 0;
  await app.press('\r');
  await app.wait(1000);
  await app.click(...app.find(asked));
  expect(heard).toEqual([`en: ${asked}`, `en: ${asked}`]);
  expect(app.text).toContain(`goes with ${asked}`);
});

test('a word is not said while it asks for its own picture', async () => {
  const [heard, home] = [overhear(), homeWith('words', 'Picture,English\n🐶,dog\n🐱,cat\n🐮,cow')];
  const on = (day) => ({ home, date: new Date(2026, 0, day, 12) });
  for (const day of [1, 2])
    await piped(
      ['learn', `${home.path}/es.txt`, '--players=ann'],
      ['', ...'123'.repeat(20)],
      home.env,
      on(day),
    );
  const app = await App.open('learn es.txt --players ann', on(30));
  await app.wait(100);
  expect(app.text).toMatch(/What goes with (dog|cat|cow)/);
  expect(heard).toEqual(['flip']);
});

test("a side gets its region's voice, or else its language's", async () => {
  const heard = overhear(['en', 'en-us', 'pt']);
  const home = homeWith('words', 'English (US),pt-BR\nbus,ônibus\ntrain,trem\njuice,suco');
  const app = await App.open('learn es.txt --players ann', { home });
  await app.wait(100);
  expect(heard).toEqual(['en-us: bus', 'pt: ônibus']);
});

test('with espeak-ng a card with kanji is silent, and one line says why', async () => {
  const heard = overhear(['en', 'ja']);
  const home = homeWith('words', 'English,Japanese\nmountain,山\nriver,かわ\ntree,木');
  const app = await App.open('learn es.txt --players ann', { home });
  await app.wait(100);
  expect(app.text).toContain('Cards with kanji are silent');
  await app.press('\r');
  expect(heard).toEqual(['en: mountain', 'en: river', 'ja: かわ']);
});

test('a list in Norwegian gets the Bokmål voice', async () => {
  const heard = overhear(['en', 'nb']);
  const home = homeWith('words', 'English,Norsk\nbig/large,stor\ncat,katt\ncow,ku');
  const app = await App.open('learn es.txt --players ann', { home });
  await app.wait(100);
  expect(heard).toEqual(['en: big, large', 'nb: stor']);
});

test.each([
  ["a lesson's new pair", 'learn first-words --players ann', []],
  ['a board', 'deck animals --players 1 --no-cheat-sheet', ['1 1']],
])('speech ends when %s is left', async (_, args, flips) => {
  overhear();
  const app = await App.open(args, { home: homeWith('words') });
  await app.flip(...flips);
  await app.wait(100);
  expect(Programs.prototype.say.mock.lastCall[0]).toHaveLength(1);
  await app.press(ESC);
  expect(Programs.prototype.say).toHaveBeenLastCalledWith([]);
});
