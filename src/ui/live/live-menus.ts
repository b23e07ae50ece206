// Runs menus and questions as scenes, and hands the keys to the line editor while someone types.

import { isTooLong } from '../../game/answers.ts';
import type { Clock } from '../../terminal/host.ts';
import type { Terminal } from '../../terminal/terminal.ts';
import { type Arrival, standsAlone } from '../lone-enter.ts';
import type { Services } from '../menu-front-ends.ts';
import { type Menu, type Menus, type Question, remark, yesOrNo } from '../menus.ts';
import type { Runtime } from './runtime.ts';
import { type MenuReply, type MenuScene, menuScene, withSelectionOf } from './screens/menu/scene.ts';
import { MENU_SCREEN } from './screens/menu/update.ts';
import type { Stage } from './screens/stage.ts';
import { runTyping } from './typing.ts';

/** A refusal may come with the line that stays to be mended. */
type MenuAnswer = { value: unknown } | { refusal: string; typed?: string };

/** After this many lines, the next piece of an unmarked paste is waited for. */
const LONG_PASTE = { lines: 20, pauseMs: 30 };

const areEmpty = (lines: readonly string[]): boolean => lines.every((line) => line === '');

export class LiveMenus implements Menus {
  /** While there is one, menus lie over it. */
  backdrop: Stage | undefined;
  /** It is called as each menu takes the screen. */
  onOpen = (): void => {};
  #wasLeftByBack = false;
  /** By their ids, the menus as they stood when a choice was last taken in them. */
  readonly #asLeft = new Map<string, MenuScene>();
  readonly #terminal: Terminal;
  readonly #runtime: Runtime;
  readonly #clock: Clock;
  readonly #notices: Services['notices'];

  constructor(terminal: Terminal, runtime: Runtime, clock: Clock, notices: Services['notices']) {
    this.#clock = clock;
    this.#terminal = terminal;
    this.#runtime = runtime;
    this.#notices = notices;
  }

  confirm(title: string, remarks: readonly string[] = []): Promise<boolean | undefined> {
    const choices = yesOrNo(this.#runtime.window.theme.words);
    const panels = remarks.map((text) => remark(text));
    return this.choose({ kind: 'yes-or-no', title, choices, panels });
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
    const before = menu.id && this.#wasLeftByBack ? this.#asLeft.get(menu.id) : undefined;
    return (await this.#run(before ? withSelectionOf(before, scene) : scene)) as T | undefined;
  }

  async #run(first: MenuScene): Promise<unknown> {
    let scene = first;
    this.#endPaste(scene);
    for (;;) {
      const askedAt = this.#clock.now();
      const { model, reply } =
        scene.typed === undefined
          ? await this.#runtime.run(MENU_SCREEN, { model: scene })
          : await runTyping(scene, this.#terminal, this.#runtime);
      this.#wasLeftByBack = reply?.kind === 'back';
      const { id } = model.menu;
      if (id && reply?.kind === 'chosen') this.#asLeft.set(id, { ...model, selected: reply.place });
      else if (id) this.#asLeft.delete(id);
      scene = model;
      const answer = reply && (await this.#answerTo(scene, reply, askedAt));
      if (answer) this.#endPaste(scene);
      if (answer && 'value' in answer) return answer.value;
      if (answer) scene = { ...scene, ...answer };
    }
  }

  /** Undefined, if the menu just goes on. */
  async #answerTo(
    { menu: { typing }, theme, typed }: MenuScene,
    reply: MenuReply,
    askedAt: number,
  ): Promise<MenuAnswer | undefined> {
    if (reply.kind === 'back' || reply.kind === 'chosen') {
      if (typed) typing?.keepUnfinished?.(typed);
      return { value: reply.value };
    }
    if (!typing || reply.kind === 'typing') return undefined;
    const { text } = reply;
    if (reply.kind === 'paste') return { value: typing.readPaste?.(text, typed ?? '') };
    if (typing.readLines) {
      const lines = await this.#linesFrom(text, askedAt);
      if (lines === 'lone empty line') return typing.read('');
      return lines.some((line) => line.trim()) ? { value: typing.readLines(lines) } : undefined;
    }
    if (isTooLong(text)) return { refusal: theme.words.questions.lineTooLong };
    const answer = typing.read(text);
    return 'refusal' in answer && typing.keepsRefused && text.trim() ? { ...answer, typed: text } : answer;
  }

  /** This line and those that have come behind it. Taking many at once only saves time: each is read by itself. */
  async #linesFrom(first: string, askedAt: number): Promise<string[] | 'lone empty line'> {
    const terminal = this.#terminal;
    let lines = [first, ...terminal.takeLines()];
    const nextWithin = async (milliseconds: number): Promise<Arrival> => {
      if (!(await terminal.hasInputWithin(milliseconds))) return 'nothing';
      const more = terminal.takeLines();
      lines = lines.concat(more);
      return more.length > 0 && areEmpty(more) ? 'empty lines' : 'text';
    };
    const msSinceAsked = this.#clock.now() - askedAt;
    if (areEmpty(lines) && (await standsAlone(msSinceAsked, nextWithin))) return 'lone empty line';
    while (lines.length >= LONG_PASTE.lines) {
      const count = lines.length;
      await nextWithin(LONG_PASTE.pauseMs);
      if (lines.length === count) break;
    }
    return lines;
  }

  /** Deals with what is left of a paste whose first lines have answered other questions. */
  #endPaste({ menu: { typing }, theme }: MenuScene): void {
    if (typing?.letsPasteRunOn && !typing.readPaste) return;
    const rest = this.#terminal.takeBackPaste();
    if (typing?.readPaste && rest) this.#terminal.putBackPaste(rest);
    else if (rest.trim()) this.#notices.tell(theme.words.restOfPaste);
  }
}
