// The one way for the stored games to reach a screen. Reading them may take long, so a screen first shows a value
// without them.

export interface Later<T> {
  /** Gives the same value with what the stored games add to it. */
  later?(): Promise<T>;
}

/** For a dialogue, which can't change what it has said and so must wait. */
export async function completed<T extends Later<T>>(value: T): Promise<T> {
  return value.later ? value.later() : value;
}
