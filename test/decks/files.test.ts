import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faceFault, facesOf } from '../../src/decks/faces.ts';
import { DeckFault } from '../../src/decks/fault.ts';
import { parseDeck } from '../../src/decks/file/parse.ts';
import { hasControls } from '../../src/text/safe.ts';
import { fixturePath } from '../support/command.ts';

const read = (content) => parseDeck(Buffer.from(content));
const sidesOf = (content) => read(content).pairs.map(({ front, back }) => `${front}|${back}`);

function faultOf(content) {
  try {
    read(content);
  } catch (error) {
    if (error instanceof DeckFault) return `${error.line}: ${error.message}`;
    throw error;
  }
}

test.each(readdirSync(fixturePath('decks')))('%s holds the same eight pairs', (name) => {
  expect(sidesOf(readFileSync(fixturePath(`decks/${name}`)))).toEqual([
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
])('a file with %s', (_, content) => expect(sidesOf(content)).toEqual(['a|1', 'b|2']));

test.each([
  ['dog\ncat\n🐸', ['dog|dog', 'cat|cat', '🐸|🐸']],
  ['dog,,\n"yes, please",,', ['dog|dog', 'yes, please|yes, please']],
  ['a, b = c\nd, e = f', ['a, b|c', 'd, e|f']],
  ['a, b=c\nd, e=f', ['a, b|c', 'd, e|f']],
  ['1,5\tx=1\n2,5\tx=2', ['1,5|x=1', '2,5|x=2']],
  ['Front,Back\n1+1=,2\n2+2=,4', ['1+1=|2', '2+2=|4']],
  ['sep=9\noct=10', ['sep|9', 'oct|10']],
  ['sharp = #\nC# = say "hi"', ['sharp|#', 'C#|say "hi"']],
  ['"two\nlines",a\n"#1","""b"""', ['two lines|a', '#1|"b"']],
  ['#html:true\n3 < 5 > 2\ta<br>b\n&lt;i&gt;\t&eacute;', ['3 < 5 > 2|a b', '<i>|é']],
  ['<b> = bold\n&amp; = and', ['<b>|bold', '&amp;|and']],
  [Buffer.from('\x80 = euro\nc\x9cur = l\x92a', 'latin1'), ['€|euro', 'cœur|l’a']],
])('%j reads as %j', (content, sides) => expect(sidesOf(content)).toEqual(sides));

test('the summary owns up to what was skipped or decided', () => {
  expect(read('# one\nTitle\n\nFront;Back\na;1\n# two\na;1\nb;2\n# three\n').summary).toBe(
    'Read 2 pairs, split at ";"; skipped 1 title line, 1 header row, 3 comments, 1 empty row, 1 repeated pair',
  );
  expect(read('up = down\nfront = back').summary).toContain(
    'line 2 looks like a header, but was read as a pair',
  );
});

test.each([
  ['a = 1\n\n# note\nb\nc = 3', /^4: half a pair, "b"/],
  ['a =\nb =', /^1: half a pair/],
  ['"x\ny",1\n,2', /^3: half a pair, "2"/],
  ['Week 1\na,1\nb,2', /^1: half a pair.*start the line with #/],
  ['a,1\nb,2,note', /^2: a third column of text, "note"/],
  ['a,1\nb,,note', /^2: a third column/],
  ['a = 1\n1 + 1 = 2 = two', /^2: a third column/],
  [`a = 1\nb = ${'小'.repeat(21)}`, /^2: .* over 40 columns/],
  ['a = 1\nb = \x1b[2J', /^2: the side "\?\[2J" has a control character/],
  ['#html:true\na\t1\nb\t&#27;c', /^3: .* control character/],
  ['a = 1\n# note\nb = "2\nc = 3', /^3: a quotation mark opens here/],
  ['# note\n1,5;2\n2,5;3', /^2: the sides could be split at ";" or at ","/],
  ['1+1=?,2\n2+2=?,4', /^1: the sides could be split at "=" or at ","/],
  ['Front,Back\na,1\n', /^2: the file ends with 1 pair/],
  ['', /0 pairs/],
  ['#separator:dots\na.1', /^1: unknown separator/],
  [Buffer.from('a=1\nb=2', 'utf16le'), /^1: .*save the file as CSV UTF-8/],
  [Buffer.from('\xef\xbb\xbfa=1\nb=\xe9', 'latin1'), /^2: .*not readable/],
  ['PK\x03\x04...', /workbook.*save it as CSV/],
  ['{\\rtf1 a = 1', /save it as plain text/],
])('%j is refused', (content, fault) => expect(faultOf(content)).toMatch(fault));

test('what is written is read back', () => {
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
  const property = fc.property(
    deck,
    spelling,
    (pairs, { separator, ending, encoding: [mark, name], header, padding }) => {
      const cell = (text) =>
        padding + (/[,;="#]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text) + padding;
      const rows = [...(header ? [{ front: 'Front', back: 'Back' }] : []), ...pairs];
      const text = rows.map(({ front, back }) => cell(front) + separator + cell(back)).join(ending);
      expect(parseDeck(Buffer.from(mark + text, name)).pairs).toEqual(pairs);
    },
  );
  fc.assert(property, { numRuns: 1000 });
});

test('any bytes give a sound deck or a clear message', () => {
  const pieces = [
    'a',
    'b',
    '\n',
    '\n',
    '=',
    ',',
    '\t',
    ';',
    '"',
    '#',
    ' ',
    '\x1b',
    '\xff',
    'sep=,',
    '#html:true\n',
    '&#7;',
  ];
  const nearlyDecks = fc
    .array(fc.constantFrom(...pieces), { maxLength: 30 })
    .map((all) => Buffer.from(all.join(''), 'latin1'));
  const property = fc.property(fc.oneof(fc.uint8Array(), nearlyDecks), (bytes) => {
    const fault = faultOf(bytes);
    if (fault) expect([/^\d+: \w/.test(fault), hasControls(fault)]).toEqual([true, false]);
    else expect(facesOf(read(bytes).pairs).filter(faceFault)).toEqual([]);
  });
  fc.assert(property, { numRuns: 4000 });
});
