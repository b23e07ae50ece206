// The full screen's sound. What is to be heard waits until its frame has been painted, and only the latest is played.

import { isDeepStrictEqual } from 'node:util';
import { type Outcome, openFaces, type View } from '../../../core/view.ts';
import type { SideLanguages } from '../../../decks/deck.ts';
import { isPicture } from '../../../decks/faces.ts';
import { faceIn, partnerOf, type RoundInfo, truePairOf } from '../../../game/round-info.ts';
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
    const all = this.#utterancesFor(faces, cards);
    // A picture and its word may be the same to the ear.
    this.#waiting.utterances = all.filter((one, place) => !isDeepStrictEqual(one, all[place - 1]));
  }

  /** Ends the speech of a screen that has gone. */
  hush(): void {
    this.#waiting.utterances = [];
  }

  /** `view` is the board after the flip. */
  flip(outcome: Outcome, view: View, info: RoundInfo): void {
    if (outcome.kind !== 'refused') this.play(EFFECT_OF[outcome.kind]);
    if ('second' in outcome) {
      const truePair = outcome.kind === 'missed' ? truePairOf(outcome.first.face, info) : undefined;
      this.say(truePair ?? [outcome.second.face], info);
    } else if (outcome.kind === 'opened' || (info.faceUp && outcome.reason === 'same-card')) {
      const [face = ''] = openFaces(view);
      this.say(this.#givesAwayMate(face, info) ? [] : [face], info);
    }
  }

  /** Where its mate lies face up, a picture's name is the answer. In a lesson, so is a word that is a picture's name. */
  #givesAwayMate(face: string, info: RoundInfo): boolean {
    if (!info.faceUp || info.pairs.length === 0) return false;
    if (isPicture(faceIn(info, face))) return true;
    const mate = partnerOf(face, info);
    const [own, mates] = this.#utterancesFor([face, mate], info);
    return info.lesson !== undefined && isPicture(faceIn(info, mate)) && own?.text === mates?.text;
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
      if (cards && this.setting === 'words') this.#explain(cards);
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

  #utterancesFor(faces: readonly string[], cards: Cards): Utterance[] {
    const { language, words } = this.#screen;
    const voicing = { cards, sides: this.sidesOf(cards), language, words };
    return faces.flatMap((face) => utteranceFor(face, voicing) ?? []);
  }

  /** Each reason is told once in a run. */
  #explain(cards: Cards): void {
    const why = this.#whySilent(cards);
    if (!why || this.#told.has(why)) return;
    this.#told.add(why);
    this.#screen.tell(why);
  }

  /** Why some of these cards will not be said, on a machine that does make sound. */
  #whySilent(cards: Cards): string | undefined {
    const { language, words } = this.#screen;
    if (typeof this.#found === 'string') return undefined;
    if (this.trouble) return this.trouble;
    for (const utterance of this.#utterancesFor(
      cards.faces.map(({ text }) => text),
      cards,
    )) {
      const obstacle = this.#speaker?.obstacleTo(utterance);
      if (obstacle === 'noVoice') return words.sound.noVoice(languageName(utterance.language, language));
      if (obstacle === 'kanji') return words.sound.noKanji;
    }
    const sides = this.sidesOf(cards);
    return sidesWithWords(cards).some(([side]) => sides[side] === undefined)
      ? words.sound.noLanguage
      : undefined;
  }
}

const EFFECT_OF = { opened: 'flip', matched: 'match', missed: 'miss' } as const;

export const languageName = (code: string, inLanguage: string): string =>
  new Intl.DisplayNames([inLanguage], { type: 'language' }).of(code) ?? code;
