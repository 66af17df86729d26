// Makes a page more like one in Safari 16.4 or Chrome 111, by taking away what came later.
const { replaceSync } = CSSStyleSheet.prototype;
CSSStyleSheet.prototype.replaceSync = function (text) {
  replaceSync.call(this, text.replaceAll('light-dark(', 'unknown-function('));
};

const setMethods =
  'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom';
const iteratorHelpers = 'map filter take drop flatMap reduce toArray forEach some every find';

for (const [owner, names] of [
  [Object, 'groupBy'],
  [Map, 'groupBy'],
  [Array, 'fromAsync'],
  [Promise, 'withResolvers try'],
  [RegExp, 'escape'],
  [URL, 'canParse parse'],
  [AbortSignal, 'any'],
  [Intl, 'DurationFormat'],
  [String.prototype, 'isWellFormed toWellFormed'],
  [Uint8Array, 'fromBase64'],
  [Uint8Array.prototype, 'toBase64'],
  [Set.prototype, setMethods],
  [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), iteratorHelpers],
  [HTMLElement.prototype, 'showPopover'],
  [window, 'Iterator requestIdleCallback scheduler Temporal'],
]) {
  for (const name of names.split(' ')) delete owner[name];
}
