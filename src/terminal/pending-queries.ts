import type { Clock } from './host.ts';
import { QUERY, type TerminalReport } from './reports.ts';

/** A terminal that has not answered by then probably never will. */
const LONGEST_WAIT_MS = 1500;

/** Keeps track of the queries that a terminal still has to answer. */
export class PendingQueries {
  readonly #clock: Clock;
  #unanswered = 0;
  #lastHeardAt = 0;
  #reports: TerminalReport[] = [];
  #whenSettled: (() => void)[] = [];

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isOpen(): boolean {
    return this.#unanswered > 0;
  }

  /** Whether an answer is likely to come at any moment. */
  get isExpected(): boolean {
    return this.isOpen && this.#clock.now() < this.#lastHeardAt + LONGEST_WAIT_MS;
  }

  /** Returns what to write. */
  ask(): string {
    this.#unanswered++;
    this.#lastHeardAt = this.#clock.now();
    return QUERY;
  }

  /** Returns all the answers to a query, with its last one. */
  hear(report: TerminalReport): TerminalReport[] | undefined {
    if (!this.isOpen) return undefined;
    this.#reports.push(report);
    this.#lastHeardAt = this.#clock.now();
    if (report.about !== 'attributes') return undefined;
    if (--this.#unanswered === 0) this.abandon();
    return this.#reports.splice(0);
  }

  /** Calls back when no answer is on its way, so that none can land in the shell. That is usually at once. */
  afterAnswers(callback: () => void): void {
    if (!this.isExpected) {
      callback();
      return;
    }
    const cancel = this.#clock.after(this.#lastHeardAt + LONGEST_WAIT_MS - this.#clock.now(), () =>
      this.abandon(),
    );
    this.#whenSettled.push(cancel, callback);
  }

  abandon(): void {
    this.#lastHeardAt = -Infinity;
    for (const callback of this.#whenSettled.splice(0)) callback();
  }
}
