import { type BoardView, type Outcome, type View, whichCard } from '../../core/view.ts';
import { nameAt, type RoundInfo } from '../../game/round-info.ts';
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
    if (outcome.kind === 'refused') return this.talk.say(refusalText(outcome.reason, this.info.rules));
    if (outcome.kind === 'opened') return this.talk.say(`Open ${outcome.first.face}`);

    this.#announced = false;
    this.talk.say(`Open ${outcome.second.face}`);
    if (outcome.kind === 'missed') return this.talk.say('Non-matching. No update', this.grid(view));

    this.talk.say('Correct !!!!', `Updated number of correct pairs: ${view.scores[view.turn]}`);
    const singles = singlesText(view);
    if (singles) this.talk.say(singles);
    this.talk.say(this.grid(view));
    if (view.over && !singles) this.talk.say('Game ends!');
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
