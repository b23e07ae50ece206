// Runs menus and questions as scenes, and hands the keys to the line editor while someone types.

import { isTooLong } from '../../game/answers.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { iconOf, type Menu, type Menus, type Question, remark } from '../menus.ts';
import type { Runtime } from './runtime.ts';
import { type MenuScene, menuScene, withSelected } from './screens/menu/scene.ts';
import { MENU_SCREEN } from './screens/menu/update.ts';
import type { Stage } from './screens/stage.ts';
import { runTyping } from './typing.ts';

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
    let scene = this.#withLineToMend(first);
    for (;;) {
      const { model, reply } =
        scene.typed === undefined
          ? await this.#runtime.run(MENU_SCREEN, { model: scene })
          : await runTyping(scene, this.#terminal, this.#runtime);
      this.hasGoneBack = reply?.kind === 'back';
      this.#lastChosen.set(keyOf(model.menu), reply?.kind === 'chosen' ? reply.name : undefined);
      if (reply?.kind === 'back') this.#refused = [];
      if (reply?.kind === 'back' || reply?.kind === 'chosen') return reply.value;
      scene = model;
      const { typing } = scene.menu;
      if (reply?.kind !== 'line' || !typing) continue;

      const answer = isTooLong(reply.text)
        ? { refusal: scene.theme.words.questions.lineTooLong }
        : typing.read(reply.text);
      if ('value' in answer) return answer.value;
      scene = this.#withLineToMend({ ...scene, refusal: answer.refusal }, reply.text);
    }
  }

  #withLineToMend(scene: MenuScene, refused = ''): MenuScene {
    const { typing } = scene.menu;
    if (!typing?.keepsRefused) return scene;
    if (refused.trim() && !isTooLong(refused)) this.#refused.push(refused);
    const typed = this.#terminal.hasKeysWaiting ? undefined : this.#refused.shift();
    return typed ? { ...scene, typed, refusal: refusalOf(typing, typed, scene) } : scene;
  }
}

const keyOf = ({ kind, title, typing }: Menu<unknown>): string =>
  JSON.stringify([kind, title, typing?.prompt]);

function refusalOf(question: Question<unknown>, text: string, { refusal }: MenuScene): string | undefined {
  const answer = question.read(text);
  return 'refusal' in answer ? answer.refusal : refusal;
}
