import { expect, test } from 'vitest';
import { languageTags } from '../../src/terminal/system-languages.ts';

const fromMac = (...lines) => `(\n${lines.map((line) => `    ${line}`).join(',\n')}\n)\n`;
const fromWindows = (value) =>
  `\r\nHKEY_CURRENT_USER\\Control Panel\\International\\User Profile\r\n    Languages    REG_MULTI_SZ    ${value}\r\n\r\n`;

test.each([
  [fromMac('"es-419"', '"en-US"'), ['es-419', 'en-US']],
  [fromMac('es', 'en'), ['es', 'en']],
  [fromMac('"zh-Hans-CN"', 'de'), ['zh-Hans-CN', 'de']],
  [fromWindows('es-419\\0en-US'), ['es-419', 'en-US']],
  [fromWindows('es\\0en-US'), ['es', 'en-US']],
  [fromWindows('ja\\0fr'), ['ja', 'fr']],
  ['', []],
])('%j names %j', (output, tags) => {
  expect(languageTags(output)).toEqual(tags);
});
