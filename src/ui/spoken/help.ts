// What `help` says at a question that is not about a card on a board.

import type { HelpTopic } from '../menus.ts';

const ABOUT: Record<HelpTopic, readonly string[]> = {
  game: ['In Memory you turn up two cards, and keep them if they match.'],
  lesson: [
    'In a lesson you hear one side of a pair, and choose the other. A pair that you miss comes back.',
    'Type the answer, or its number if it has one. Type again to hear the question again.',
  ],
  editor: [
    'Here you make a list. Type a pair as one side, an equals sign and the other side. Each is saved at once.',
    'In place of a pair, type menu to hear the pairs and change one, type back to leave, or press Enter to play.',
  ],
};

export function helpSentences(topic: HelpTopic = 'game'): string[] {
  return [...ABOUT[topic], 'Type your answer to the next question and press Enter, or type quit to stop.'];
}
