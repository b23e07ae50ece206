import { expect, test } from 'vitest';
import { sideInWords } from '../../src/ui/side-in-words.ts';

test.each([
  ['en', '1914-1918', '1914 to 1918'],
  ['en', '476 – 1453', '476 to 1453'],
  ['en', 'ages 3-5', 'ages 3 to 5'],
  ['en', '3-5', '3 minus 5'],
  ['en', '1939-45', '1939 to 45'],
  ['de', '1998–02', '1998 bis 02'],
  ['en', '1050-25', '1050 minus 25'],
  ['en', '1918-1914', '1918 minus 1914'],
  ['en', '1969-07-20', '1969, 07, 20'],
  ['en', 'big/large', 'big, large'],
  ['en', 'big / large / huge', 'big, large, huge'],
  ['en', '1/2 + 1/4', '1 over 2 plus 1 over 4'],
  ['en', 'COVID-19', 'COVID-19'],
  ['es', '1914-1918', '1914 a 1918'],
  ['de', '3×4', '3 mal 4'],
  ['fr', '1/2', '1 sur 2'],
  ['hu', 'nagy/óriási', 'nagy, óriási'],
  ['hu', '1914-1918', '1914-1918'],
])('in %s, %s is said as %s', (language, side, said) => {
  expect(sideInWords(side, language)).toBe(said);
});
