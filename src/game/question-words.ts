export type QuestionWords = typeof QUESTION_WORDS;

/** The set-up questions in the specifications' words. The full-screen game has them in each of its languages. */
export const QUESTION_WORDS = {
  playerName: (min: number, max: number): string =>
    `Enter player name or <ENTER> to exit (min ${min}, max ${max} players):`,
  botsAre: (bots: string): string => `Computer players: ${bots}`,
  tooFewPlayers: (min: number, seated: number): string =>
    `Minimum ${min} players. Currently, ${seated} player`,
  playerCount: 'Enter the number of players:',
  countOrNames: 'A number, or names such as: mia, dad, bot:easy',
  badPlayerCount: (max: number): string => `Please enter a number of players from 1 to ${max}`,
  yourName: 'Enter your name:',
  level: 'Enter game level(1 to 2):',
  aboutLevels: 'Level 1: 4x4, letters in twos or fours. Level 2: up to 7x7, maybe two singles.',
  badLevel: 'Please enter a valid game level',
  size: 'Enter grid size(2 to 7):',
  badSize: 'Please enter a valid grid size',
  columns: 'Enter the number of columns on the board:',
  badColumns: (max: number): string => `Please enter a number of columns from 1 to ${max}`,
  rows: 'Enter the number of rows on the board:',
  badRows: (min: number, max: number): string => `Please enter a number of rows from ${min} to ${max}`,
  cardLimits: (min: number, max: number): string => `(a board has ${min} to ${max} cards)`,
  lineTooLong: 'That line is over 1,000 characters. Please enter a shorter one',
  onlyAPerson: 'This game is for one person. Enter a name',
  runTogether: 'That is more than one player. Enter each by itself',
  unknownBot: (bots: string): string => `Unknown bot. Choose from ${bots}`,
  nameFaults: {
    controls: 'A name cannot contain control characters. Choose another name',
    invisible: 'A name needs a visible character. Choose another name',
    wide: 'A name can be at most 20 columns wide. Choose a shorter name',
    taken: 'Repeated name. Choose another name',
  },
};
