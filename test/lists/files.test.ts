import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../src/core/grid.ts';
import { dealDeck, deckBoard } from '../../src/decks/deal.ts';
import { faceFault } from '../../src/decks/faces.ts';
import { DeckFault } from '../../src/decks/fault.ts';
import { codePageChoices } from '../../src/lists/encoding.ts';
import { hasControls } from '../../src/text/safe.ts';
import { summaryText } from '../../src/ui/list-summary.ts';
import { ENGLISH } from '../../src/ui/words/english.ts';
import { fixturePath } from '../support/command.ts';
import { reading } from '../support/lists.ts';

const questionsIn = ({ decisions }) => decisions.filter(({ certainty }) => certainty !== 'sure');

/** A reading that needs no question. */
async function read(...args) {
  const result = await reading(...args);
  if (result.fault) throw result.fault;
  expect(questionsIn(result).filter(({ certainty }) => certainty === 'unsure')).toEqual([]);
  return { ...result, summary: summaryText(result.report, ENGLISH) };
}
const sidesOf = async (content) =>
  (await read(content, 'list.txt', { encoding: 'windows-1252' })).pairs.map(
    ({ front, back }) => `${front}|${back}`,
  );

async function faultOf(...args) {
  try {
    const { fault } = await reading(...args);
    if (fault) throw fault;
  } catch (error) {
    if (error instanceof DeckFault)
      return `${error.line}: ${error.describe('', { ...ENGLISH.faults, at: (_source, _line, cause) => cause })}`;
    throw error;
  }
}

test.each(readdirSync(fixturePath('decks')))('%s holds the same eight pairs', async (name) => {
  expect(await sidesOf(readFileSync(fixturePath(`decks/${name}`)))).toEqual([
    'dog|perro',
    'cat|gato',
    'bird|pájaro',
    'child|niño',
    'tree|árbol',
    'good night|buenas noches',
    'yes, please|sí, por favor',
    'water|agua',
  ]);
});

test.each([
  ['old Mac line endings', 'a=1\rb=2\r'],
  ['stray spaces', ' \u00a0a  =\t1 \n\n  \n  # note = "\nb = 2'],
  ['quotes among spaces', ' "a" = "1" \n"b"="2"'],
  ['empty columns', ';a;1;;\n;;;;\n;b;2;;\n'],
  ["Excel's separator line", 'sep=|\r\na|1\r\nb|2\r\n'],
  ['a title and a shouted header', 'Week 1\nQUESTION\tanswer\na\t1\nb\t2'],
  ['a header the other way round', 'Back,Front\na,1\nb,2'],
  ['a title with a comma', 'Sums, week 1\nTerm = Definition\na = 1\nb = 2'],
  ['a comment that a spreadsheet quoted', '"# Sums, week 1",\na,1\nb,2'],
  ['a repeated pair', 'a=1\n1=a\nb=2'],
  ['big-endian UTF-16', Buffer.from('\ufeffa=1\nb=2', 'utf16le').swap16()],
  [
    "Anki's full export",
    '#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n' +
      '"x#<;";Basic;My deck;<b>a</b>;"<div class=""c"">&#49;&nbsp;</div>";easy\nyy;Basic;My deck;b<br>;2;',
  ],
])('a file with %s', async (_, content) => expect(await sidesOf(content)).toEqual(['a|1', 'b|2']));

