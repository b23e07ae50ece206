// The one door to sound. It chooses the system's programs, and keeps the effects' files while the game runs.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { EFFECTS, type Effect, silentWav, wavOf } from './effects.ts';
import { type Environment, type Output, type Silence, type Utterance, withoutRegion } from './output.ts';
import { PowerShell } from './powershell.ts';
import { LINUX, MACOS, Programs } from './programs.ts';

export class Speaker {
  /** The languages that have a voice, or else why there is no sound. */
  readonly ready: Promise<ReadonlySet<string> | Silence>;
  readonly #output: Output;
  readonly #usesEspeak: boolean;
  #folder: string | undefined;
  /** Unset until sound is known to work, and again after `close`. */
  #voices: ReadonlySet<string> | undefined;

  constructor(platform: string, env: Environment) {
    this.#output =
      platform === 'win32' ? new PowerShell(env) : new Programs(platform === 'darwin' ? MACOS : LINUX, env);
    this.#usesEspeak = platform !== 'win32' && platform !== 'darwin';
    // Over ssh, the sound would come from the far machine.
    this.ready =
      env.SSH_CONNECTION || env.SSH_TTY
        ? Promise.resolve('remote')
        : this.#open().catch(() => 'noDevice' as const);
  }

  play(effect: Effect): void {
    if (this.#voices) this.#output.play(this.#fileOf(effect));
  }

  /** What keeps this from being said. Outside Chinese, espeak-ng would say each kanji as "Chinese letter". */
  obstacleTo({ text, language }: Utterance): 'noVoice' | 'kanji' | undefined {
    if (!this.#voices?.has(this.#voiceFor(language))) return 'noVoice';
    const isMisread =
      this.#usesEspeak && !['zh', 'yue'].includes(withoutRegion(language)) && /\p{Script=Han}/u.test(text);
    return isMisread ? 'kanji' : undefined;
  }

  /** With nothing that can be said, it only cuts off what was being said. */
  say(utterances: readonly Utterance[]): void {
    if (!this.#voices) return;
    // Voices take commands between double brackets, and espeak-ng also after a control character.
    const plain = ({ text, language }: Utterance): Utterance => ({
      language: this.#voiceFor(language),
      text: text.replace(/[[\]\p{Cc}]/gu, ' '),
    });
    this.#output.say(utterances.filter((utterance) => !this.obstacleTo(utterance)).map(plain));
  }

  close(): void {
    this.#voices = undefined;
    this.#output.stop();
    try {
      if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
    } catch {
      // Windows may hold a file a moment longer, and then its own cleaning takes the folder.
    }
    this.#folder = undefined;
  }

  async #open(): Promise<ReadonlySet<string> | Silence> {
    this.#folder = mkdtempSync(join(tmpdir(), 'memory-game-sounds-'));
    for (const effect of EFFECTS) writeFileSync(this.#fileOf(effect), wavOf(effect));
    writeFileSync(this.#fileOf('silence'), silentWav());
    const found = await this.#output.open(this.#fileOf('silence'));
    if (this.#folder && typeof found !== 'string') this.#voices = found;
    return found;
  }

  /** A region without a voice of its own gets its language's. */
  #voiceFor(language: string): string {
    return this.#voices?.has(language.toLowerCase()) ? language.toLowerCase() : withoutRegion(language);
  }

  #fileOf(name: string): string {
    return join(this.#folder ?? '', `${name}.wav`);
  }
}
