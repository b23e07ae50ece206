// Pictures are drawn in a process of their own. So no key waits while the library loads or a photo is decoded,
// and a file that crashes the decoder can't end the game.
import type { ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import type { Drawn, PictureOrder } from './subjects.ts';

/** More at once would only use more memory. */
const AT_ONCE = 2;

interface Job {
  readonly order: PictureOrder;
  done(drawn: Drawn): void;
}

export class Painter {
  readonly #root: string;
  readonly #waiting: Job[] = [];
  readonly #running = new Map<number, Job>();
  #process: ChildProcess | 'starting' | undefined;
  #lastId = 0;

  /** `root` is the package's own folder. */
  constructor(root: string) {
    this.#root = root;
  }

  draw(order: PictureOrder): Promise<Drawn> {
    return new Promise((done) => {
      this.#waiting.push({ order, done });
      if (this.#process) this.#sendNext();
      else this.#start().catch(() => this.#fail('no-library'));
    });
  }

  /** The latest order goes first, and none goes early, because the size that is wanted often changes during the start. */
  #sendNext(): void {
    while (typeof this.#process === 'object' && this.#running.size < AT_ONCE) {
      const job = this.#waiting.pop();
      if (!job) return;
      this.#running.set(++this.#lastId, job);
      this.#process.send({ id: this.#lastId, order: job.order }, () => {});
    }
  }

  /** A crash costs only the pictures that were being drawn. A process that never got ready can draw none. */
  #fail(drawn: Drawn): void {
    const wasReady = typeof this.#process === 'object';
    this.#process = undefined;
    for (const job of wasReady ? this.#running.values() : this.#waiting.splice(0))
      job.done(wasReady ? drawn : 'no-library');
    this.#running.clear();
    if (this.#waiting.length > 0) this.#start().catch(() => this.#fail('no-library'));
  }

  async #start(): Promise<void> {
    this.#process = 'starting';
    // Starting a process takes a moment, which should come after the first frame.
    await new Promise(setImmediate);
    const { fork } = await import('node:child_process');
    const child = fork(join(this.#root, 'dist/painter.cjs'), {
      cwd: this.#root,
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    child.on('message', (message: 'ready' | { id: number; drawn: Drawn }) => {
      if (message === 'ready') this.#process = child;
      else {
        this.#running.get(message.id)?.done(message.drawn);
        this.#running.delete(message.id);
      }
      this.#sendNext();
    });
    child.on('error', () => this.#fail('no-library'));
    child.on('exit', (code) => this.#fail(code === null ? 'unreadable' : 'no-library'));
    // It must not keep the game alive, and it ends when the game does.
    child.unref();
    child.channel?.unref();
  }
}