test.each([
  ['dog\ncat\n🐸', ['dog|dog', 'cat|cat', '🐸|🐸']],
  ['dog,,\n"yes, please",,', ['dog|dog', 'yes, please|yes, please']],
  ['a, b = c\nd, e = f', ['a, b|c', 'd, e|f']],
  ['a, b=c\nd, e=f', ['a, b|c', 'd, e|f']],
  ['1,5\tx=1\n2,5\tx=2', ['1,5|x=1', '2,5|x=2']],
  ['Front,Back\n1+1=,2\n2+2=,4', ['1+1=|2', '2+2=|4']],
  ['sep=9\noct=10', ['sep|9', 'oct|10']],
  ['sharp = #\nC# = say "hi"', ['sharp|#', 'C#|say "hi"']],
  ['"two\nlines",a\n"#1","""b"""', ['two; lines|a', '#1|"b"']],
  ['#html:true\n3 < 5 > 2\ta<br>b\n&lt;i&gt;\t&eacute;', ['3 < 5 > 2|a; b', '<i>|é']],
  ['<b> = bold\n&amp; = and', ['<b>|bold', '&amp;|and']],
  [Buffer.from('\x80 = euro\nc\x9cur = l\x92a', 'latin1'), ['€|euro', 'cœur|l’a']],
])('%j reads as %j', async (content, sides) => expect(await sidesOf(content)).toEqual(sides));

test('the summary owns up to what was skipped or decided', async () => {
  expect((await read('# one\nTitle\n\nFront;Back\na;1\n# two\na;1\nb;2\n# three\n')).summary).toBe(
    'Read 2 pairs, split at ";"; skipped 1 title line, 1 header row, 3 comments, 1 empty row, 1 repeated pair',
  );
  expect((await read('up = down\nfront = back')).summary).toContain(
    'line 2 looks like a header, but was read as a pair',
  );
});

const listed = (name, answers) => read(readFileSync(fixturePath(`lists/${name}`)), name, answers);
const sides = ({ pairs }) => pairs.map(({ front, back }) => `${front}|${back}`).join(' / ');

test.each([
  [
    'dashes.txt',
    'casa|house, home / gato|cat / arco iris|rainbow / abuela|grandmother, gran / camiseta|T-shirt',
  ],
  ['colons.txt', 'the rain|la pluie / a key|une clé / at 10:30|à dix heures et demie / to run|courir'],
  ['numbered.txt', 'Hund|dog / Katze|cat / Maus|mouse / Pferd|horse'],
  ['pipes.txt', 'fiume|river / mare|sea / lago|lake / isola|island'],
  ['bullets.md', 'sol|sun / lluvia|rain / niebla|fog, mist / granizo|hail'],
  ['tables.md', 'pane|bread / latte|milk / porta|door / sedia|chair'],
  ['languages.csv', 'pies|dog / kot|cat / koń|horse / ryba|fish'],
  ['sums.csv', '7 x 8 = ?|56 / 6 x 7 = ?|42 / 9 x 3 = ?|27'],
  ['fractions.csv', '1/2|0,5 / 1/4|0,25 / 3/4|0,75'],
  ['anki-markup.txt', 'dog|perro / thousand|10³ / mountain|山'],
  ['old-anki.txt', 'big; large|grande / small|piccolo / "to be" (state)|stare / x < y|x minore di y'],
])('%s is read rightly, with no doubt', async (name, expected) => {
  expect(sides(await listed(name))).toEqual(expected);
  expect(questionsIn(await listed(name))).toEqual([]);
});

test.each([
  [
    'sections.txt',
    'Read 8 pairs, split at "="; skipped 1 empty row; left out 2 lines with no separator (lines 1, 5), 1 half pair (line 7), 1 long line (line 8)',
  ],
  [
    'anki-markup.txt',
    'Read 3 pairs, split at tabs; skipped 2 comments; left out 1 picture or sound (line 6), 1 cloze note (line 7); dropped tags and other markup',
  ],
  ['languages.csv', 'Read 4 pairs, split at ","; skipped 1 header row'],
  ['phrases.txt', 'Read 8 pairs, each item with itself; skipped nothing'],
  ['glossary.tsv', 'Read 4 pairs, split at tabs; skipped nothing'],
])('the summary of %s', async (name, summary) => expect((await listed(name)).summary).toBe(summary));

test.each(['kanji,meaning', '1,3'])('the columns %s settle a file of three', async (columns) => {
  expect(sides(await listed('three-columns.csv', { columns }))).toBe(
    '山|mountain / 川|river / 空|sky, air / 雨|rain',
  );
});

