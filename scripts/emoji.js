// Splits the emoji set into a file for each drawing, because reading its one large file would slow every start.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const partOfSet = (name) =>
  JSON.parse(
    readFileSync(
      createRequire(import.meta.url).resolve(`@iconify-json/fluent-emoji-flat/${name}.json`),
      'utf8',
    ),
  );

/** Each file holds the inside of an SVG of 32 by 32, and is named as `emojiKey` names it. */
export function writeEmoji(root) {
  const folder = join(root, 'dist/emoji');
  const { icons, aliases } = partOfSet('icons');
  mkdirSync(folder, { recursive: true });
  for (const [key, name] of Object.entries(partOfSet('chars'))) {
    const { body, width = 32, height = 32 } = icons[name] ?? icons[aliases[name].parent];
    const fitted =
      width === 32 && height === 32
        ? body
        : `<svg width="32" height="32" viewBox="0 0 ${width} ${height}">${body}</svg>`;
    writeFileSync(join(folder, `${key.replace(/\b0+/g, '')}.svg`), fitted);
  }
}
