export const EXIT = { done: 0, failed: 1, usage: 2, SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/** Ends the run from any depth. `main.ts` prints the message, if there is one, as a line on stderr. */
export class Stop extends Error {
  readonly exitCode: number;

  constructor(exitCode: number, message = '') {
    super(message);
    this.exitCode = exitCode;
  }
}

export class InputEnded extends Stop {
  constructor() {
    super(EXIT.failed, 'input ended before the game did');
  }
}

export const usageError = (message: string): Stop => new Stop(EXIT.usage, message);
export const failure = (message: string): Stop => new Stop(EXIT.failed, message);
