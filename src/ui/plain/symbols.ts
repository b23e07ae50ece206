import { type BoardView, type Outcome, type View, withCardsUp } from '../../core/view.ts';
import { areAllBots } from '../../game/players.ts';
import { nameAt } from '../../game/round-info.ts';
import { abilitiesOf } from '../../terminal/abilities.ts';
import type { Host } from '../../terminal/host.ts';
import { symbolsGrid } from '../grids.ts';
import { refusalText } from '../sentences.ts';
import { Dialogue } from './dialogue.ts';

export class SymbolsDialogue extends Dialogue {
  constructor(host: Host, withReview: boolean) {
    super(host, withReview, 'Welcome to Memory');
  }

  async show(outcome: Outcome, view: View): Promise<undefined> {
    const next = nameAt(this.info, view.turn);
    switch (outcome.kind) {
      case 'refused':
        this.talk.say(refusalText(outcome.reason, this.info.rules));
        return;
      case 'opened':
        // The board above the next prompt shows the card.
        return;
      case 'matched': {
        const prompt = view.over ? 'Hit Enter to Continue' : `${next} hit Enter to go again.`;
        return this.#pause(view, 'You got a match!', prompt);
      }
      case 'missed':
        return this.#pause(
          withCardsUp(view, outcome.first, outcome.second),
          'No Match',
          `Hit Enter for ${next}`,
        );
    }
  }

  protected grid(board: BoardView): string {
    return symbolsGrid(board, this.info, abilitiesOf(this.host).emoji);
  }

  protected introducePick(view: View): void {
    this.#printScoresAndBoard(view);
  }

  protected cardPrompt(view: View): string {
    return `${nameAt(this.info, view.turn)} choose a card to flip (x, y): `;
  }

  async #pause(view: View, message: string, prompt: string): Promise<undefined> {
    this.#printScoresAndBoard(view);
    this.talk.say(message);
    if (!areAllBots(this.info.players)) await this.askOrQuit(prompt);
  }

  #printScoresAndBoard(view: View): void {
    const scores = view.scores.map((score, seat) => `${nameAt(this.info, seat)}: ${score}`);
    this.talk.say('', ...scores, '', this.grid(view));
  }
}
