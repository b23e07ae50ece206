// The package has no dependencies, because the build holds them. Their licences ask to travel with it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export function writeNotices(root, sourceFiles) {
  const folders = new Set(
    sourceFiles.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const notices = [...folders].sort().map((folder) => noticeFor(join(root, folder)));
  const licence = readFileSync(join(root, 'scripts/fluent-emoji-licence.txt'), 'utf8').trim();
  notices.push(`The pictures: Fluent Emoji, from @iconify-json/fluent-emoji-flat (MIT)\n\n${licence}`);
  const opening = 'This build of memory-game contains the following works.';
  writeFileSync(join(root, 'dist/NOTICES.txt'), `${[opening, ...notices].join(`\n\n${'-'.repeat(78)}\n`)}\n`);
}

function noticeFor(folder) {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name} ${version} (${license})\n\n${readFileSync(join(folder, file), 'utf8').trim()}`;
}