test.each([
  [
    'running numbers, links and empty columns',
    'a.csv',
    '1,dog,,perro,http://x.org/1\n2,cat,,gato,http://x.org/2',
  ],
  ['a column that is always the same', 'a.csv', 'dog,perro,noun\ncat,gato,noun\ndog,perro,noun'],
  ['a title with a comma in it', 'a.csv', 'Spanish, week 1\nFront,Back\ndog,perro\ncat,gato'],
  ['a header in Japanese', 'a.csv', '英語,スペイン語\ndog,perro\ncat,gato'],
  ['a header of several words', 'a.csv', 'english_word,Spanish translation\ndog,perro\ncat,gato'],
  ['a header that comes again', 'a.csv', 'Word,Meaning\ndog,perro\nWord,Meaning\ncat,gato'],
  ['runs of hyphens', 'a.txt', 'dog---perro\ncat ----- gato'],
  ['mixed dashes and a heading', 'a.txt', '--- Pets ---\ndog – perro\ncat - gato\nLesson 2 - Food'],
  ['mixed signs', 'a.txt', 'dog -> perro\ncat = gato\ndog: perro'],
  ['bullets', 'a.txt', '• dog: perro\n- **cat**: gato'],
  ['aligned columns', 'a.txt', 'dog    perro\ncat  gato'],
  ['two lines to a pair', 'a.txt', 'Q: dog\nA: perro\n\nQ: cat\nA: gato'],
  ['labelled lines', 'a.txt', 'term:dog\ndef:perro\nterm:cat\ndef:gato'],
  ['each meaning under its word', 'a.txt', 'dog\n - perro\ncat\n - gato'],
  ['tables whose columns change places', 'a.md', '|en|es|\n|-|-|\n|dog|perro|\n\n|es|en|\n|-|-|\n|gato|cat|'],
  ['a numbered list with bold words', 'a.md', '# Pets\n\n1. **dog** perro\n2. **cat** gato'],
  ['a block of code', 'a.md', 'Words:\n\n```\ndog = perro\ncat = gato\n```'],
])('a list with %s', async (_, name, content) =>
  expect(sides(await read(content, name))).toBe('dog|perro / cat|gato'),
);

test.each([
  ['7 - 3 = 4\n9 - 2 = 7', '7 - 3|4 / 9 - 2|7'],
  ['a = 1\n1 + 1 = 2 = two', 'a|1 / 1 + 1|2 = two'],
  ['1 x 7 = 7\n2 x 7 = 14', '1 x 7|7 / 2 x 7|14'],
  ['1. Mai = May 1\n2. Mai = May 2', '1. Mai|May 1 / 2. Mai|May 2'],
  ['1,one\n2,two', '1|one / 2|two'],
  ['10:30\n11:45', '10:30|10:30 / 11:45|11:45'],
  ['犬 dog\n猫 a cat', '犬|dog / 猫|a cat'],
  ['English,inglés\nFrench,francés', 'English|inglés / French|francés'],
  ['"a\tb\nc\td"', '"a|b / c|d"'],
  ['x<sup>2a</sup>\t1\n1<sup>st</sup>\tH<sub>2</sub>O', 'x^(2a)|1 / 1st|H₂O'],
])('%j is read as %s', async (content, expected) => expect(sides(await read(content))).toBe(expected));

test('a comma that should have been quoted costs its row, and no more', async () => {
  expect((await read('a,1\nyes, please,sí\nb,2')).summary).toContain(
    'left out 1 line with an extra column (line 2)',
  );
});

test.each([
  ['1+1=?,2\n2+2=?,4', [{ separator: ',' }, { separator: '=' }]],
  ['Animal,Call\ndog,woof\ncat,miaow', [{ header: true }, { header: false }]],
  ['a - b - c\nd - e - f', ['1,2', '1,3', '2,3'].map((columns) => ({ columns }))],
])('%j is ambiguous, and each way settles it', async (content, answers) => {
  expect(questionsIn(await reading(content))).toMatchObject([
    { topic: Object.keys(answers[0])[0], certainty: 'unsure' },
  ]);
  const lists = await Promise.all(answers.map((each) => read(content, 'list.txt', each)));
  expect(new Set(lists.map(sides)).size).toBe(answers.length);
});

