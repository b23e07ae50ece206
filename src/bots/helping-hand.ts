import { openFlip } from '../core/view.ts';
import { type Knowledge, knownCards, scoringCard } from './knowledge.ts';

/**
 * The card to point out to a mover who is not in the lead: one of a pair that has been shown, or the mate
 * of the open card. Alone, a player leads nobody.
 */
export function cardToPointAt(knowledge: Knowledge): number | undefined {
  const { view, history } = knowledge;
  const rivals = view.scores.filter((_, seat) => seat !== view.turn);
  if (rivals.length > 0 && (view.scores[view.turn] ?? 0) > Math.max(...rivals)) return undefined;
  return scoringCard(knownCards(knowledge), openFlip(history))?.cell;
}
