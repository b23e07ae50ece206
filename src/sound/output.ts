// What each system's way of making sound has in common.

export interface Utterance {
  readonly text: string;
  /** Such as `es`. */
  readonly language: string;
}

/** Why there is no sound at all. */
export type Silence = 'remote' | 'noProgram' | 'noDevice';

export type Environment = Readonly<Record<string, string | undefined>>;

/** No method waits for a sound, and none throws. */
export interface Output {
  /** Finds out what can be heard: the languages that have a voice, or else why there is no sound. */
  open(silentWav: string): Promise<ReadonlySet<string> | Silence>;
  /** Cuts off the effect before it. */
  play(wav: string): void;
  /** Says these one after another, and cuts off what was being said. */
  say(utterances: readonly Utterance[]): void;
  /** Ends every sound and every program. */
  stop(): void;
}

export const withoutRegion = (language: string): string => language.replace(/-.*/, '');
