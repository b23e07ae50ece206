// The occasions on which a list or a folder is opened, and what each of them allows.

export interface Opening {
  /** When the full screen shows how it is read. */
  readonly review: 'always' | 'if-unsure' | 'never';
  /** Whether an open question is asked by ear too. Otherwise it is a refusal that names the option to add. */
  readonly asksByEar: boolean;
  /** Whether doubts, and what was left out, go unsaid. */
  readonly isQuiet: boolean;
  /** Whether the answers that were last given for the file come before those in its label. */
  readonly prefersRemembered: boolean;
}

export const FROM_COMMAND: Opening = {
  review: 'if-unsure',
  asksByEar: false,
  isQuiet: false,
  prefersRemembered: true,
};
export const FROM_MENU: Opening = { ...FROM_COMMAND, asksByEar: true };
export const FOR_REVIEW: Opening = { ...FROM_MENU, review: 'always' };
/** For a deck that is being played, and may have been edited since. */
export const AS_BEFORE: Opening = {
  review: 'never',
  asksByEar: false,
  isQuiet: true,
  prefersRemembered: false,
};
