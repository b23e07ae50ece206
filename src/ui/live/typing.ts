// Hands the keys to the line editor while someone types on a menu's line.

import { inputEnded } from '../../game/stop.ts';
import { styled } from '../../terminal/diff.ts';
import { isCharacter } from '../../terminal/keys.ts';
import type { Terminal, TerminalEvent } from '../../terminal/terminal.ts';
import type { Line } from './blocks.ts';
import type { LineEditor } from './line-editor.ts';
import type { Runtime } from './runtime.ts';
import type { Step } from './screens/events.ts';
import { type MenuReply, type MenuScene, takesPasteWhole } from './screens/menu/scene.ts';
import { MENU_SCREEN } from './screens/menu/update.ts';
import { fieldOf } from './screens/menu/view.ts';

type MenuStep = Step<MenuScene, MenuReply>;

/** Runs the line editor until the line ends, or until the scene around it must be drawn again. */
export async function runTyping(before: MenuScene, terminal: Terminal, runtime: Runtime): Promise<MenuStep> {
  const scene = { ...before, ...runtime.window };
  const field = fieldOf(scene);
  const editor = await openEditor(scene, field.prompt);
  let isOnScreen = false;
  try {
    while (!editor.isDone) {
      const now = { ...scene, typed: editor.text };
      if (editor.text === '' && scene.typed) return { model: idle(scene) };
      if (fieldOf(now).lines !== field.lines || runtime.window.theme !== scene.theme) return { model: now };
      const event = terminal.take();
      if (event) {
        const step = await handle(event, now, editor, terminal, runtime);
        if (step) return step;
        continue;
      }
      if (!isOnScreen) {
        terminal.paint(MENU_SCREEN.view(scene));
        terminal.lend(field.top, field.lines);
      }
      if (field.top + field.lines > scene.size.height) terminal.forgetScreen();
      isOnScreen = true;
      terminal.write(editor.takeOutput());
      await terminal.wait();
    }
    return { model: idle(scene), reply: { kind: 'line', text: editor.text } };
  } finally {
    await editor.close();
  }
}

const idle = (scene: MenuScene): MenuScene => ({ ...scene, typed: undefined });

async function openEditor({ size, theme, typed = '' }: MenuScene, start: Line): Promise<LineEditor> {
  const { LineEditor } = await import('./line-editor.ts');
  const [prefix = '', , prompt = ''] = start.map((span) => styled([span], theme.level));
  return LineEditor.open(typed, { width: size.width, prefix, prompt, tabSign: theme.glyphs.tab });
}

/** Gives an event to the editor. If it ends the typing instead, the next step is returned. */
async function handle(
  event: TerminalEvent,
  scene: MenuScene,
  editor: LineEditor,
  terminal: Terminal,
  runtime: Runtime,
): Promise<MenuStep | undefined> {
  if (event.kind === 'end') throw inputEnded();
  if (event.kind === 'redraw') return { model: scene };
  if (event.kind === 'paste') {
    if (takesPasteWhole(scene, event.text)) return MENU_SCREEN.update(scene, event);
    terminal.typeOut(event);
    return undefined;
  }
  if (event.kind === 'click') return runtime.click(MENU_SCREEN, scene, event);
  if (event.altKey) {
    terminal.take();
    if (event.altKey === 'backspace') await editor.deleteWord();
    return undefined;
  }
  if (event.name === 'enter') runtime.noteEnter(event.at);
  // As in a shell, Ctrl-D ends the input only on an empty line. Otherwise it deletes the character at the cursor.
  if (event.name === 'ctrl-d' && editor.text === '') throw inputEnded();
  const tab = scene.menu.typing?.tab;
  if (event.name === 'escape' && scene.menu.typing?.keepUnfinished)
    return { model: scene, reply: { kind: 'back' } };
  if (event.name === 'escape') return { model: { ...idle(scene), refusal: undefined } };
  if (event.name === 'tab' && typeof tab === 'function' && !event.isPasted)
    return { model: { ...scene, typed: tab(editor.text) } };

  if (event.name === 'tab') await editor.insert(tab === 'is-text' ? '\t' : ' ');
  else if (isCharacter(event)) await editor.insert(event.sequence + terminal.takeCharacters());
  else await editor.press(event);
  return undefined;
}
