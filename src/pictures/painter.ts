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
  #process: Promise<ChildProcess> | undefined;
  #lastId = 0;

  /** `root` is the package's own folder. */
  constructor(root: string) {
    this.#root = root;
  }

  draw(order: PictureOrder): Promise<Drawn> {
    return new Promise((done) => {
      this.#waiting.push({ order, done });
      this.#sendNext();
    });
  }

  #sendNext(): void {
    // The latest order comes first, because an earlier one may be for a size that is no longer wanted.
    const job = this.#running.size < AT_ONCE ? this.#waiting.pop() : undefined;
    if (!job) return;
    const id = ++this.#lastId;
    this.#running.set(id, job);
    this.#process ??= this.#start();
    this.#process
      .then((child) => child.send({ id, order: job.order }, () => {}))
      .catch(() => this.#finish(id, 'no-library'));
  }

  #finish(id: number, drawn: Drawn): void {
    this.#running.get(id)?.done(drawn);
    this.#running.delete(id);
    this.#sendNext();
  }

  async #start(): Promise<ChildProcess> {
    // Starting a process takes a moment, which should come after the first frame.
    await new Promise(setImmediate);
    const { fork } = await import('node:child_process');
    const child = fork(join(this.#root, 'dist/painter.cjs'), {
      cwd: this.#root,
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const failAll = (drawn: Drawn): void => {
      this.#process = undefined;
      for (const id of [...this.#running.keys()]) this.#finish(id, drawn);
    };
    child.on('message', ({ id, drawn }: { id: number; drawn: Drawn }) => this.#finish(id, drawn));
    child.on('error', () => failAll('no-library'));
    child.on('exit', (code) => failAll(code === null ? 'unreadable' : 'no-library'));
    // It must not keep the game alive, and it ends when the game does.
    child.unref();
    child.channel?.unref();
    return child;
  }
}
