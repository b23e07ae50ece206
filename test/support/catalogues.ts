// A made-up language, and a way to hear all that a catalogue says.
import { ENGLISH } from '../../src/ui/words/english.ts';

/** The same catalogue, with every text that it gives passed through `change`. What a function is handed stays as it is. */
function mapped(entry, change) {
  if (typeof entry === 'string') return change(entry);
  if (Array.isArray(entry)) return entry.map((each) => mapped(each, change));
  if (typeof entry === 'object')
    return Object.fromEntries(
      Object.entries(entry).map(([key, each]) => [key, key === 'yesKey' ? each : mapped(each, change)]),
    );
  return (...args) => {
    const held = [];
    const hold = (arg) =>
      Array.isArray(arg)
        ? arg.map(hold)
        : typeof arg === 'string'
          ? String.fromCharCode(0xe000 + held.push(arg) - 1)
          : arg;
    return mapped(entry(...args.map(hold)), (text) =>
      change(text).replace(/[\ue000-\ue0ff]/g, (mark) => held[mark.charCodeAt(0) - 0xe000]),
    );
  };
}

const CYRILLIC = 'абцдефгхижклмнопчрстувшщыз';

/** Each word of over three letters is a letter longer, and none is Latin. Brackets show whether a sentence is whole. */
export const MADE_UP = mapped(ENGLISH, (text) => {
  const longer = text.replace(/[a-z]{4,}/gi, '$&a').replaceAll('...', '');
  const foreign = longer.replace(/[a-z]/gi, (letter) => CYRILLIC[letter.toLowerCase().charCodeAt(0) - 97]);
  return longer.split(' ').length > 3 ? `«${foreign}»` : foreign;
});

export const wordsIn = (text) => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];

/** `said` gets every word of the catalogue's own: those of its fixed texts now, and the others as they are used. */
export function overheard(words, said) {
  return mapped(words, (text) => {
    for (const word of wordsIn(text)) said.add(word);
    return text;
  });
}
