import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '../../../src/core/grid.ts';
import { openListFile } from '../../../src/lists/open.ts';
import { canLetter, letteringHeight } from '../../../src/ui/live/cards/lettering.ts';
import { App, piped } from '../../support/app.ts';
import { cheatSheets } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';
import { drawHere, halves } from '../../support/pictures.ts';
import { Pty } from '../../support/pty.ts';

const photo = (shade) => halves([shade, 0, 0], [0, 0, 255]).jpeg().toBuffer();

async function album(count = 3) {
  const home = freshHome();
  for (const number of range(count)) home.write(`album/photo ${number}.JPG`, await photo(number * 7));
  return home;
}

const facesIn = async (args, home) => {
  const { stdout, stderr } = await piped(args, [], {}, { cwd: home.path });
  return { faces: [...new Set(cheatSheets(stdout).flat(2))].sort(), stderr };
};

test('a folder deals each picture once, by its name, and names those that it leaves out', async () => {
  const home = await album(2);
  home.write('album/photo 1 copy.jpg', await photo(7));
  // Windows forbids Escape in a file's name, but allows other control characters.
  const control = process.platform === 'win32' ? '\x9b' : '\x1b';
  home.write(`album/${control}[2Jx.png`, await photo(99));
  home.write('album/cut.jpg', (await photo(50)).subarray(0, 300));
  home.write('album/phone.HEIC', '\0\0\0\x18ftypheic');
  for (const name of ['.hidden.jpg', 'notes.txt', 'inner/a.jpg'])
    home.write(`album/${name}`, await photo(200));
  expect(await facesIn('deck album --players 1', home)).toEqual({
    faces: ['?[2Jx', 'photo 0', 'photo 1'],
    stderr: expect.stringMatching(
      /subfolders inner\n.*left out cut.jpg.*JPEG\n.*no picture: notes.txt\n.*left out phone.HEIC, in HEIC; export as JPEG/,
    ),
  });
});

test('only the pictures that are dealt are decoded', async () => {
  const home = await album(30);
  const ordered = [];
  const app = await App.open('deck album --players 1', { home });
  await app.choose('Play these');
  const drawPicture = (order) => ordered.push(order.subject) && drawHere(order);
  await App.open('deck album --players 1 --pairs 4', { home, colours: 3, drawPicture });
  expect(ordered.filter(({ kind }) => kind === 'file')).toHaveLength(4);
});

test('a folder is picked on the home screen, stored by its paths, and resumes with a name for what has gone', async () => {
  const home = await album(2);
  const app = await App.open('', { home, colours: 3 });
  await app.choose('Pictures', 'Deck', 'A folder', 'album', 'Play these', 'Start');
  await app.press('\r', '1 1\r');
  expect(app.text).not.toContain('photo');
  const [{ face, picture }] = home.games()[0].deal.cards;
  rmSync(picture);
  expect((await App.open('resume', { home, colours: 3 })).text).toContain(face);
});

test.each([
  ['a.txt', 'album/photo 0.JPG = Mia\n../outside.jpg = no\nhttp://x.org/a.jpg = no url'],
  ['a.md', '- ![](album/photo%200.JPG) = Mia\n- ![](../outside.jpg) = no\n- a = b'],
  ['a.tsv', '#html:true\n"<img src=""album/photo 0.JPG"">"\tMia\na\tb'],
])('in %s, only a picture in or under its folder is one', async (name, text) => {
  const home = freshHome();
  for (const path of ['outside.jpg', 'lists/album/photo 0.JPG']) home.write(path, await photo(1));
  const { pictures } = (await openListFile(home.write(`lists/${name}`, text), (work) => work()))({});
  expect([...pictures.keys()]).toEqual(['album/photo 0.JPG']);
});

test('a new name gives way to a file, and a released one does not', async () => {
  const home = freshHome();
  for (const name of ['toys', 'food']) home.write(name, 'a = 1\nb = 2');
  expect((await facesIn('deck toys --players 1', home)).faces).toContain('a');
  expect((await facesIn('deck food --players 1', home)).faces).not.toContain('a');
});

test('one board mixes pictures, pips, lettering and words, and a flag stays text', async () => {
  const home = freshHome();
  home.write('a.txt', '🐶 = the dog that barks\n🍎🍎🍎 = 3\n🇫🇷 = France\n🦊 = fox');
  const { text } = await App.open('deck a.txt --players 1', { home, colours: 3 });
  expect(text).not.toMatch(/🐶|🦊|┼/u);
  expect(text).toContain('🇫🇷');
  expect(text).toContain('barks');
});

test('two deals look the same face down, while their pictures are drawn and after', async () => {
  for (const drawPicture of [() => new Promise(() => {}), drawHere]) {
    const outputs = [];
    for (const seed of 'ab')
      outputs.push(
        (await App.open(`deck toys --players 2 --no-cheat-sheet --seed ${seed}`, { colours: 3, drawPicture }))
          .text,
      );
    expect(outputs[0]).toBe(outputs[1]);
  }
});

test('without the library, pictures are text cards, and one line says why', async () => {
  const app = await App.open('deck animals --players 2', {
    colours: 3,
    drawPicture: async () => 'no-library',
  });
  expect(app.openCards).toHaveLength(16);
  expect(app.text.match(/sharp/g)).toHaveLength(1);
});

