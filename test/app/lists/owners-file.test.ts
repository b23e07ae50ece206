import { appendFileSync, chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { pairsIn } from '../../../src/lists/own/own-list.ts';
import { readOwnLists } from '../../../src/saves/own-lists.ts';
import { App, piped } from '../../support/app.ts';
import { cheatSheets } from '../../support/command.ts';
import { freshHome } from '../../support/home.ts';

const TITLE = '# memory-game list: Pets\n';
const PETS = `${TITLE}# from the café\ndog\tperro\n\nbird = pájaro\n`;
const TITLE_CODE = '\x1b]0;x\x07';

async function changing(content) {
  const home = freshHome();
  const path = home.write('lists/pets.txt', content);
  const app = await App.open('', { home });
  await app.choose('Words and sums', 'Deck', 'Pets', 'Change');
  return { app, path };
}

describe('an own list', () => {
  test('keeps what a text editor adds while the editor is open', async () => {
    const { app, path } = await changing(PETS);
    appendFileSync(path, 'cow\tvaca\n');
    await app.press('cat = gato\r');
    expect(readFileSync(path, 'utf8')).toEqual(`${PETS}cow\tvaca\ncat\tgato\n`);
    expect(app.text).toContain('vaca');
  });

  test('loses only the line that is deleted, even if that has moved', async () => {
    const { app, path } = await changing(PETS);
    await app.choose('dog');
    app.home.write('lists/pets.txt', PETS.replace(TITLE, `${TITLE}ant\thormiga\n`));
    await app.choose('Delete');
    expect(readFileSync(path, 'utf8')).toEqual(`${TITLE}ant\thormiga\n# from the café\n\nbird = pájaro\n`);
  });

  test('has a file of its own, though two windows gave the same name', async () => {
    const home = freshHome();
    const windows = [await App.open('', { home }), await App.open('', { home })];
    for (const app of windows) {
      await app.choose('Words and sums', 'Make your own');
      await app.press('Pets\r');
    }
    await windows[0].press('dog = perro\r');
    await windows[1].press('cat = gato\r');
    const fronts = readOwnLists(home.path).map((list) => pairsIn(list).map(({ front }) => front));
    expect(fronts.sort()).toEqual([['cat'], ['dog']]);
  });

  test.each([
    ['UTF-16', 'utf16le'],
    ['UTF-8 with a mark', 'utf8'],
  ])('stays %s, if it was saved so', async (_, encoding) => {
    const { app, path } = await changing(Buffer.from(`\ufeff${PETS}`, encoding));
    await app.press('bear = oso\r');
    expect(readFileSync(path, encoding)).toEqual(`\ufeff${PETS}bear\toso\n`);
  });

  test('keeps the line endings of Windows', async () => {
    const { app, path } = await changing(PETS.replaceAll('\n', '\r\n'));
    await app.press('bear = oso\r');
    expect(readFileSync(path, 'utf8')).toEqual(`${PETS}bear\toso\n`.replaceAll('\n', '\r\n'));
  });

  test('is not overwritten if it is read-only, and what was typed reaches the shell', async () => {
    const { app, path } = await changing(PETS);
    chmodSync(path, 0o444);
    await app.press('bear = oso\r');
    expect(app.text).toContain('read-only');
    await app.press('\x03');
    expect(readFileSync(path, 'utf8')).toEqual(PETS);
    expect(app.text).toContain('bear = oso');
    chmodSync(path, 0o644);
  });

  const played = (content, options) => {
    const home = freshHome();
    home.write('pets.txt', content);
    return piped(`deck pets.txt --players ann,ben --seed 1 ${options}`, '', {}, { cwd: home.path });
  };

  test('is turned round by --columns 2,1', async () => {
    const turned = await played(PETS, '--columns 2,1');
    const written = await played(`${TITLE}perro\tdog\npájaro\tbird\n`, '');
    expect(cheatSheets(turned.stdout).flat(2)).toContain('pájaro');
    expect(cheatSheets(turned.stdout)).toEqual(cheatSheets(written.stdout));
  });

  test.each([
    ['--sheet A', /no sheets/],
    ['--columns 1,3', /no column "3"/],
  ])('refuses %s', async (options, cause) => {
    const { status, stderr } = await played(PETS, options);
    expect(status).not.toBe(0);
    expect(stderr).toMatch(cause);
  });

  test('names the line of a damaged pair', async () => {
    const { stdout, stderr } = await played(`${PETS}cat\t\n`, '');
    expect(stdout + stderr).toMatch(/line 6/);
  });

  test('never sets the title of the window', async () => {
    const { app } = await changing(`${PETS}# a${TITLE_CODE}\nb${TITLE_CODE}\tc\n`);
    for (const row of ['a', 'b']) {
      await app.choose(`${row}\\?`, 'Change');
      await app.press('\x1b', '\x1b');
    }
    await app.press('\x03');
    expect(app.output).toContain(']0;x');
    expect(app.output).not.toContain('\x1b]0;');
  });
});

describe('Change a copy', () => {
  const TABLE =
    'No,Spanish,German,English\n1,el perro,Hund,the dog\n2,el gato,Katze,the cat\n3,,Pferd,the horse\n4,la vaca,Kuh,the cow\n';

  async function copying(content, options = '') {
    const home = freshHome();
    home.write('farm.csv', content);
    const app = await App.open(`deck farm.csv --players=1 ${options}`, { home });
    return app.choose('Change a copy');
  }

  test('suggests a name, and keeps the columns, the order and the languages', async () => {
    const app = await copying(TABLE, '--columns English,Spanish');
    await app.press('\r');
    const [{ name, lines, path }] = readOwnLists(app.home.path);
    expect(name).toBe('farm');
    expect(lines.map(({ text }) => text).slice(1)).toEqual([
      'the dog\tel perro',
      'the cat\tel gato',
      'the horse =',
      'the cow\tla vaca',
    ]);
    const preferences = readFileSync(join(app.home.path, 'preferences.json'), 'utf8');
    expect(JSON.stringify(JSON.parse(preferences))).toContain(JSON.stringify(path));
    expect(preferences).toMatch(/"front": ?"en".*"back": ?"es"/s);
  });

  test('prints the command to share, and Enter plays', async () => {
    const app = await copying(TABLE, '--columns English,Spanish');
    await app.press('\r', '\r');
    expect(app.openCards).toHaveLength(6);
    await app.press('\x03');
    expect(app.text).toMatch(/memory-game deck .*farm\.txt/s);
  });

  test('never sets the title of the window', async () => {
    const app = await copying(`${TITLE_CODE}a,b\ndog,perro\ncat,gato\nc${TITLE_CODE},d\ncow,vaca\n`);
    await app.press('\r');
    await app.choose('c\\?', 'Change');
    await app.press('\x03');
    expect(app.output).toContain(']0;x');
    expect(app.output).not.toContain('\x1b]0;');
  });
});
