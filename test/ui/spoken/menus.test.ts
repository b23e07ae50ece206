import { expect, test } from 'vitest';
import { piped } from '../../support/app.ts';
import { freshHome } from '../../support/home.ts';
import { workbook } from '../../support/office.ts';

async function heardAfter(lines, home = freshHome()) {
  const { stdout } = await piped('--spoken', lines, home.env, { cwd: home.path });
  return stdout;
}

test.each([['settings'], ['scores']])('Back from %s leads to the menu that led there', async (entry) => {
  expect(await heardAfter(['menu', entry, 'back', 'learn'])).toMatch(/: learn\nWhich cards\?/);
});

test.each([
  [['ann']],
  [['ann', 'ben', '']],
  [['menu', 'letters']],
  [['menu', 'symbols', '2', '2']],
  [['menu', 'daily board']],
  [['menu', 'learn', 'capitals']],
  [['menu', 'settings', 'players', 'add a player']],
])('after %j, menu opens the menu', async (lines) => {
  const heard = await heardAfter([...lines, 'menu']);
  expect(heard).toMatch(/: menu\n1 is Letters.*Quit\.\nType a number, or the first player's name: \n$/s);
  expect(heard.split(': menu\n').at(-1)).toMatch(/^1 is Letters/);
});

test('from the menu a sheet is asked for, each time, and on the command line its option is named', async () => {
  const home = freshHome();
  const pairs = (word) => [1, 2].map((number) => [`${word} ${number}`, `mot ${number}`]);
  home.write('book.xlsx', workbook({ Pets: pairs('pet'), Food: pairs('dish') }));
  for (const [sheet, word] of [
    ['food', 'dish 1'],
    ['1', 'pet 1'],
  ]) {
    const heard = await heardAfter(['menu', 'words and sums', 'book.xlsx', sheet, '1', '1 1'], home);
    expect(heard).toMatch(/Which sheet has the pairs\?\n1 is Pets.*\n2 is Food/);
    expect(heard.split('Read 2 pairs')[1]).toContain(word);
  }
  const { stderr } = await piped('deck book.xlsx --spoken', [], home.env, { cwd: home.path });
  expect(stderr).toContain('add --sheet');
});