test('the Size menu and the board say when a larger window would bring the pictures back', async () => {
  const app = await App.open('', { colours: 3 });
  await app.choose('Pictures', 'Size');
  expect(app.text).not.toContain('a larger window');
  await app.type('\x1b[F');
  expect(app.text).toContain('a larger window');
  await app.choose('20 pairs', 'Start');
  expect(app.text).toContain('A larger window brings');
  await app.resize(140, 40);
  expect(app.text).not.toContain('A larger window');
});

test('large letters have descenders and accents', () => {
  const scale = { across: 2, down: 1 };
  expect(
    ['P', 'p', 'MARÍA', 'BEGOÑA', 'Çé'].map((text) => canLetter(text) && letteringHeight(text, scale)),
  ).toEqual([7, 9, 10, 10, 10]);
});

test('the built command draws pictures in a process of its own', async () => {
  const game = Pty.game('deck animals --players 2', { env: { TERM: 'xterm-256color' } });
  onTestFinished(() => game.end());
  await game.sees(/[▁▂▃▅▇▎▊]/);
  expect(await game.type('qy').exit()).toBe(0);
});

test('a board of photos in blocks says once that a larger window makes them sharper', async () => {
  const home = freshHome();
  for (const shade of [0, 99])
    home.write(`photos/${shade}.png`, await halves([shade, 0, 0], [0, 0, 200]).png().toBuffer());
  const app = await App.open('deck photos --players 2 --no-cheat-sheet', { home, colours: 3 });
  await app.choose('Play these');
  expect(app.text).toContain('sharper');
  await app.flip('1 1');
  expect(app.text).not.toContain('sharper');
});

test('on the sheet, a picture is left out and others get names, and the folder keeps an ordinary list', async () => {
  const home = freshHome();
  for (const [shade, name] of ['Grandma.jpg', 'IMG_0042.jpg', 'IMG_0043.jpg', 'logo.png'].entries())
    home.write(`album/${name}`, await photo(40 * shade));
  const app = await App.open('deck album --players ann', { home });
  await app.choose('logo', 'Leave it out', 'IMG_0042', 'Give it a name');
  await app.press('Rex\r');
  await app.choose('Play these', 'Yes');
  const faces = ['Grandma', 'Grandma.jpg', 'IMG_0042.jpg', 'IMG_0043.jpg', 'Rex'];
  expect([...new Set(app.openCards)].sort()).toEqual(faces);
  for (const deck of ['album', 'album/memory-game.txt'])
    expect(await facesIn(`deck ${deck} --players 1`, home)).toEqual({
      faces,
      stderr: expect.not.stringContaining('left out'),
    });
  home.write('album/new.jpg', await photo(222));
  expect((await facesIn('deck album --players 1', home)).stderr).toContain('left out new.jpg');
});

test("choices that can't be saved in their folder hold for this run", async () => {
  const home = await album(3);
  home.write('album/memory-game.txt/in the way', '');
  const app = await App.open('deck album --players ann', { home });
  await app.choose('photo 0', 'Leave it out', 'Play these', 'Yes');
  expect(app.text).toContain("can't be saved there");
  expect(app.openCards).toHaveLength(4);
  await app.win();
  await app.choose('Play again');
  expect(app.openCards).toHaveLength(4);
});

test('a folder with no pictures of its own takes those of its subfolders, and names an SVG', async () => {
  const home = freshHome();
  for (const [shade, name] of ['a/cat.png', 'b/cat.png', 'b/c/dog.png'].entries())
    home.write(`album/${name}`, await photo(40 * shade));
  home.write('album/flag.svg', '<svg/>');
  expect(await facesIn('deck album --players 1', home)).toEqual({
    faces: ['cat', 'cat.png', 'dog'],
    stderr: expect.stringContaining('flag.svg, in SVG'),
  });
});

test.each(['NFC', 'NFD'])('a list finds café.jpg when the disk has it in %s', async (form) => {
  const home = freshHome();
  home.write('café.jpg'.normalize(form), await photo(1));
  await piped(['deck', home.write('w.txt', 'café.jpg = coffee\ntea = té'), '--players=1'], ['1 1'], home.env);
  expect(home.games()[0].deal.cards.filter(({ picture }) => picture)).toHaveLength(1);
});

test.each([1, 3])("at colour level %i, a picture's long name does not shape the board", async (colours) => {
  const home = freshHome();
  const names = range(12).map((number) => `paste-${String(number).padStart(40, 'a')}.jpg`);
  for (const [shade, name] of names.entries()) home.write(name, await photo(shade));
  home.write(
    'anki.txt',
    `#html:true\n${names.map((name, number) => `<img src="${name}">\tword${number}`).join('\n')}`,
  );
  const app = await App.open('deck anki.txt --players 1 --pairs 12', { home, colours });
  await app.choose('Yes');
  await app.flip('1 1');
  expect(home.games()[0].deal).toMatchObject({ columns: 6, rows: 4 });
});

test('after No, nothing is written in the folder', async () => {
  const home = await album(3);
  const app = await App.open('deck album --players ann', { home });
  await app.choose('photo 0', 'Leave it out', 'Play these', 'No');
  expect(app.openCards).toHaveLength(4);
  expect(existsSync(join(home.path, 'album/memory-game.txt'))).toBe(false);
});

test("someone else's memory-game.txt is never overwritten", async () => {
  const home = await album(3);
  const path = home.write('album/memory-game.txt', 'My notes on the game');
  const app = await App.open('deck album --players ann', { home });
  await app.choose('photo 0', 'Leave it out', 'Play these', 'Yes');
  expect(app.text).toContain("can't be saved there");
  expect(readFileSync(path, 'utf8')).toBe('My notes on the game');
});
