// The English catalogue, as it is said by ear. No meaning rests on a sign.

import { BOT_LEVELS } from '../../bots/bot.ts';
import { MAX_SIDE } from '../../core/grid.ts';
import { ENGLISH, type Words } from '../words/english.ts';
import { withSignsNamed } from './face-names.ts';

const BOTS = 'Easy bot, medium bot, hard bot and expert bot are computer players.';

export const SPOKEN: Words = {
  ...ENGLISH,
  decimal: (number) => number.toFixed(1).split('.').join(' point '),
  questions: {
    ...ENGLISH.questions,
    playerName: (min, max, seated) =>
      seated === 0
        ? `This game is for ${min} to ${max} players. ${BOTS} Type the first player's name:`
        : `Type the next player's name${seated >= min ? ', or press Enter if that is everyone' : ''}:`,
    playerCount: `${BOTS} Type the first player's name, or the number of players:`,
    yourName: 'Type your name:',
    level: 'Level 1 has 4 rows of 4 cards. At level 2 you choose the size. Type the level:',
    size: 'The board is square. Type the number of rows, from 2 to 7:',
    columns: `Type the number of columns, from 1 to ${MAX_SIDE}:`,
    rows: (min, max) => `Type the number of rows, from ${min} to ${max}:`,
    unknownBot: () => ENGLISH.questions.unknownBot(BOT_LEVELS.map((level) => `${level} bot`).join(', ')),
  },
  scores: { ...ENGLISH.scores, board: (game, columns, rows) => `${game}, ${columns} by ${rows}` },
  editor: {
    ...ENGLISH.editor,
    askName: 'Type a name for the list:',
    askPair:
      'Type a pair, with an equals sign between its sides. Or press Enter to play, or type menu or back:',
  },
  lists: {
    ...ENGLISH.lists,
    splitAt: (sign) =>
      /[\p{L}\d"]/u.test(sign) ? ENGLISH.lists.splitAt(sign) : `split at ${withSignsNamed(sign, '')}`,
  },
};
