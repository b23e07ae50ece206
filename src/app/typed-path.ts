/** A path as it is typed, or as a terminal writes a file that is dragged in: quoted, escaped, or as an address. */
export function typedPath(text: string, home: string, platform: string): string {
  const bare = text.trim().replace(/^& /, '');
  const [, quote, inside = bare] = /^(["'])(.*)\1$/s.exec(bare) ?? [];
  if (inside.startsWith('file://')) return fromAddress(inside);
  const isWindows = platform === 'win32';
  const unquoted = quote === "'" ? inside.replaceAll(isWindows ? "''" : "'\\''", "'") : inside;
  const unescaped = quote || isWindows ? unquoted : unquoted.replace(/\\(.)/g, '$1');
  return unescaped.replace(/^~(?=$|[/\\])/, () => home);
}

function fromAddress(address: string): string {
  const path = address.replace(/^file:\/\/[^/]*(\/(?=[a-z]:))?/i, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
