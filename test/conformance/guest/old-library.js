// What Prototype.js does to the built-in objects of a page that has it.
Array.from = (items) => Array.prototype.slice.call(items);
delete Array.prototype.entries;
// Version 1.6 only.
Array.prototype.toJSON = function () {
  return `[${this.map((item) => JSON.stringify(item)).join(', ')}]`;
};
