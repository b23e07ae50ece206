import { LettersDialogue } from './letters.ts';
import { SymbolsDialogue } from './symbols.ts';

export const DIALOGUES = { letters: LettersDialogue, symbols: SymbolsDialogue };
