// Every word of the full-screen game, in English. Its type is what every other language must fill in.
import { counted, listed } from '../../text/phrases.ts';

export type Words = typeof ENGLISH;

export const ENGLISH = {
  list: listed,
  pairs: (count: number): string => counted(count, 'pair'),
  cards: (count: number): string => counted(count, 'card'),
  yes: 'Yes',
  no: 'No',
  start: 'Start',
  back: 'Back',
  more: 'More',
  quit: 'Quit',
  helpingHand: 'Helping hand',
  warning: (message: string): string => `Warning: ${message}`,
  placeInList: (place: number, length: number): string => `${place} of ${length}: the arrows show the others`,
  keys: {
    arrowsMove: 'arrows move',
    enterChooses: 'Enter chooses',
    escapeGoesBack: 'Esc goes back',
    typeAName: 'type a name, or use the arrows',
  },

  categories: {
    pictures: { name: 'Pictures', about: 'animals or food, for small children too' },
    letters: { name: 'Letters', about: 'levels 1 and 2' },
    symbols: { name: 'Symbols', about: 'any rectangle' },
    words: { name: 'Words and sums', about: 'times tables, capitals, or a list of your own' },
    solo: { name: 'Solo', about: 'against par, the clock and your own best' },
  },
  games: {
    'level-1': { inLine: 'letters, level 1' },
    'level-2': { inLine: 'letters, level 2' },
    symbols: { inLine: 'symbols' },
    deck: { inLine: 'deck' },
    daily: { inLine: 'daily board' },
  },
  bots: {
    easy: { about: 'forgets nearly everything' },
    medium: { about: 'forgets now and then' },
    hard: { about: 'hardly ever forgets' },
    expert: { about: 'never forgets, and plays cleverly' },
  },

  home: {
    welcome: [
      'Welcome to Memory. Turn up two cards, and keep them if they match.',
      'With a screen reader, press Ctrl-C and start again with --spoken.',
    ],
    invitation: 'Type a name to play Letters, or choose with the arrows:',
    continue: 'Continue',
    sameAgain: 'Same again',
    daily: 'Daily board',
    scores: 'Scores',
    andMore: (game: string): string => `${game}, and more`,
    andOthers: (name: string, others: number): string => `${name} and ${others} more`,
    pairsLeft: (count: number): string => `${counted(count, 'pair')} left`,
    fileGone: (name: string): string => `${name}, but its file has gone`,
    dailyWaiting: "the same for everyone; today's is not done yet",
    dailyDone: (names: readonly string[]): string => `today's is done by ${listed(names)}`,
    whichGame: 'Which game?',
    discardOne: 'Discard one',
    discardWhich: 'Discard which game?',
    discardForGood: 'Discard this game for good?',
    playedElsewhere: 'That game has been played on in another terminal.',
  },

  setUp: {
    player: 'Player',
    players: 'Players',
    level: 'Level',
    whichLevel: 'Which level?',
    level1: { name: 'Level 1', about: '4x4, with each letter on two cards or four' },
    level2: { name: 'Level 2', about: '2x2 to 7x7, and two letters may have no mate' },
    deck: 'Deck',
    whichCards: 'Which cards?',
    inThisFolder: 'in this folder',
    inFolder: (name: string): string => `in ${name}`,
    anotherFile: { name: 'Another file', about: 'type its path, or drag it in' },
    theFile: 'The file:',
    fileHint: 'A list with a pair on each line, such as dog = perro, or a file from Excel or Word.',
    typeAPath: 'Type a path, or press Esc to go back',
    reading: { name: 'Reading', about: 'see or change how this file is read' },
    size: 'Size',
    howManyCards: 'How many cards?',
    anotherRectangle: 'Another rectangle',
    cheatSheet: 'Cheat sheet',
    sheetShown: 'shown: all the cards, before the game',
    sheetHidden: 'hidden',
    nobodyHelped: 'nobody (it lets a small child keep up)',
    whoIsHelped: 'Who gets a helping hand?',
    isHelped: 'has it; Enter takes it away',
    aboutHelpingHand:
      'While that player is not in the lead, a glow points to pairs that everyone has seen. They still make every flip.',
  },

  players: {
    whoIsPlaying: 'Who is playing?',
    seat: (number: number): string => `Player ${number}:`,
    seats: (min: number, max: number): string => `This game is for ${min} to ${max} players.`,
    soFar: (names: readonly string[]): string => `${listed(names)} so far.`,
    thatIsEveryone: "That's everyone",
  },

  play: {
    textCardsOn: 'These are text cards. Press t again for the large ones.',
    textCardsOff: 'Cards are large where they fit. Press t again for text cards.',
  },

  menu: {
    title: 'Menu',
    goOn: 'Go on',
    newDeal: { name: 'New deal', about: 'drops this game, and starts another' },
    dropGame: 'Drop this game for good?',
    home: 'Home',
    homeKeeps: 'keeps this game for Continue',
    quitKeeps: 'keeps it too',
  },
  cardStyles: {
    blocks: { name: 'Large cards', about: 'where they have room' },
    text: { name: 'Text cards', about: 'if the large ones look wrong in this terminal' },
  },

  noRecord: {
    practice: "This game can't set a record, because it is practice.",
    'cheat-sheet': "This game can't set a record, because it has a cheat sheet.",
    seed: "This game can't set a record, because it has a seed.",
    deal: "This game can't set a record, because its cards were given.",
    'helping-hand': "This game can't set a record, because it has a helping hand.",
  },
  columns: {
    player: 'Player',
    pairs: 'Pairs',
    turns: 'Turns',
    longestRun: 'Best run',
    recall: 'Recall',
    lucky: 'Lucky',
    wins: 'Wins',
  },

  scores: {
    lastWeek: 'Scores for the last seven days',
    allTime: 'Scores for all time',
    showLastWeek: 'Last seven days',
    showAllTime: 'All time',
  },
};
