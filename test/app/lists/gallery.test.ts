import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { App, piped } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';
import { halves } from '../../support/pictures.ts';

const ESC = '\x1b';
const LIST = `# memory-game list: Our summer
# Ask Gran for more
a.jpg\tAnn
b.jpg\tBen
away.jpg\tGran
c.jpg\tCy
sea\tmar
`;

async function album(names = ['a.jpg', 'b.jpg', 'c.jpg']) {
  const home = freshHome();
  for (const [place, name] of names.entries()) {
    const photo = halves([60 * place, 0, 0], [0, 0, 255]);
    home.write(`album/${name}`, await photo.jpeg().toBuffer());
  }
  return home;
}

const listPath = (home) => join(home.path, 'album/memory-game.txt');

async function galleryOfKnown(home) {
  const app = await App.open('deck album --players ann', { home });
  await app.win();
  return app.choose('Change set-up', 'Photos');
}

test('leaving a photo out changes only its line, and putting it back brings back its name', async () => {
  const home = await album();
  home.write('album/memory-game.txt', LIST);
  const app = await galleryOfKnown(home);
  await app.choose('Ben', 'Leave it out', 'Play these', 'Yes');
  expect(readFileSync(listPath(home), 'utf8')).toEqual(LIST.replace('b.jpg\tBen', '# b.jpg = Ben'));
  await app.choose('Photos', '\\(left out', 'Put it back', 'Play these', 'Yes');
  expect(readFileSync(listPath(home), 'utf8')).toEqual(LIST);
});

test('the question about saving starts on Yes, and says what No means', async () => {
  const app = await App.open('deck album --players ann', { home: await album() });
  await app.choose('a\\b', 'Leave it out', 'Play these');
  expect(app.text).toContain('With No, they hold only until you quit');
  await app.press('\r');
  expect(readFileSync(listPath(app.home), 'utf8')).toContain('# a.jpg');
});

test('Esc asks first, but only if something has changed', async () => {
  const home = await album();
  const app = await App.open('deck album --players ann', { home });
  await app.choose('a\\b', 'Leave it out');
  await app.press(ESC);
  expect(app.text).toContain('Save these choices');
  await app.press(ESC);
  await app.choose('\\(left out', 'Put it back');
  await app.press(ESC);
  expect(app.text).not.toContain('Save these choices');
  expect(existsSync(listPath(home))).toBe(false);
});

test('a photo is in view while it is chosen about, and while it is named', async () => {
  const app = await App.open('deck album --players ann', { home: await album(), colours: 3 });
  const isColoured = (line) => app.terminal.buffer.active.getLine(line).getCell(50).isBgRGB();
  const pictureLines = () => range(24).filter(isColoured).length;
  await app.choose('a\\b');
  expect(pictureLines()).toBeGreaterThanOrEqual(12);
  await app.choose('Give it a name');
  expect(app.text).toContain('Its name');
  expect(pictureLines()).toBeGreaterThanOrEqual(12);
});

test('stray files are named on the sheet, and not again at the next start', async () => {
  const home = await album();
  home.write('album/notes.txt', 'x');
  home.write('album/old/x.txt', 'x');
  const first = await App.open('deck album --players ann', { home });
  expect(first.text).toContain('notes.txt');
  await first.choose('Play these');
  await first.flip('1 1');
  expect(first.text).not.toContain('notes.txt');
  const next = await App.open('deck album --players ann', { home });
  expect(next.text).toMatch(/Turns|cheat/i);
  expect(next.text).not.toContain('notes.txt');
});

test.each([`${'long '.repeat(24)}.jpg`, ' space.jpg'])(
  'the photo %j stays in the list, and its game resumes',
  async (name) => {
    const home = await album([name, 'b.jpg', 'c.jpg']);
    const app = await App.open('deck album --players ann', { home });
    await app.choose('b\\b', 'Leave it out', 'Play these', 'Yes');
    await app.flip('1 1');
    await app.press('\x03');
    expect(home.games()[0].deal.cards.filter(({ picture }) => picture?.endsWith(name))).toHaveLength(2);
    const { stdout, stderr } = await piped('resume', [], home.env);
    expect(stdout).toContain('choose');
    expect(stderr).not.toMatch(/rules|skipped/);
  },
);

test("a photo's name never sets the title of the window", async () => {
  const home = await album();
  home.write('album/memory-game.txt', `${LIST.replace('b.jpg\tBen', '# b.jpg = \x1b]0;x\x07')}`);
  const app = await galleryOfKnown(home);
  await app.choose('\\(left out', 'Give it a name');
  await app.press(ESC);
  await app.choose('\\(left out', 'Put it back', 'Play these', 'Yes');
  await app.press('\x03');
  expect(app.output).not.toContain('\x1b]0;');
  expect(app.output).toContain(']0;x');
});
