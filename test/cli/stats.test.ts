import { expect, test } from 'vitest';
import { dealDaily, layOutLetters } from '../../src/core/dealing.ts';
import { MemoryCard } from '../../src/core/memory-card.ts';
import { encodeGame } from '../../src/saves/format.ts';
import { piped } from '../support/app.ts';
import { run } from '../support/command.ts';
import { roundOf } from '../support/deals.ts';
import { freshHome } from '../support/home.ts';

const LETTERS = { rules: 'level-2', deal: layOutLetters(3, [...'AABBCCDD']) };
const SYMBOLS = {
  rules: 'symbols',
  deal: { columns: 2, rows: 2, cards: [0, 1, 2, 3].map((id) => new MemoryCard(id)) },
};
const HARD = { name: 'Hard Bot', bot: 'hard' };
const NO_GAMES = { wins: 0, ties: 0, losses: 0 };

function homeWith(...games) {
  const home = freshHome();
  games.forEach((game, day) => {
    const players = game.players.map((player) => (player.name ? player : { name: player }));
    const round = roundOf({ ...game, players });
    home.write(
      `${day % 2 ? 'finished' : 'unfinished'}/${day}.json`,
      encodeGame(round, new Date(day * 86_400_000)),
    );
  });
  return home;
}

const household = () =>
  homeWith(
    { ...LETTERS, players: ['ANN', HARD], flips: [0, 2, 1, 0, 3, 2, 4, 5, 6, 7] },
    { ...LETTERS, players: ['Ann', 'Ben'], flips: [0, 1, 2, 3, 4, 6, 5, 4, 7, 6] },
    { ...LETTERS, players: [HARD, 'Ann'], flips: [0, 2, 1, 0, 3, 2, 4, 5, 6, 7] },
    { ...LETTERS, players: ['Cy', 'Ann'], flips: [0, 1] },
    { ...SYMBOLS, players: ['Ann'], flips: [0, 2, 1, 3, 0, 1, 2, 3] },
    { ...SYMBOLS, players: ['Ben'], flips: [0, 2, 1, 0, 2, 3] },
    { ...SYMBOLS, players: ['Ben'], flips: [0, 1, 2, 3], cheatSheet: true },
    { ...SYMBOLS, players: ['Ben'], flips: [0, 1, 2, 3], seedGiven: true },
  );

test('stats covers finished games, and compares names as set-up does', () => {
  expect(run('stats', [], household().env).lines).toEqual([
    'Player  Games  Wins  Ties  Pairs      Recall  Lately',
    'Ann         4     1     1      8   80% (4/5)      █▆',
    'Ben         4     0     1      8  100% (3/3)      ██',
    '',
    'Against bots (wins-ties-losses)',
    'Player  easy  medium   hard  expert',
    'Ann        -       -  1-0-1       -',
    '',
    'Best solo games',
    'Board        Player  Turns  Par',
    'symbols 2x2     Ben      3  2.7',
    'Games with a cheat sheet, --deal or --seed are left out (2 so far).',
    '',
  ]);
});

test('--json gives the same figures', async () => {
  const { players, ...solo } = JSON.parse((await piped('stats --json', [], household().env)).stdout);
  expect(players[0]).toEqual({
    name: 'Ann',
    games: 4,
    wins: 1,
    ties: 1,
    pairs: 8,
    chances: 5,
    chancesTaken: 4,
    recentRecall: [1, 2 / 3],
    againstBots: {
      easy: NO_GAMES,
      medium: NO_GAMES,
      hard: { wins: 1, ties: 0, losses: 1 },
      expert: NO_GAMES,
    },
  });
  expect(solo).toMatchObject({
    bestSolo: [
      {
        board: 'symbols 2x2',
        name: 'Ben',
        pairs: 2,
        turns: 3,
        par: expect.closeTo(8 / 3),
        time: '1970-01-06T00:00:00.000Z',
      },
    ],
    soloLeftOut: 2,
  });
});

test('outside a UTF-8 locale the sparkline is ASCII', async () => {
  expect((await piped('stats', [], { ...household().env, LANG: 'C' })).stdout).toMatch(/^[ -~\n]+$/);
});

test('with no games it says how to start one', async () => {
  const { env } = freshHome();
  expect(await piped('stats', [], env)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('run: memory-game'),
  });
  expect(JSON.parse((await piped('stats --json', [], env)).stdout)).toMatchObject({
    players: [],
    bestSolo: [],
    soloLeftOut: 0,
  });
});

test('a solo game played with --seed or a cheat sheet is stored as such', async () => {
  const { env } = freshHome();
  for (const flags of ['', '--no-cheat-sheet --seed s', '--no-cheat-sheet']) {
    await piped(`symbols --size 2x1 --players 1 ${flags}`, ['1 1', '2 1', ''], env);
  }
  expect(JSON.parse((await piped('stats --json', [], env)).stdout)).toMatchObject({
    bestSolo: [{ turns: 1 }],
    soloLeftOut: 2,
  });
});

test('a tie does not take a solo record', async () => {
  const { env } = homeWith(
    ...['Ann', 'Ben'].map((name) => ({ ...SYMBOLS, players: [name], flips: [0, 1, 2, 3] })),
  );
  expect(JSON.parse((await piped('stats --json', [], env)).stdout).bestSolo).toMatchObject([{ name: 'Ann' }]);
});

test('the sparkline shows the last ten games', async () => {
  const game = (flips) => ({ ...SYMBOLS, players: ['Ann'], flips });
  const { env } = homeWith(game([0, 2, 1, 3, 0, 1, 2, 3]), ...Array(10).fill(game([0, 2, 1, 0, 2, 3])));
  expect((await piped('stats', [], env)).lines[1]).toMatch(/ {2}█{10}$/);
});

test('practice at the daily board counts for neither a streak nor a record', async () => {
  const deal = dealDaily('1970-01-01');
  const flips = [...deal.cards.keys()].sort((a, b) => deal.cards[a].getValue() - deal.cards[b].getValue());
  const { env } = homeWith({
    rules: 'daily',
    day: '1970-01-01',
    practice: true,
    deal,
    players: ['Ann'],
    flips,
  });
  const { stdout } = await piped('stats --json', [], env, { date: new Date(1970, 0, 1, 12) });
  expect(JSON.parse(stdout)).toMatchObject({ players: [{ games: 1 }], daily: [], records: [], bestSolo: [] });
});

test("a bot's miss is no missed pair", async () => {
  const cards = ['a', '1', 'b', '2'].map((face, id) => new MemoryCard(id, id >> 1, face));
  const game = {
    rules: 'deck',
    deck: { name: 'w' },
    deal: { columns: 2, rows: 2, cards },
    flips: [0, 2, 1, 3, 0, 1, 2, 3],
  };
  const missedWith = async (second) =>
    JSON.parse((await piped('stats --json', [], homeWith({ ...game, players: ['Ann', second] }).env)).stdout)
      .mostMissed;
  expect([await missedWith(HARD), await missedWith('Ben')]).toMatchObject([
    [],
    [{ pairs: [{ front: 'a', misses: 1 }] }],
  ]);
});

test("a list's records do not depend on the order of its lines", async () => {
  const home = freshHome();
  for (const text of ['a = 1\nb = 2', 'b = 2\na = 1'])
    await piped(['deck', home.write('w.txt', text), '--players=1'], ['1 1'], home.env);
  const [one, other] = home.games().map(({ setup }) => setup.deck.id);
  expect(one).toMatch(/^\w{16}$/);
  expect(other).toEqual(one);
});
