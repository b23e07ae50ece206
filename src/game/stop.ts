export type StopReason = 'quit' | 'input-ended' | 'failure' | 'usage' | 'SIGHUP' | 'SIGINT' | 'SIGTERM';

/** Ends the run from any depth. Its message, if it has one, becomes a line on stderr. */
export class Stop extends Error {
  readonly reason: StopReason;

  constructor(reason: StopReason, message = '') {
    super(message);
    this.reason = reason;
  }
}

export const inputEnded = (): Stop => new Stop('input-ended', 'input ended before the game did');
export const usageError = (message: string): Stop => new Stop('usage', message);
export const failure = (message: string): Stop => new Stop('failure', message);

export function isInputEnded(error: unknown): boolean {
  return error instanceof Stop && error.reason === 'input-ended';
}
