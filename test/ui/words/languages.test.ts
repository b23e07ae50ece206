import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { builtInDeck } from '../../../src/decks/built-in.ts';
import { dealDeck, deckBoard } from '../../../src/decks/deal.ts';
import { NO_PREFERENCES } from '../../../src/history/preferences.ts';
import { encodePreferences } from '../../../src/saves/preferences-format.ts';
import { ENGLISH } from '../../../src/ui/words/english.ts';
import { detectLanguage, LANGUAGE_CODES, LANGUAGES } from '../../../src/ui/words/languages.ts';
import { App, piped } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';

const OTHERS = LANGUAGE_CODES.filter((code) => code !== 'en');
const SPAIN = { LANG: 'es_ES.UTF-8' };

test.each([
  [{ LANG: 'de_AT.UTF-8' }, 'de'],
  [{ LANG: 'de_DE.UTF-8', LC_MESSAGES: 'fr_CA.UTF-8' }, 'fr'],
  [{ LC_MESSAGES: 'fr_FR.UTF-8', LC_ALL: 'es_MX.utf8' }, 'es'],
  [{ LC_ALL: 'fr_FR.UTF-8', LANGUAGE: 'ca:es:de' }, 'es'],
  [{ LANG: 'es_ES.UTF-8', LANGUAGE: '' }, 'es'],
  [{ LANG: 'it_IT.UTF-8' }, 'en'],
  [{ LANG: 'fry_NL.UTF-8' }, 'en'],
  [{ LANG: 'es_ES.ISO-8859-1' }, 'en'],
  [{ LC_ALL: 'C', LANGUAGE: 'de' }, 'en'],
  [{ LANG: 'C', LC_CTYPE: 'UTF-8', LANGUAGE: 'de' }, 'en'],
])('%j gives %s', async (env, language) => {
  expect(await detectLanguage({ env, platform: 'linux', stdout: {} })).toBe(language);
});

test.each([
  ['win32', {}],
  ['darwin', { LC_CTYPE: 'UTF-8' }],
])("where no variable names a language, %s gives the system's", async (platform, env) => {
  const host = {
    env,
    platform,
    nodeVersion: '22.0.0',
    stdout: {},
    systemLanguages: async () => ['nl', 'es-419', 'fr-BE'],
  };
  expect(await detectLanguage(host)).toBe('es');
});

test('Settings overrides the locale at once and for later, and can hand back to it', async () => {
  const home = freshHome();
  const app = await App.open('', { home, env: SPAIN });
  await app.choose('Ajustes', 'Idioma', 'Deutsch');
  expect(app.text).toContain('Einstellungen');
  const later = await App.open('', { home, env: SPAIN });
  await later.choose('Einstellungen', 'Sprache', 'Wie auf');
  expect(later.text).toContain('Ajustes');
});

test.each([
  ['--players ann,bot:easy --level 1 --seed 1', ['1 1', 'x', '1 2', 'q']],
  ['deck first-words --players 2 --seed 1', ['q']],
  ['deck first-words --players 2 --seed 1 --spoken', ['help', 'quit']],
  ['--spoken', ['menu', 'quit']],
  ['daily --players ann', ['q']],
  ['deck nowhere.txt', []],
  ['--level 9', []],
  ['--help', []],
  ['stats --json', []],
])('through a pipe, %s is the same under any locale and any setting', async (args, lines) => {
  const home = freshHome();
  home.write('preferences.json', encodePreferences({ ...NO_PREFERENCES, language: 'de' }));
  expect(await piped(args, lines, { ...home.env, ...SPAIN })).toEqual(
    await piped(args, lines, freshHome().env),
  );
});

test.each(OTHERS)(
  'in %s, first-words has the same board for a seed, and no two pictures share a name',
  async (code) => {
    const { pictures } = await LANGUAGES[code].load();
    const boardsOf = (deck) =>
      range(19)
        .map((more) => dealDeck(deckBoard(deck, 2 + more), 'seed'))
        .map(({ columns, cards }) => [columns, cards.map((card) => card.getId())]);
    expect(boardsOf(builtInDeck('first-words', true, pictures))).toEqual(
      boardsOf(builtInDeck('first-words', true, ENGLISH.pictures)),
    );
    expect(new Set(Object.values(pictures)).size).toBe(Object.keys(pictures).length);
  },
);

test('first-words follows the screen, and its set-up chooses another language that a stored game keeps', async () => {
  const home = freshHome();
  const app = await App.open('deck first-words --pairs 20 --players ann', { home, env: SPAIN });
  expect(app.openCards).toContain('perro');
  await app.press('\r', ' ', '\x1b');
  await app.choose('Inicio', 'Palabras', 'Idioma', 'Français', 'Empezar');
  expect((await app).openCards).toContain('chien');
  await app.press('\r', ' ', 'q', 's');
  expect(app.exitCode).toBe(0);
  const next = await App.open('', { home });
  await next.choose('Same again');
  expect(next.openCards).toContain('chien');
});

test('a bot is stored under one name, whatever the screen calls it', async () => {
  const app = await App.open('symbols --players ann,bot:easy,bot:easy --size 4 --no-cheat-sheet', {
    env: SPAIN,
  });
  await app.press(' ');
  expect(app.text).toContain('Robot fácil 2');
  expect(app.home.games()[0].setup.players.map(({ name }) => name)).toEqual([
    'Ann',
    'Easy Bot',
    'Easy Bot 2',
  ]);
});

test.each(['y', 'j'])('in German, %s says yes to both kinds of question', async (key) => {
  const app = await App.open('symbols --players 2 --size 4 --no-cheat-sheet', {
    env: { LANG: 'de_DE.UTF-8' },
  });
  await app.press(' ', '\x1b');
  await app.choose('Neu mischen');
  await app.press(key, '\r');
  expect(app.home.games()).toEqual([]);
  await app.press('q', key);
  expect(app.exitCode).toBe(0);
});

test('plurals and lists follow each language', async () => {
  const [es, de, fr] = await Promise.all(['es', 'de', 'fr'].map((code) => LANGUAGES[code].load()));
  expect([0, 1, 2].flatMap((count) => [es, de, fr].map((words) => words.pairs(count))).join()).toBe(
    '0 parejas,0 Paare,0 paire,1 pareja,1 Paar,1 paire,2 parejas,2 Paare,2 paires',
  );
  expect(es.list(['Ana', 'Leo', 'Inés'])).toBe('Ana, Leo e Inés');
  expect(es.list(['Inés', 'Ana'])).toBe('Inés y Ana');
  expect(de.list(['Mia', 'Tom'])).toBe('Mia und Tom');
});

test('where capitals is chosen, another language says that its cards are English', async () => {
  const app = await App.open('', { colours: 3, env: { LANGUAGE: 'fr' } });
  await app.choose('Mots', 'Cartes');
  expect(app.text).toContain('anglais)');
});
