// Sound on Linux and macOS: one program for each effect, and one for each thing that is said.

import { type ChildProcess, spawn } from 'node:child_process';
import type { Environment, Output, Silence, Utterance } from './output.ts';

type Command = readonly [program: string, ...args: string[]];

interface System {
  /** Each takes a file's path after it. The first that works is used. */
  readonly players: readonly Command[];
  readonly listVoices: Command;
  /** Pairs of a language, such as `pt` or `pt-br`, and a voice for it. The last for a language is used. */
  voicesIn(listing: string): [string, string][];
  /** It reads its text from stdin. */
  speaker(voice: string): Command;
}

export const LINUX: System = {
  // Without -N, aplay waits for a busy device.
  players: [['pw-play'], ['paplay'], ['aplay', '-q', '-N']],
  listVoices: ['espeak-ng', '--voices'],
  voicesIn(listing) {
    // A line names its language in its second column, and further ones in brackets.
    const found = [...listing.matchAll(/(?:^ *\d+ +|\()(([a-z]{2,3})[\w-]*) /gm)];
    const voices = found.flatMap(([, tag = '', language = '']): [string, string][] => [
      [language, language],
      [tag, tag],
    ]);
    // The usual voice for Mandarin reads its own pinyin as English.
    return listing.includes(' cmn-latn-pinyin ') ? [...voices, ['zh', 'cmn-latn-pinyin']] : voices;
  },
  // It reads stdin by itself. With --stdin, version 1.51 goes on to say whatever lies in its memory after the text.
  speaker: (voice) => ['espeak-ng', '-v', voice, '-b', '1'],
};

const USUAL_MAC_VOICES = ['Samantha', 'Mónica', 'Monica', 'Anna', 'Thomas'];
/** The jokes, and the robotic voices that recent Macs have for many languages. */
// biome-ignore format: several to a line
const ODD_MAC_VOICES = [
  'Albert', 'Bad News', 'Bahh', 'Bells', 'Boing', 'Bubbles', 'Cellos', 'Good News', 'Jester', 'Organ', 'Superstar',
  'Trinoids', 'Whisper', 'Wobble', 'Zarvox', 'Eddy', 'Flo', 'Grandma', 'Grandpa', 'Reed', 'Rocko', 'Sandy', 'Shelley',
];

/** Higher is better. A voice may be listed with more after its name, as `Samantha (English (US))` is. */
function rankOfMacVoice(voice: string): number {
  const name = voice.replace(/ *\(.*/, '');
  if (USUAL_MAC_VOICES.includes(name)) return 2;
  return ODD_MAC_VOICES.includes(name) ? 0 : 1;
}

export const MACOS: System = {
  players: [['afplay']],
  listVoices: ['say', '-v', '?'],
  voicesIn: (listing) =>
    [...listing.matchAll(/^(\S.*?) +([a-z]{2,3})[_-](\w+) +#/gm)]
      .flatMap(([, voice = '', language = '', region = '']) => {
        // A region's robot is worse than another region's person.
        const tags =
          rankOfMacVoice(voice) > 0 ? [language, `${language}-${region.toLowerCase()}`] : [language];
        return tags.map((tag): [string, string] => [tag, voice]);
      })
      .sort(([, a], [, b]) => rankOfMacVoice(a) - rankOfMacVoice(b)),
  speaker: (voice) => ['say', '-v', voice, '-f', '-'],
};

/** A program that takes longer than this over one sound has hung. */
const PATIENCE_MS = 15_000;
/** Enough for a sleeping device to wake. */
const PROBE_MS = 3000;

type Job = 'effect' | 'speech' | 'listing';

interface Run {
  readonly ending: 'done' | 'failed' | 'missing' | 'stopped';
  readonly output: string;
}

export class Programs implements Output {
  readonly #system: System;
  readonly #env: Environment;
  readonly #running = new Map<Job, ChildProcess>();
  #player: Command | undefined;
  #voices = new Map<string, string>();

  constructor(system: System, env: Environment) {
    this.#system = system;
    this.#env = env;
  }

  async open(silentWav: string): Promise<ReadonlySet<string> | Silence> {
    let silence: Silence = 'noProgram';
    for (const player of this.#system.players) {
      const { ending } = await this.#run('effect', [...player, silentWav], '', PROBE_MS);
      if (ending === 'stopped') return 'noDevice';
      if (ending === 'failed') silence = 'noDevice';
      if (ending !== 'done') continue;
      this.#player = player;
      const { output } = await this.#run('listing', this.#system.listVoices, '', PROBE_MS);
      this.#voices = new Map(this.#system.voicesIn(output));
      return new Set(this.#voices.keys());
    }
    return silence;
  }

  play(wav: string): void {
    if (this.#player) void this.#run('effect', [...this.#player, wav]);
  }

  async say(utterances: readonly Utterance[]): Promise<void> {
    this.#stop('speech');
    for (const { text, language } of utterances) {
      const voice = this.#voices.get(language);
      if (voice && (await this.#run('speech', this.#system.speaker(voice), `${text}\n`)).ending === 'stopped')
        return;
    }
  }

  stop(): void {
    for (const job of this.#running.keys()) this.#stop(job);
  }

  #stop(job: Job): void {
    this.#running.get(job)?.kill('SIGKILL');
    this.#running.delete(job);
  }

  /** Each job has one program at a time, so no mashing of keys can start a pile of them. */
  #run(job: Job, [program, ...args]: Command, input = '', timeout = PATIENCE_MS): Promise<Run> {
    this.#stop(job);
    return new Promise((resolve) => {
      let output = '';
      try {
        const stdout = job === 'listing' ? 'pipe' : 'ignore';
        const child = spawn(program, args, { env: this.#env, stdio: ['pipe', stdout, 'ignore'] });
        const timer = setTimeout(() => child.kill('SIGKILL'), timeout).unref();
        const end = (ending: Run['ending']): void => {
          clearTimeout(timer);
          resolve({ ending: this.#running.get(job) === child ? ending : 'stopped', output });
        };
        this.#running.set(job, child);
        child.on('error', () => end('missing')).on('close', (code) => end(code === 0 ? 'done' : 'failed'));
        child.stdout?.setEncoding('utf8').on('data', (text: string) => {
          output += text;
        });
        child.stdin?.on('error', () => {}).end(input);
      } catch {
        // The system has no memory or no process to spare.
        resolve({ ending: 'failed', output });
      }
    });
  }
}
