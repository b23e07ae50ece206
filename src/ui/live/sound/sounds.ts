// The full screen's sound. What is to be heard waits until its frame has been painted, and only the latest is played.

import { isDeepStrictEqual } from 'node:util';
import type { Outcome } from '../../../core/view.ts';
import type { SideLanguages } from '../../../decks/deck.ts';
import { isPicture } from '../../../decks/faces.ts';
import { faceIn, type RoundInfo } from '../../../game/round-info.ts';
import type { SoundSetting } from '../../../history/preferences.ts';
import type { Effect } from '../../../sound/effects.ts';
import type { Silence, Utterance } from '../../../sound/output.ts';
import type { Speaker } from '../../../sound/speaker.ts';
import type { Host } from '../../../terminal/host.ts';
import type { Services } from '../../menu-front-ends.ts';
import type { Words } from '../../words/english.ts';
import { type Cards, sideLanguagesOf, sidesWithWords, utteranceFor } from './voicing.ts';

interface Screen {
  readonly language: string;
  readonly words: Words;
  /** Shows a notice now, and not only after the next key. */
  tell(text: string): void;
}

export class Sounds {
  /** The lists whose languages the players did not want to give in this run, by `readingKey`. */
  readonly skipped = new Set<string>();
  readonly #host: Host;
  readonly #preferences: Services['preferences'];
  readonly #screen: Screen;
  #speaker: Speaker | undefined;
  /** What the speaker has found, once it has. */
  #found: ReadonlySet<string> | Silence | undefined;
  #waiting: { effect?: Effect; utterances?: Utterance[]; cards?: Cards } = {};
  #stops = 0;
  readonly #told = new Set<string>();

  constructor(host: Host, preferences: Services['preferences'], screen: Screen) {
    this.#host = host;
    this.#preferences = preferences;
    this.#screen = screen;
  }

  get setting(): SoundSetting {
    return this.#preferences.current.sound ?? 'off';
  }

  /** Why this machine makes no sound, or says no words, as far as is known yet. */
  get trouble(): string | undefined {
    const { sound } = this.#screen.words;
    if (typeof this.#found === 'string') return sound.silences[this.#found];
    return this.#found?.size === 0 ? sound.noVoices : undefined;
  }

  sidesOf(cards: Cards): SideLanguages {
    return sideLanguagesOf(cards, this.#screen.language, this.#preferences.current.sideLanguages);
  }

  /** Gets ready for these cards, and tells why any of them will not be said. */
  expect(cards: Cards): void {
    this.#waiting.cards = cards;
  }

  play(effect: Effect): void {
    this.#waiting.effect = effect;
  }

  say(faces: readonly string[], cards: Cards): void {
    if (this.setting !== 'words') return;
    const { language, words } = this.#screen;
    const voicing = { cards, sides: this.sidesOf(cards), language, words };
    const all = faces.flatMap((face) => utteranceFor(face, voicing) ?? []);
    // A picture and its word may be the same to the ear.
    this.#waiting.utterances = all.filter((one, place) => !isDeepStrictEqual(one, all[place - 1]));
  }

  flip(outcome: Outcome, info: RoundInfo): void {
    if (outcome.kind === 'refused') return;
    const { face } = outcome.kind === 'opened' ? outcome.first : outcome.second;
    this.play(EFFECT_OF[outcome.kind]);
    // Where its mate lies face up, a picture's name would be the answer.
    const isQuestion = outcome.kind === 'opened' && info.faceUp && info.pairs.length > 0;
    this.say(isQuestion && isPicture(faceIn(info, face)) ? [] : [face], info);
  }

  /** Plays what is waiting. It is called after each frame. */
  flush(): void {
    if (this.setting === 'off') this.#waiting = {};
    else if (!this.#speaker) void this.open().then(() => this.#speaker && this.flush());
    else if (this.#found) {
      const { effect, utterances, cards } = this.#waiting;
      this.#waiting = {};
      if (effect) this.#speaker.play(effect);
      if (utterances) this.#speaker.say(utterances);
      if (cards && this.setting === 'words') this.#explain(cards, this.#found);
    }
  }

  async open(): Promise<void> {
    const stops = this.#stops;
    // Starting programs takes modules that a silent game does without.
    const { Speaker } = await import('../../../sound/speaker.ts');
    if (stops !== this.#stops) return;
    const speaker = this.#speaker ?? new Speaker(this.#host.platform, this.#host.env);
    this.#speaker = speaker;
    const found = await speaker.ready;
    if (speaker === this.#speaker) this.#found = found;
  }

  /** Ends every sound and every program. A later sound starts afresh. */
  stop(): void {
    this.#stops++;
    this.#speaker?.close();
    this.#speaker = undefined;
    this.#found = undefined;
    this.#waiting = {};
  }

  #explain(cards: Cards, found: ReadonlySet<string> | Silence): void {
    if (typeof found === 'string') return;
    const { language, words } = this.#screen;
    const sides = this.sidesOf(cards);
    const needed = sidesWithWords(cards).map(([side]) => sides[side]);
    if (cards.faces.some(({ kind }) => kind === 'emoji') || needed.length === 0) needed.push(language);
    const lacking = needed.find((code) => code && !found.has(code));
    const why =
      this.trouble ??
      (lacking
        ? words.sound.noVoice(languageName(lacking, language))
        : needed.includes(undefined) && words.sound.noLanguage);
    if (why && !this.#told.has(why)) this.#screen.tell(why);
    if (why) this.#told.add(why);
  }
}

const EFFECT_OF = { opened: 'flip', matched: 'match', missed: 'miss' } as const;

export const languageName = (code: string, inLanguage: string): string =>
  new Intl.DisplayNames([inLanguage], { type: 'language' }).of(code) ?? code;
