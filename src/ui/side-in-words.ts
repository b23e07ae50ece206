// Puts a card's signs into words as a teacher would, for the spoken dialogue and for the voice alike.

interface SignWords {
  readonly plus: string;
  readonly minus: string;
  readonly times: string;
  readonly dividedBy: string;
  readonly over: string;
  readonly power: string;
  readonly to: string;
}

/** These go by the language of the card, which need not be the screen's. */
const SIGN_WORDS: Readonly<Record<string, SignWords>> = {
  en: {
    plus: 'plus',
    minus: 'minus',
    times: 'times',
    dividedBy: 'divided by',
    over: 'over',
    power: 'to the power of',
    to: 'to',
  },
  es: {
    plus: 'más',
    minus: 'menos',
    times: 'por',
    dividedBy: 'entre',
    over: 'sobre',
    power: 'elevado a',
    to: 'a',
  },
  de: {
    plus: 'plus',
    minus: 'minus',
    times: 'mal',
    dividedBy: 'geteilt durch',
    over: 'durch',
    power: 'hoch',
    to: 'bis',
  },
  fr: {
    plus: 'plus',
    minus: 'moins',
    times: 'fois',
    dividedBy: 'divisé par',
    over: 'sur',
    power: 'puissance',
    to: 'à',
  },
};

/** What these signs mean between two numbers. */
const OPERATORS: Readonly<Record<string, keyof SignWords>> = {
  '+': 'plus',
  '-': 'minus',
  '–': 'minus',
  '−': 'minus',
  x: 'times',
  '*': 'times',
  '·': 'times',
  '×': 'times',
  '÷': 'dividedBy',
  '/': 'over',
  '^': 'power',
};

const PAUSE = ', ';

/** Such as `7 times 8`, `1 over 2` and `1914 to 1918`. In other languages, the voice has to name a sum's signs. */
export function sideInWords(side: string, language: string): string {
  const text = withPauses(side);
  const words = SIGN_WORDS[language];
  if (!words) return text;
  return withRanges(text, words)
    .replace(/(?<=\d) ?(\S) ?(?=[-(]?\d)/g, (whole, sign: string) => {
      const operator = OPERATORS[sign];
      return operator ? ` ${words[operator]} ` : whole;
    })
    .replace(/(?<![\p{L}\d])-(?=\d)/gu, `${words.minus} `);
}

/** The parts of a date, and words with a slash between them, are parted by a pause. */
function withPauses(side: string): string {
  const date = /\b(\d{4}-\d\d-\d\d|\d+\/\d+\/\d+)\b/g;
  const slashBetweenWords = /(?<=[\p{L}\p{M}][.!?)]?) ?\/ ?(?=[\p{L}(¿¡])/gu;
  return side.replace(date, (whole) => whole.replace(/\D/g, PAUSE)).replace(slashBetweenWords, PAUSE);
}

/** Two rising numbers are a range if they could be years, or stand among words. Otherwise they are a subtraction. */
function withRanges(text: string, words: SignWords): string {
  return text.replace(/\b(\d+) ?[-–] ?(\d+)\b/g, (whole, from: string, to: string) => {
    const isRange = Number(from) < Number(to) && (to.length >= 4 || /\p{L}{2}/u.test(text));
    return isRange || areShortYears(whole) ? `${from} ${words.to} ${to}` : whole;
  });
}

/** Such as `1939-45` or `1998-02`, where the second year has lost its century. */
function areShortYears(text: string): boolean {
  const [, from = '', to = ''] = /^(?:1\d|20)(\d\d)[-–](\d\d)$/.exec(text) ?? [];
  return to > from || to.startsWith('0');
}
