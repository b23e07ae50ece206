// Which of some pages is shown. The window decides how many there are, so only the turns are counted.

export interface Pager {
  readonly turns: number;
}

export const FIRST_PAGE: Pager = { turns: 0 };

export const turned = ({ turns }: Pager, step = 1): Pager => ({ turns: turns + step });

/** The pages go round, both ways. */
export function pageOf<T>(pages: readonly T[], { turns }: Pager): T | undefined {
  return pages.at(turns % pages.length);
}

export const isOnLastPage = (pages: readonly unknown[], pager: Pager): boolean =>
  pageOf(pages, pager) === pages.at(-1);
