// Runs menus and questions as scenes, and hands the keys to the line editor while someone types.

import { isTooLong } from '../../game/answers.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import type { Services } from '../menu-front-ends.ts';
import { type Menu, type Menus, type Question, remark, yesOrNo } from '../menus.ts';
import type { Runtime } from './runtime.ts';
import { type MenuReply, type MenuScene, menuScene, withSelected } from './screens/menu/scene.ts';
import { MENU_SCREEN } from './screens/menu/update.ts';
import type { Stage } from './screens/stage.ts';
import { runTyping } from './typing.ts';

export class LiveMenus implements Menus {
  /** While there is one, menus lie over it. */
  backdrop: Stage | undefined;
  /** It is called as each menu takes the screen. */
  onOpen = (): void => {};
  /** Whether the players left the latest menu by going back. */
  hasGoneBack = false;
  /** For each menu, the name of the choice that was last taken in it. Going back to the menu selects that. */
  readonly #lastChosen = new Map<string, string | undefined>();
  readonly #terminal: Terminal;
  readonly #runtime: Runtime;
  readonly #notices: Services['notices'];

  constructor(terminal: Terminal, runtime: Runtime, notices: Services['notices']) {
    this.#terminal = terminal;
    this.#runtime = runtime;
    this.#notices = notices;
  }

  async confirm(title: string, remarks: readonly string[] = []): Promise<boolean> {
    const choices = yesOrNo(this.#runtime.window.theme.words);
    const panels = remarks.map((text) => remark(text));
    return (await this.choose({ kind: 'yes-or-no', title, choices, panels })) === true;
  }

  ask<T>(question: Question<T>): Promise<T | undefined> {
    const { suggestions = [], usualValue, panels } = question;
    return this.choose({
      title: '',
      choices: suggestions,
      initialValue: usualValue,
      startsOnLine: usualValue === undefined,
      panels,
      typing: question,
    });
  }

  async choose<T>(menu: Menu<T>): Promise<T | undefined> {
    this.onOpen();
    const scene = menuScene(menu, this.#runtime.window, this.backdrop);
    const left = this.hasGoneBack ? this.#lastChosen.get(keyOf(menu)) : undefined;
    return (await this.#run(withSelected(scene, left))) as T | undefined;
  }

  async #run(first: MenuScene): Promise<unknown> {
    let scene = first;
    this.#endPaste(scene);
    for (;;) {
      const { model, reply } =
        scene.typed === undefined
          ? await this.#runtime.run(MENU_SCREEN, { model: scene })
          : await runTyping(scene, this.#terminal, this.#runtime);
      this.hasGoneBack = reply?.kind === 'back';
      this.#lastChosen.set(keyOf(model.menu), reply?.kind === 'chosen' ? reply.name : undefined);
      scene = model;
      const answer = reply && answerTo(scene, reply);
      if (answer) this.#endPaste(scene);
      if (answer && 'value' in answer) return answer.value;
      if (answer) scene = { ...scene, ...answer };
    }
  }

  #endPaste({ menu: { typing }, theme }: MenuScene): void {
    if (typing?.letsPasteRunOn) return;
    const hadText = this.#terminal.dropPaste();
    if (hadText) this.#notices.tell(theme.words.restOfPaste);
  }
}

/** The menu's answer, or a refusal with the line that stays to be mended. Undefined, if the menu just goes on. */
function answerTo(
  { menu: { typing }, theme }: MenuScene,
  reply: MenuReply,
): { value: unknown } | { refusal: string; typed?: string } | undefined {
  if (reply.kind === 'back' || reply.kind === 'chosen') return { value: reply.value };
  if (!typing || !('text' in reply)) return undefined;
  const { text } = reply;
  if (reply.kind === 'paste') return { value: typing.readPaste?.(text) };
  if (isTooLong(text)) return { refusal: theme.words.questions.lineTooLong };
  const answer = typing.read(text);
  return 'refusal' in answer && typing.keepsRefused && text.trim() ? { ...answer, typed: text } : answer;
}

const keyOf = ({ kind, title, typing }: Menu<unknown>): string =>
  JSON.stringify([kind, title, typing?.prompt]);