test.each([
  ['windows-1251', 'f1eee1e0eae0', 'собака'],
  ['macintosh', '6e69966f', 'niño'],
  ['windows-1250', 'bff3b377', 'żółw'],
  ['windows-1254', '6b61f0fd74', 'kağıt'],
  ['gbk', 'c6bbb9fb', '苹果'],
  ['shift_jis', '82e882f182b2', 'りんご'],
])('a file in %s raises a question, and its code page is offered', async (encoding, hex, word) => {
  const bytes = Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(';a\nb;c')]);
  expect(questionsIn(await reading(bytes))[0].choices().choices).toContainEqual({
    encoding,
    sample: `${word};a`,
  });
  expect((await read(bytes, 'a.csv', { encoding })).pairs[0].front).toBe(word);
});

test.each(['¿Qué año?', 'Größe', 'où, déjà', 'coração', 'þú ert', '20°C', 'm²', 'søndag', '«été»'])(
  'without an answer, %s is read as Windows-1252',
  async (word) => {
    expect((await reading(Buffer.from(`${word};a\nb;c`, 'latin1'))).pairs[0].front).toBe(word);
  },
);

test('a few long sides are left out, but a list of them is dealt on fewer cards', async () => {
  const long = (width) => (index) => `${index}\t${'word '.repeat(30).slice(0, width - 1)}${index}`;
  expect((await read([0, 1, 2].map(long(9)).concat(long(41)(3)).join('\n'))).pairs).toHaveLength(3);
  expect(deckBoard(await read([...range(9).map(long(100)), long(101)(9)].join('\n')))).toMatchObject({
    count: 3,
    deck: { pairs: { length: 9 } },
  });
});

test.each([
  ['a =\nb =', /^1: most lines are half a pair/],
  ['a = 1\nb\nc\nd\ne = 2', /^2: most lines do not have two sides/],
  [`a\t${'x'.repeat(101)}\nb\t${'y'.repeat(101)}`, /^1: .*over 100 columns/],
  ['a = 1\nb = \x1b[2J', /^2: .*control character/],
  ['Front,Back\na,1\n', /^2: the file ends with 1 pair/],
  ['', /0 pairs/],
  ['#separator:tab\n{{c1::Lima}} is in Peru\t\n{{c1::Oslo}} is cold\t', /cloze notes/],
  ['dog\tdog <hr id=answer> perro\ncat\tcat <hr id=answer> gato', /rendered cards; export Notes/],
  ['<html><body>dog</body></html>', /web page/],
  ['words = {\n  "dog": [\n    "perro",', /a program's data/],
  ['dog;perro', /ends with 1 pair/],
  ['a;1\nb;\nc;\nd;\ne;', /^2: most lines are half a pair/],
  ['#separator:dots\na.1', /^1: this setting/],
  [Buffer.from('a=1\nb=2', 'utf16le'), /^1: .*save the file as CSV UTF-8/],
  [Buffer.from('\xef\xbb\xbfa=1\nb=\xe9', 'latin1'), /^2: .*not readable/],
])('%j is refused', async (content, fault) => expect(await faultOf(content)).toMatch(fault));

test('pairs that are written in any shape are read back', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'bcgjéж小'), minLength: 3, maxLength: 8 });
  const side = fc.oneof(
    { weight: 4, arbitrary: word },
    fc.tuple(word, fc.constantFrom(' ', '-', ', '), word).map((parts) => parts.join('')),
  );
  const deck = fc.uniqueArray(fc.record({ front: word, back: side }), {
    minLength: 3,
    selector: ({ front }) => front,
  });
  const signs = [' - ', ' – ', ' — ', ' : ', ': ', ' | ', '|', ' => ', '->', ' --- ', ' = ', '\t'];
  const starts = [() => '', (index) => `${index + 1}. `, (index) => `${index + 1}) `, () => '- ', () => '• '];
  const lines = fc.tuple(fc.constantFrom(...signs), fc.constantFrom(...starts)).map(([sign, start]) => ({
    name: 'list.txt',
    write: (pairs) => pairs.map(({ front, back }, index) => start(index) + front + sign + back).join('\n'),
  }));
  const rows = (name, head, row) => ({ name, write: (pairs) => [head, ...pairs.map(row)].join('\n') });
  const others = fc.constantFrom(
    rows('a.md', '---\ntitle: x\n---\nSome prose.\n', ({ front, back }) => `* **${front}** — _${back}_`),
    rows(
      'a.md',
      '# T\n\n| # | A | B |\n|---|:--|--:|',
      ({ front, back }, index) => `| ${index} | \`${front}\` | ${back} |`,
    ),
    rows(
      'a.csv',
      'id,Deutsch,Français,audio',
      ({ front, back }, index) => `${index},${front},"${back}",${index}.mp3`,
    ),
    rows('a.txt', '#html:true', ({ front, back }) => `<b>${front}</b>[sound:a.mp3]\t<div>${back}</div>`),
  );
  const property = fc.asyncProperty(deck, fc.oneof(lines, others), async (pairs, { name, write }) => {
    expect((await read(write(pairs), name)).pairs).toEqual(pairs);
  });
  await fc.assert(property, { numRuns: 150 });
});

