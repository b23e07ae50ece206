// Text as a shell has it: the commands that the game prints, and the paths that people drag in.
import { readFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Host } from '../terminal/host.ts';
import { hasControls } from '../text/safe.ts';

const NAME = 'memory-game';

/**
 * What these players type to start the game. The package is not published, so `npx memory-game` is
 * right only inside a clone or a project that installed it. Anywhere else it would fetch a stranger's.
 */
export function commandName(host: Host): string {
  const { env, root, cwd } = host;
  if (env.npm_command !== 'exec') return NAME;
  if (`${cwd}${sep}`.startsWith(`${projectOf(host)}${sep}`)) return `npx ${NAME}`;
  const script = shellWord(join(root, 'scripts/start.cjs'));
  return npxFromGit(host) ?? (script ? `node ${script}` : `the game's own command, and then`);
}

/** What starts the game on another computer, where no folder of this one is. */
export const commandElsewhere = (host: Host): string => npxFromGit(host) ?? NAME;

const projectOf = ({ root }: Host): string =>
  basename(dirname(root)) === 'node_modules' ? dirname(dirname(root)) : root;

function npxFromGit(host: Host): string | undefined {
  const project = projectOf(host);
  const source = basename(dirname(project)) === '_npx' ? readNpxSource(project) : undefined;
  const word = source && shellWord(source);
  // From version 12, npm fetches from git only if it is allowed to.
  return word && `npx --allow-git=root ${word}`;
}

/**
 * The text as one word that bash, zsh, fish and PowerShell all read back unchanged. Undefined, if no way of
 * quoting suits them all. PowerShell also ends a string at a curly quotation mark, and fish obeys a backslash
 * even inside single quotes.
 */
export function shellWord(text: string): string | undefined {
  if (/^[\w./:][\w./:+-]*$/.test(text)) return text;
  if (hasControls(text) || /\\\\|\\$/.test(text)) return undefined;
  if (!/["$`!“”„]/.test(text)) return `"${text}"`;
  return /['"‘’‚‛]/.test(text) ? undefined : `'${text}'`;
}

/** npx keeps a git address in the manifest of its own folder. */
function readNpxSource(project: string): string | undefined {
  try {
    const source = String(JSON.parse(readFileSync(join(project, 'package.json'), 'utf8')).dependencies[NAME]);
    return /^(git|https?:)/.test(source) ? source : undefined;
  } catch {
    return undefined;
  }
}

/**
 * The paths that a typed line may stand for, starting with the line as it is. A terminal writes a file that is
 * dragged in with quotes, with backslashes, with both (VS Code), or as an address.
 */
export function pathsMeantBy(text: string, home: string, platform: string): string[] {
  const bare = text.trim().replace(/^& /, '');
  const [, quote, inside = bare] = /^(["'])(.*)\1$/s.exec(bare) ?? [];
  if (inside.startsWith('file://')) return [fromAddress(inside)];

  const isWindows = platform === 'win32';
  const unquoted =
    quote === "'" ? inside.replaceAll("'\\''", "'").replaceAll("''", isWindows ? "'" : "''") : inside;
  // Git Bash writes C:\Users as /c/Users. In any other Windows path, a backslash is no escape.
  const isGitBash = isWindows && /^\/[a-z]\//i.test(unquoted);
  const unescaped = isWindows && !isGitBash ? unquoted : unquoted.replace(/\\(.)/g, '$1');
  const paths = [unquoted, unescaped].map((path) =>
    isGitBash ? path.replace(/^\/(.)/, '$1:') : path.replace(/^~(?=$|[/\\])/, () => home),
  );
  return [text.trim(), ...paths];
}

function fromAddress(address: string): string {
  const path = address.replace(/^file:\/\/[^/]*(\/(?=[a-z]:))?/i, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
