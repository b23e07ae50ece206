// The display languages that are set in macOS or Windows. `Intl` gives only the regional format, which may differ.

/** Linux has no such setting. */
const QUERIES: Record<string, string[]> = {
  darwin: ['/usr/bin/defaults', 'read', '-g', 'AppleLanguages'],
  win32: [
    `${process.env.SystemRoot}\\System32\\reg.exe`,
    'query',
    'HKCU\\Control Panel\\International\\User Profile',
    '/v',
    'Languages',
  ],
};

/** macOS prints a list in brackets, with some tags in quotes. Windows joins its tags with the two characters `\0`. */
const BETWEEN_TAGS = /\\0|[\s(),"]+/;
/** Such as `ja`, `es-419` or `zh-Hans-CN`. */
const TAG = /^[a-z]{2,3}([-_]\w+)*$/;

/** The language tags in what a query printed, in their order. */
export const languageTags = (output: string): string[] =>
  output.split(BETWEEN_TAGS).filter((word) => TAG.test(word));

export async function askSystemLanguages(): Promise<string[]> {
  const [program, ...args] = QUERIES[process.platform] ?? [];
  if (!program) return [];
  const { spawnSync } = await import('node:child_process');
  const { stdout } = spawnSync(program, args, { encoding: 'utf8', timeout: 1000 });
  return languageTags(stdout ?? '');
}
