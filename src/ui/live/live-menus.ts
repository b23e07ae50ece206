// Runs menus and questions as scenes, and hands the keys to the line editor while someone types.

import { isTooLong } from '../../game/answers.ts';
import { inputEnded } from '../../game/stop.ts';
import { styled } from '../../terminal/diff.ts';
import { isCharacter } from '../../terminal/keys.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { iconOf, type Menu, type Menus, type Question, remark } from '../menus.ts';
import type { Runtime } from './runtime.ts';
import type { Step } from './screens/events.ts';
import { type MenuReply, type MenuScene, menuScene, withSelected } from './screens/menu/scene.ts';
import { MENU_SCREEN } from './screens/menu/update.ts';
import { fieldOf } from './screens/menu/view.ts';
import type { Stage } from './screens/stage.ts';

export class LiveMenus implements Menus {
  /** While there is one, menus lie over it. */
  backdrop: Stage | undefined;
  /** Whether the players left the latest menu by going back. */
  hasGoneBack = false;
  /** For each menu, the name of the choice that was last taken in it. Going back to the menu selects that. */
  readonly #lastChosen = new Map<string, string | undefined>();
  readonly #terminal: Terminal;
  readonly #runtime: Runtime;
  /** Refused lines that are waiting to be mended. A paste may leave several. */
  #refused: string[] = [];

  constructor(terminal: Terminal, runtime: Runtime) {
    this.#terminal = terminal;
    this.#runtime = runtime;
  }

  async confirm(title: string, remarks: readonly string[] = []): Promise<boolean> {
    const { yes, no } = this.#runtime.window.theme.words;
    const choices = [
      { value: false, name: no, icon: iconOf('❌') },
      { value: true, name: yes, icon: iconOf('✅') },
    ];
    const panels = remarks.map((text) => remark(text));
    return (await this.choose({ kind: 'yes-or-no', title, choices, panels })) === true;
  }

  ask<T>(question: Question<T>): Promise<T | undefined> {
    const choices = (question.suggestions ?? []).flatMap((choice) => {
      const answer = question.read(choice.value);
      return 'value' in answer ? { ...choice, value: answer.value } : [];
    });
    return this.choose({ title: '', choices, startsOnLine: true, panels: question.panels, typing: question });
  }

  async choose<T>(menu: Menu<T>): Promise<T | undefined> {
    const scene = menuScene(menu, this.#runtime.window, this.backdrop);
    const left = this.hasGoneBack ? this.#lastChosen.get(keyOf(menu)) : undefined;
    return (await this.#run(withSelected(scene, left))) as T | undefined;
  }

  async #run(first: MenuScene): Promise<unknown> {
    for (let scene = first; ; ) {
      const { typing } = scene.menu;
      const mend = typing?.keepsRefused && !this.#terminal.hasKeysWaiting ? this.#refused.shift() : undefined;
      if (typing && mend) scene = { ...scene, typed: mend, refusal: refusalOf(typing, mend, scene) };
      const { model, reply } =
        scene.typed === undefined
          ? await this.#runtime.run(MENU_SCREEN, { model: scene })
          : await this.#type(scene);
      scene = model;
      this.hasGoneBack = reply?.kind === 'back';
      this.#lastChosen.set(keyOf(scene.menu), reply?.kind === 'chosen' ? reply.name : undefined);
      if (reply?.kind === 'back') this.#refused = [];
      if (reply?.kind === 'back' || reply?.kind === 'chosen') return reply.value;
      if (reply?.kind !== 'line' || !typing) continue;

      const refusal = isTooLong(reply.text)
        ? { refusal: scene.theme.words.questions.lineTooLong }
        : undefined;
      const answer = refusal ?? typing.read(reply.text);
      if ('value' in answer) return answer.value;
      if (typing.keepsRefused && !refusal && reply.text.trim()) this.#refused.push(reply.text);
      scene = { ...scene, refusal: answer.refusal };
    }
  }

  /** Runs the line editor until the line ends, or until the scene around it must be drawn again. */
  async #type(before: MenuScene): Promise<Step<MenuScene, MenuReply>> {
    const terminal = this.#terminal;
    const { LineEditor } = await import('./line-editor.ts');
    const scene = { ...before, ...this.#runtime.window };
    const { size, theme, typed = '', menu } = scene;
    const field = fieldOf(scene);
    const [prefix = '', , prompt = ''] = field.prompt.map((span) => styled([span], theme.level));
    const editor = await LineEditor.open(typed, {
      width: size.width,
      prefix,
      prompt,
      tabSign: theme.glyphs.tab,
    });
    const idle = { ...scene, typed: undefined };
    const tab = menu.typing?.tab;
    let isOnScreen = false;
    try {
      while (!editor.isDone) {
        const now = { ...scene, typed: editor.text };
        if (editor.text === '' && typed !== '') return { model: idle };
        if (fieldOf(now).lines !== field.lines || this.#runtime.window.theme !== theme) return { model: now };
        const event = terminal.take();
        if (!event) {
          if (!isOnScreen) {
            terminal.paint(MENU_SCREEN.view(scene));
            terminal.lend(field.top, field.lines);
          }
          if (field.top + field.lines > size.height) terminal.forgetScreen();
          isOnScreen = true;
          terminal.write(editor.takeOutput());
          await terminal.wait();
        } else if (event.kind === 'end') throw inputEnded();
        else if (event.kind === 'redraw') return { model: now };
        else if (event.kind === 'click') {
          const isOnNothing = MENU_SCREEN.view(scene).targetAt(event.x, event.y) === undefined;
          if (isOnNothing) continue;
          terminal.putBack(event);
          return { model: idle };
        } else if (event.name === 'escape') return { model: { ...idle, refusal: undefined } };
        else if (event.name === 'tab' && typeof tab === 'function')
          return { model: { ...now, typed: tab(editor.text) } };
        else if (event.name === 'tab') await editor.insert(tab ? '\t' : ' ');
        else if (isCharacter(event)) await editor.insert(event.sequence + terminal.takeCharacters());
        else {
          if (event.name === 'enter') this.#runtime.noteEnter(event.at);
          await editor.press(event.sequence);
        }
      }
      return { model: idle, reply: { kind: 'line', text: editor.text } };
    } finally {
      await editor.close();
    }
  }
}

const keyOf = ({ kind, title, typing }: Menu<unknown>): string =>
  JSON.stringify([kind, title, typing?.prompt]);

function refusalOf(question: Question<unknown>, text: string, { refusal }: MenuScene): string | undefined {
  const answer = question.read(text);
  return 'refusal' in answer ? answer.refusal : refusal;
}
