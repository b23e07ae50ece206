// The Sound setting, and the question of which language each side of a list is in.

import { readingKey } from '../../../decks/deck.ts';
import { SOUND_SETTINGS, type SoundSetting, withSideLanguages } from '../../../history/preferences.ts';
import { compact } from '../../../text/collections.ts';
import { capitalised } from '../../../text/phrases.ts';
import type { Services } from '../../menu-front-ends.ts';
import { type Choice, iconOf, type Menu, type Menus, remark } from '../../menus.ts';
import type { Words } from '../../words/english.ts';
import { LANGUAGE_CODES, type Language } from '../../words/languages.ts';
import { languageName, type Sounds } from './sounds.ts';
import { type Cards, sidesWithWords } from './voicing.ts';

const ICONS = { off: '🔇', effects: '🔔', words: '💬' };
const SAMPLES = 3;

export interface SoundPlace {
  readonly sounds: Sounds;
  readonly menus: Menus;
  readonly preferences: Services['preferences'];
  readonly language: Language;
  readonly words: Words;
}

/** The row that Settings, a set-up and the Esc menu have. `cards` are those that are about to be played. */
export function soundRow(place: SoundPlace, cards?: Cards): Choice<() => Promise<undefined>> {
  const { sounds, words } = place;
  return {
    name: words.sound.title,
    state: words.sound.settings[sounds.setting],
    about: sounds.setting === 'off' ? undefined : sounds.trouble,
    icon: iconOf(ICONS[sounds.setting]),
    value: () => chooseSound(place, cards).then(() => undefined),
  };
}

/** False, if the players go back. */
export async function chooseSound(place: SoundPlace, cards?: Cards): Promise<boolean> {
  const { sounds, menus, preferences, words } = place;
  const hasLanguages = sounds.setting === 'words' && cards?.deck?.file && sidesWithWords(cards).length > 0;
  const choices = compact<Choice<SoundSetting | 'languages'>>([
    ...SOUND_SETTINGS.map((value) => ({
      value,
      name: capitalised(words.sound.settings[value]),
      icon: iconOf(ICONS[value]),
    })),
    hasLanguages && { value: 'languages', name: words.sound.changeLanguages, icon: iconOf('🌍') },
  ]);
  const menu = (): Menu<SoundSetting | 'languages'> => ({
    title: words.sound.title,
    panels: sounds.trouble ? [remark(sounds.trouble, true)] : [],
    choices,
    initialValue: sounds.setting,
  });
  const chosen = await menus.choose({ ...menu(), later: () => sounds.open().then(menu) });
  if (chosen && chosen !== 'languages') preferences.change((old) => ({ ...old, sound: chosen }));
  if (sounds.setting === 'off') sounds.stop();
  else if (chosen) sounds.play('match');
  if (chosen && cards) await askLanguages(place, cards, chosen === 'languages');
  return chosen !== undefined;
}

/** Asks about each side whose language is not known, or `again` about every side. */
export async function askLanguages(place: SoundPlace, cards: Cards, again = false): Promise<void> {
  const { sounds, menus, preferences, language, words } = place;
  const file = sounds.setting === 'words' ? cards.deck?.file : undefined;
  for (const [side, faces] of file ? sidesWithWords(cards) : []) {
    const known = sounds.sidesOf(cards)[side];
    if (!file || (!again && (known !== undefined || sounds.skipped.has(readingKey(file))))) continue;
    const choices = await languagesFor(language, known, words);
    const code = await menus.choose({
      title: words.sound.whichLanguage,
      panels: [
        remark(
          faces
            .slice(0, SAMPLES)
            .map(({ text }) => text)
            .join(', '),
        ),
      ],
      choices,
      initialValue: known,
    });
    if (code === undefined) sounds.skipped.add(readingKey(file));
    else preferences.change((old) => withSideLanguages(old, file, { [side]: code }));
  }
  sounds.expect(cards);
}

/** The game's own languages come first, and then the side's own, which may have a region. */
async function languagesFor(
  screen: Language,
  known: string | undefined,
  words: Words,
): Promise<Choice<string>[]> {
  const { LIST_LANGUAGES } = await import('../../../lists/guess/language-names.ts');
  const choiceOf = (value: string): Choice<string> => ({
    value,
    name: capitalised(languageName(value, screen)),
  });
  const first: string[] = [...new Set(compact([screen, ...LANGUAGE_CODES, known]))];
  const others = LIST_LANGUAGES.filter((code) => !first.includes(code)).map(choiceOf);
  others.sort((a, b) => a.name.localeCompare(b.name, screen));
  return [...first.map(choiceOf), { value: '', name: words.sound.keepSilent }, ...others];
}
