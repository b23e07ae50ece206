// Intl takes longer over this than the whole start-up, so the build runs this file and keeps its exports.

/** The languages that a side of a list can be said to have. */
export const LIST_LANGUAGES: string[] = (
  'af am ar az be bg bn ca cs cy da de el en eo es et eu fa fi fr ga gl gu he hi hr hu hy id is it ja ka kk km kn ko la lt lv ' +
  'mi mk ml mn mr ms my nb ne nl no pa pl pt ro ru sa si sk sl sq sr sv sw ta te th tl tr uk ur uz vi yi yue zh zu'
).split(' ');

/** A line for each name that any of the languages has for any other: the name, a tab, and that language's code. */
export const LANGUAGE_NAMES: string = LIST_LANGUAGES.flatMap((locale) => {
  const names = new Intl.DisplayNames([locale], { type: 'language' });
  return LIST_LANGUAGES.map(
    (code) =>
      `\n${names
        .of(code)
        ?.toLowerCase()
        .replace(/^(tiếng|bahasa) /, '')}\t${code}`,
  );
}).join('');