test('what is written is read back', async () => {
  const face = fc
    .string({ unit: fc.constantFrom(...'ab1 é小🐸,;="#<&\''), minLength: 1, maxLength: 12 })
    .map((text) => text.replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const deck = fc.uniqueArray(fc.record({ front: face, back: face }), {
    minLength: 2,
    selector: ({ front, back }) => [front, back].sort().join('\n'),
  });
  const spelling = fc.record({
    separator: fc.constantFrom('=', '\t', ',', ';'),
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom(['', 'utf8'], ['\ufeff', 'utf8'], ['\ufeff', 'utf16le']),
    header: fc.boolean(),
    padding: fc.constantFrom('', ' '),
  });
  const property = fc.asyncProperty(
    deck,
    spelling,
    async (pairs, { separator, ending, encoding: [mark, name], header, padding }) => {
      const cell = (text) =>
        padding + (/[,;="#]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text) + padding;
      const rows = [...(header ? [{ front: 'Front', back: 'Back' }] : []), ...pairs];
      const text = rows.map(({ front, back }) => cell(front) + separator + cell(back)).join(ending);
      expect((await reading(Buffer.from(mark + text, name))).pairs).toEqual(pairs);
    },
  );
  await fc.assert(property, { numRuns: 250 });
});

test('any bytes give a sound deck, a question or a clear message', async () => {
  const pieces = [
    ...'aab\n\n\n=,\t;"# |-:*<\x1b\xff',
    'sep=,',
    '#html:true\n',
    '&#7;',
    '|-|-|\n',
    '- ',
    '1. ',
    '<b>x</b>',
    '```',
  ];
  const nearlyDecks = fc
    .array(fc.constantFrom(...pieces), { maxLength: 40, size: 'max' })
    .map((all) => Buffer.from(all.join(''), 'latin1'));
  const anyAnswers = fc.record(
    {
      separator: fc.constantFrom('\t', ' ', '-', '('),
      header: fc.boolean(),
      columns: fc.constantFrom('1,3', 'a,b'),
    },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(
    fc.oneof(fc.uint8Array(), nearlyDecks),
    fc.constantFrom('a.txt', 'a.csv', 'a.md'),
    fc.oneof(fc.constant({}), anyAnswers),
    async (...args) => {
      const fault = await faultOf(...args);
      if (fault) {
        expect(fault).toMatch(/: ["\w]/);
        expect(hasControls(fault)).toBe(false);
      } else expect((await reading(...args)).pairs.flatMap(Object.values).filter(faceFault)).toEqual([]);
    },
  );
  await fc.assert(property, { numRuns: 600 });
});

test('a long list is judged by all its kinds of line', async () => {
  const lines = range(1500).flatMap((index) => ['Heading', `a${index} = b`, `c${index} = d`]);
  expect((await read(lines.slice(0, 3000).join('\n'))).pairs).toHaveLength(2000);
});

test.each([
  ['slashes.txt', 5, 'Apfel|apple'],
  ['at-signs.txt', 4, 'Translate: canis|dog'],
  ['numbered-one-space.txt', 5, 'река|river'],
  ['aligned.txt', 7, 'washing machine|le lave-linge'],
  ['line-breaks.csv', 5, 'dog (noun)|perro (m)'],
  ['one-line.txt', 5, 'cow|vaca'],
  ['long-answers.txt', 4, 'colours|- red - blue'],
  ['examples.txt', 4, 'shelf (n)|estante'],
  ['blocks.txt', 2, 'Borrow|pedir prestado'],
  ['first-pair.txt', 3, 'it|es'],
  ['counting.txt', 8, '1 apple|une pomme'],
  ['negatives.txt', 3, '- 1 + 5|4'],
  ['hash-header.csv', 5, 'dog|perro'],
  ['hash-header.csv', 5, 'perro|dog', { columns: 'Spanish,English' }],
  ['anki-columns.txt', 5, 'dog|perro', { columns: 'Word,Meaning' }],
  ['anki-furigana.txt', 4, '私は学生です|I am a student / 食べる|eat'],
  ['mostly-long.tsv', 2, 'Ion|An atom with a charge.'],
  ['mostly-cloze.txt', 2, 'Red planet?|Mars'],
  ['broken-tags.txt', 4, 'lunes|Monday (LOO-nes) / martes|Tuesday (MAR-tes) / jueves|'],
  ['styled.md', 5, 'narrow|estrecho / '],
  ['dash-for-empty.md', 2, 'le pont|bridge / le chat|cat', { columns: '1,3' }],
  ['rules.md', 4, 'dog|perro'],
  ['one-space.txt', 5, 'forte|loudly, with strength', { separator: ' ' }],
  ['windows-1250.txt', 7, 'té|čaj', { encoding: 'windows-1250' }],
])('%s has %i pairs, among them %s', async (name, count, pair, answers = {}) => {
  const list = await listed(name, answers);
  expect(list.pairs).toHaveLength(count);
  expect(sides(list)).toContain(pair);
});

test.each([
  ['one-space.txt', 'separator'],
  ['anki-columns.txt', 'columns'],
  ['windows-1250.txt', 'encoding'],
  ['first-pair.txt', 'header'],
])('%s raises a question about its %s', async (name, topic) => {
  expect(questionsIn(await reading(readFileSync(fixturePath(`lists/${name}`)), name))).toMatchObject([
    { topic },
  ]);
});

test.each([
  ['labelled.txt', /share a face/],
  ['two-tables.md', /ends with 1 pair/],
  ['nested.yaml', /YAML/],
])('%s is refused', async (name, fault) =>
  expect(await faultOf(readFileSync(fixturePath(`lists/${name}`)), name)).toMatch(fault),
);

test('faces that look alike in two alphabets are never dealt together', async () => {
  const recipe = deckBoard({ name: 'list', ...(await listed('look-alikes.txt')) });
  for (const seed of 'abcdefgh')
    expect(dealDeck(recipe, seed).cards.filter((card) => /cop|сор/.test(card.getFace()))).toHaveLength(1);
});

test.each([
  [
    'a.md',
    '- dog = ~~gato~~ perro\n- `<b>` = `**bold**`',
    'dog|perro / <b>|**bold**',
    'dropped struck-out text',
  ],
  ['a.txt', '#separator: \ndog perro\ncat gato', 'dog|perro / cat|gato', 'split at spaces'],
  [
    'a.txt',
    '- 1. <b>dog</b> = perro\n- 2. cat = gato',
    'dog|perro / cat|gato',
    'dropped the numbering, the bullets and tags',
  ],
  [
    'a.md',
    '|a|b|\n|-|-|\n|1|x|\n|2|y|\n|3|z|\n\n|c|\n|-|\n|3|\n\n|d|\n|-|\n|4|',
    '1|x / 2|y / 3|z',
    '4 lines in other parts',
  ],
  [
    'a.html',
    '<table><tr><th>A</th><th>B</th><tr><td>dog</td><td>perro</td><tr><td>cat</td><td>gato</td></table>',
    'dog|perro / cat|gato',
    '1 table',
  ],
  [
    'a.json',
    '[{"en": "dog", "es": "perro", "forms": []}, {"es": "gato", "en": "cat"}]',
    'dog|perro / cat|gato',
    'columns 1 and 2',
  ],
  [
    'a.json',
    '{"bank": "banco", "a \\"b\\": {": "c", "bank": "orilla"}',
    'bank|banco / a "b": {|c / bank|orilla',
    'nothing',
  ],
  ['a.json', '{"title": "A", "words": [{"w": "dog"}, {"w": "cat"}]}', 'dog|dog / cat|cat', 'each item'],
  ['a.json', '["dog", null, "cat"]', 'dog|dog / cat|cat', 'each item'],
  ['a.json', '[["dog", "perro"], ["one", 1]]', 'dog|perro / one|1', 'one from each row'],
  ['a.json', '{"dog": "perro", "cat": "gato"}', 'dog|perro / cat|gato', 'one from each row'],
])('%s with %j is %s, and says "%s"', async (name, content, expected, said) => {
  const list = await read(content, name);
  expect(sides(list)).toEqual(expected);
  expect(list.summary).toContain(said);
});

test('a Markdown table that is read in several parts loses no row', async () => {
  const rows = range(20_000).map((number) => `| word ${number} | mot ${number} |`);
  expect((await read(['| A | B |', '|---|---|', ...rows].join('\n'), 'a.md')).report).toMatchObject({
    pairs: 20_000,
    leftOut: [],
  });
});

test('pairs are read back with any separator that they do not contain', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'bcgjkéж'), minLength: 3, maxLength: 8 });
  const deck = fc
    .uniqueArray(word, { minLength: 8, maxLength: 30 })
    .map((words) =>
      range(words.length >> 1).map((at) => ({ front: words[2 * at], back: words[2 * at + 1] })),
    );
  const sign = fc.string({ unit: fc.constantFrom(...'#@/~^%&+$\\'), minLength: 1, maxLength: 5 });
  const property = fc.asyncProperty(deck, sign, fc.constantFrom('', ' '), async (pairs, separator, space) => {
    expect(
      (await read(pairs.map(({ front, back }) => front + space + separator + space + back).join('\n'))).pairs,
    ).toEqual(pairs);
  });
  await fc.assert(property, { numRuns: 150 });
});

test('sides on lines by themselves can be read in twos, if the players say so', async () => {
  expect(sides(await read('dog\nperro\ncat\ngato', 'a.txt', { layout: 'two-lines' }))).toBe(
    'dog|perro / cat|gato',
  );
});

test('the line that is shown tells the code pages apart', async () => {
  const { line, choices } = codePageChoices(Buffer.from('kávé;éléké\nerd\xf5;forest', 'latin1'));
  expect(line).toBe(2);
  expect(choices.find(({ encoding }) => encoding === 'windows-1250').sample).toBe('erdő;forest');
});

test('two lists of a JSON file that have one key can both be chosen', async () => {
  const pairs = (one, other) =>
    range(2).map((number) => ({ [one]: `${one}${number}`, [other]: `${other}${number}` }));
  const text = JSON.stringify([{ words: pairs('a', 'b') }, { words: pairs('c', 'd') }]);
  const { choices } = (await read(text, 'a.json')).decisions.find(({ topic }) => topic === 'part');
  expect(sides(await read(text, 'a.json', { sheet: choices[1].name }))).toBe('c0|d0 / c1|d1');
});
