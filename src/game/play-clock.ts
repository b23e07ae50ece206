/** The time that has been spent at play, in milliseconds. It stands still while a game is covered. */
export class PlayClock {
  readonly date: () => Date;
  readonly #realNow: () => number;
  #stoppedFor = 0;
  #stoppedAt: number | undefined;

  constructor({ now, date }: { now(): number; date(): Date }) {
    this.#realNow = now;
    this.date = date;
  }

  now(): number {
    return this.timeAt(this.#realNow());
  }

  timeAt(realTime: number): number {
    return Math.min(realTime, this.#stoppedAt ?? realTime) - this.#stoppedFor;
  }

  setRunning(running: boolean): void {
    if (!running) this.#stoppedAt ??= this.#realNow();
    else if (this.#stoppedAt !== undefined) {
      this.#stoppedFor += this.#realNow() - this.#stoppedAt;
      this.#stoppedAt = undefined;
    }
  }
}
