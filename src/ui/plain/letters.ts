import { type BoardView, type Outcome, type View, whichCard } from '../../core/view.ts';
import { nameAt, type RoundInfo } from '../../game/round-info.ts';
import { compact } from '../../text/collections.ts';
import { lettersGrid } from '../grids.ts';
import { refusalText, singlesText } from '../sentences.ts';
import { Dialogue } from './dialogue.ts';

export class LettersDialogue extends Dialogue {
  /** A turn is announced once, however many of its picks are refused. */
  #announced = false;

  override async start(info: RoundInfo, view: View, cheatSheet?: BoardView): Promise<undefined> {
    await super.start(info, view, cheatSheet);
    this.talk.say(info.resumed ? 'Resuming game' : 'Starting new game', this.grid(view));
  }

  async show(outcome: Outcome, view: View): Promise<undefined> {
    this.talk.say(...this.#linesFor(outcome, view));
    if ('second' in outcome) this.#announced = false;
  }

  #linesFor(outcome: Outcome, view: View): string[] {
    if (outcome.kind === 'refused') return [refusalText(outcome.reason, this.info.rules)];
    if (outcome.kind === 'opened') return [`Open ${outcome.first.face}`];

    const opened = `Open ${outcome.second.face}`;
    if (outcome.kind === 'missed') return [opened, 'Non-matching. No update', this.grid(view)];

    const singles = singlesText(view);
    return compact([
      opened,
      'Correct !!!!',
      `Updated number of correct pairs: ${view.scores[view.turn]}`,
      singles,
      this.grid(view),
      view.over && !singles && 'Game ends!',
    ]);
  }

  protected grid(board: BoardView): string {
    return lettersGrid(board);
  }

  protected introducePick(view: View): void {
    if (this.#announced) return;
    this.#announced = true;
    this.talk.say(
      '',
      `Player ${nameAt(this.info, view.turn)}, enter your guess`,
      `Current number of correct pairs: ${view.scores[view.turn]}`,
    );
  }

  protected cardPrompt(view: View): string {
    return `Enter ${whichCard(view)} card row and column, separated by space: `;
  }
}
