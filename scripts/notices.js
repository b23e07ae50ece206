// The build holds the libraries, and their licences ask to travel with it.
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
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const textOf = (pattern) => {
    const file = readdirSync(folder).find((entry) => pattern.test(entry));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  // A few packages have their licence only at the end of their README, or only name it.
  const text =
    textOf(/^licen[cs]e/i) ??
    /^#* *licen[cs]e$[\s\S]*Copyright[\s\S]*/im.exec(textOf(/^readme/i) ?? '')?.[0] ??
    `By ${author?.name ?? author}.`;
  if (!license) throw new Error(`${name} names no licence`);
  return `${name} ${version} (${license})\n\n${text.trim()}`;
}
