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
