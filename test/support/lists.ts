import { readContents } from '../../src/lists/formats/formats.ts';
import { readList } from '../../src/lists/read.ts';

/** Reads a file's content as the game would, with no folder round it. */
export async function reading(content, name = 'list.txt', answers = {}) {
  const file = { name, bytes: Buffer.from(content), isPicture: () => false, interruptibly: (work) => work() };
  return readList(await readContents(file), answers);
}

export const sidesIn = ({ pairs }) => pairs.map(({ front, back }) => `${front}|${back}`);
