// What else goes when an author goes `without` a control.

/** The player's options, each with the control that it is no use without. */
export const CONTROL_OF_OPTION = {
  digitFirst: 'keypad',
  autoNotes: 'fill-notes',
  coloring: 'color',
  hideTimer: 'timer',
} as const;

/** What a player can turn on in the options sheet. */
export type Option = keyof typeof CONTROL_OF_OPTION;

const ALSO_NEEDS: Record<string, string[]> = {
  keypad: ['panel'],
  'fill-notes': ['notes'],
  'hint-apply': ['notes'],
  'type-in': ['panel', 'options', 'new-game'],
};

/** Whether a control is left in, and so is all that it needs. */
export const isOffered = (control: string, offers: (control: string) => boolean): boolean =>
  offers(control) && (ALSO_NEEDS[control] ?? []).every(offers);
