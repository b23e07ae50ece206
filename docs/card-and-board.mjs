import { GameBoard, MemoryCard } from 'memory-game';

const card = new MemoryCard(10);
console.log(card.getValue()); // 5
console.log(card.isFlipped()); // false
card.toggleFlipped();
console.log(card.displayCard()); // &

// Ids 0 and 1 are a pair, and so are 2 and 3. Without these cards, the board would shuffle its own.
const cards = [0, 2, 3, 1].map((id) => new MemoryCard(id));
const board = new GameBoard(2, 2, cards);
board.flipCard(1, 1);
console.log(board.isCardFlipped(1, 1)); // true
console.log(board.isMatch([1, 1], [2, 2])); // true
console.log(board.getBoard());
