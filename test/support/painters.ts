// Painters that end with their test. Windows can't delete a folder in which a process still runs.

import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { Painter } from '../../src/pictures/painter.ts';

const isRunning = (child) => child.pid && child.exitCode === null && child.signalCode === null;

async function end(child) {
  child.ref();
  child.kill();
  await once(child, 'exit');
}

/** Call it after making `root`, since the clean-ups of a test run in reverse order. */
export function freshPainter(root, patience) {
  const children = [];
  const keep = ({ process: child }) => children.push(child);
  subscribe('child_process', keep);
  onTestFinished(async () => {
    unsubscribe('child_process', keep);
    await Promise.all(children.filter(isRunning).map(end));
  });
  return new Painter(root, patience);
}
