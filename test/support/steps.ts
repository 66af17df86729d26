/** One turn of a short game: its move, the controls and keys that make it, and what follows. */
export const step = (move, controls, keys, says, events = []) => ({
  move,
  controls,
  keys,
  says,
  events,
});

export const repeat = (count, step) => Array(count).fill(step);

export const times = (count, look) => Array.from({ length: count }, look).join(' ');
