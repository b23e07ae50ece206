// Pictures are drawn in a process of their own. So no key waits while the library loads or a photo is decoded,
// and a file that crashes the decoder can't end the game.
import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Drawn, PictureOrder } from './subjects.ts';

/** More at once would only use more memory. */
const AT_ONCE = 2;
/** A picture that was being drawn in this many crashes is taken for their cause. */
const MOST_CRASHES = 2;
/** After this many starts in a row have come to nothing, pictures are given up. */
const MOST_FAILED_STARTS = 3;

interface Job {
  readonly order: PictureOrder;
  crashes: number;
  done(drawn: Drawn): void;
}

export class Painter {
  readonly #root: string;
  readonly #patience: number;
  readonly #waiting: Job[] = [];
  readonly #running = new Map<number, Job>();
  #state: 'stopped' | 'starting' | 'ready' = 'stopped';
  #child: ChildProcess | undefined;
  #watchdog: NodeJS.Timeout | undefined;
  #failedStarts = 0;
  #lastId = 0;

  /** `root` is the package's own folder. A process that owes an answer for `patience` milliseconds is started again. */
  constructor(root: string, patience = 15_000) {
    this.#root = root;
    this.#patience = patience;
  }

  draw(order: PictureOrder): Promise<Drawn> {
    return new Promise((done) => {
      this.#waiting.push({ order, crashes: 0, done });
      if (this.#state === 'stopped') void this.#start();
      else this.#sendNext();
    });
  }

  /** The latest order goes first, because the size that is wanted often changes while the process starts. */
  #sendNext(): void {
    while (this.#state === 'ready' && this.#running.size < AT_ONCE) {
      const job = this.#waiting.at(-1);
      // A picture that was in a crash is drawn alone, so that another crash can only be its own.
      const isSuspect = [job, ...this.#running.values()].some((each) => each?.crashes);
      if (!job || (isSuspect && this.#running.size > 0)) return;
      if (this.#running.size === 0) this.#expectAnswer(true);
      this.#waiting.pop();
      this.#lastId++;
      this.#running.set(this.#lastId, job);
      this.#child?.send({ id: this.#lastId, order: job.order }, () => {});
    }
  }

  #expectAnswer(isOwed: boolean): void {
    clearTimeout(this.#watchdog);
    if (isOwed) this.#watchdog = setTimeout(() => this.#child?.kill('SIGKILL'), this.#patience).unref();
  }

  /** Windows gives a crash an exit code and no signal, so every end of the process is treated alike. */
  #restart(): void {
    if (this.#state === 'starting') this.#failedStarts++;
    this.#state = 'stopped';
    this.#child = undefined;
    this.#expectAnswer(false);
    for (const job of this.#running.values()) {
      if (++job.crashes < MOST_CRASHES) this.#waiting.unshift(job);
      else job.done('unreadable');
    }
    this.#running.clear();
    if (this.#failedStarts >= MOST_FAILED_STARTS)
      for (const job of this.#waiting.splice(0)) job.done('no-library');
    if (this.#waiting.length > 0) void this.#start();
  }

  async #start(): Promise<void> {
    this.#state = 'starting';
    // Starting a process takes a moment, which should come after the first frame.
    await new Promise(setImmediate);
    const { fork } = await import('node:child_process');
    try {
      this.#listenTo(
        fork(join(this.#root, 'dist/painter.cjs'), {
          cwd: this.#root,
          execArgv: [],
          serialization: 'advanced',
          stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
        }),
      );
    } catch {
      this.#restart();
    }
  }

  #listenTo(child: ChildProcess): void {
    this.#child = child;
    this.#expectAnswer(true);
    child.on('message', (message: 'ready' | { id: number; drawn: Drawn }) => {
      if (this.#child !== child) return;
      if (message !== 'ready') {
        this.#running.get(message.id)?.done(message.drawn);
        this.#running.delete(message.id);
      }
      this.#state = 'ready';
      this.#failedStarts = 0;
      this.#expectAnswer(this.#running.size > 0);
      this.#sendNext();
    });
    for (const end of ['error', 'exit']) child.on(end, () => this.#child === child && this.#restart());
    // It must not keep the game alive, and it ends when the game does.
    child.unref();
    child.channel?.unref();
  }
}
