import type { View } from '../../core/view.ts';
import type { Result, Seating } from '../../play.ts';
import type { Controls } from './controls.ts';

export interface News {
  readonly text: string;
  readonly tone?: 'good' | 'bad';
}

/** All that a frame is drawn from. */
export interface Scene extends Controls {
  readonly seating: Seating;
  readonly view: View;
  readonly phase: 'cheat-sheet' | 'pick' | 'bot' | 'miss' | 'end';
  /** What just happened. It never names a face, so it can outlast a miss. */
  readonly news: News;
  /** The cells of the pair that was matched just now. */
  readonly fresh: readonly number[];
  readonly overlay?: 'help' | 'quit';
  readonly result?: Result;
  /** An end screen that is too full has a second page. */
  readonly secondPage?: boolean;
}
