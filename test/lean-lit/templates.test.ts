// Lean Lit must draw what Lit draws, and keep the same nodes from one drawing to the next.
import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import * as lit from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import * as leanDirectives from '../../src/lean-lit/directives.js';
import * as lean from '../../src/lean-lit/index.js';
import { renderInto } from '../../src/lean-lit/render.js';

const LIBRARIES = [
  { ...lit, guard, keyed, live, into: (box, host) => (value) => lit.render(value, box, { host }) },
  { ...lean, ...leanDirectives, into: renderInto },
];

/** Each takes a library, an attribute's value and two children. */
const SHAPES = [
  ({ html }, a, b) => html`<p title=${a}>${b}</p>`,
  ({ html }, a, b, c) => html`<p class="x ${a} y ${a}" ?hidden=${a}>${b}${c} = z</p>`,
  ({ html }, a, b, c) => html`${b}<i id="i" .slot=${a}></i> n=${c}`,
  ({ html }, a, b) => html`<!-- a comment --><br data-a="${a}" />${b}`,
  ({ html, svg }, a) =>
    html`<svg viewBox="0 0 1 1">${svg`<g id=${a}/><g pathLength=${a} />`}</svg>`,
  ({ keyed }, a, b) => keyed(a, b),
  ({ guard }, a, b) => guard([a], () => b),
  ({ html, live }, a) => html`<input title=${live(a)} ?disabled=${live(a)} />`,
  (_, a, b, c) => [b, c].slice(a ? 0 : 1),
  (_, __, b, c) => new Set([c, b, 'last']),
];

const primitive = fc.constantFrom(
  '',
  'a',
  '<b>&amp;',
  0,
  1,
  true,
  false,
  null,
  undefined,
  lit.nothing,
);
const { picture } = fc.letrec((tie) => ({
  picture: fc.oneof(
    { maxDepth: 3 },
    primitive,
    fc.tuple(fc.nat(SHAPES.length - 1), primitive, tie('picture'), tie('picture')),
  ),
}));

function build(library, picture) {
  if (!Array.isArray(picture)) return picture;
  const [shape, value, ...children] = picture;
  // The list keeps one directive from being the direct value of another, as in our elements.
  return [SHAPES[shape](library, value, ...children.map((child) => build(library, child)))];
}

/** The elements and text of a node, each element with the drawing in which it was first seen. */
function outline(node, drawing) {
  return [...node.childNodes].flatMap((child) => {
    if (child instanceof Comment) return [];
    if (child instanceof Text) return child.data;
    const attributes = [...child.attributes].map(({ name, value }) => `${name}=${value}`).sort();
    const { namespaceURI, localName } = child;
    child.since ??= drawing;
    return [[namespaceURI, localName, child.since, attributes, outline(child, drawing)]];
  });
}

function inBoth(act) {
  const [expected, actual] = LIBRARIES.map((library) => {
    const box = document.createElement('div');
    return act(library, library.into(box, 'the host'), box);
  });
  expect(actual).to.deep.equal(expected);
  return actual;
}

describe('Lean Lit’s templates', () => {
  it('draw any run of pictures as Lit does', () => {
    const agrees = (pictures) =>
      void inBoth((library, show, box) =>
        pictures.map((picture, i) => (show(build(library, picture)), outline(box, i))),
      );
    fc.assert(fc.property(fc.array(picture, { maxLength: 6 }), agrees), { seed: 1, numRuns: 500 });
  });

  it('call the latest listener, on the host, and none once it is taken away', () => {
    const heard = inBoth(({ html, nothing }, show, box) => {
      const heard = [];
      const listener = (name) =>
        function () {
          heard.push([name, this]);
        };
      const object = { handleEvent: () => heard.push('object') };
      for (const onClick of [undefined, listener(1), listener(2), nothing, object]) {
        show(html`<button @click=${onClick}></button>`);
        box.firstElementChild.click();
      }
      return heard;
    });
    expect(heard).to.deep.equal([[1, 'the host'], [2, 'the host'], 'object']);
  });

  it('take a listener’s options', () => {
    const isAllowed = inBoth(({ html }, show, box) => {
      const handleEvent = (event) => event.preventDefault();
      show(html`<p @ping=${{ handleEvent, passive: true }}></p>`);
      return box.firstElementChild.dispatchEvent(new Event('ping', { cancelable: true }));
    });
    expect(isAllowed).to.equal(true);
  });

  it('leave what the player has typed, unless the value is live', () => {
    const values = inBoth(({ html, live }, show, box) => {
      const draw = () => show(html`<input .value=${'a'} /><input .value=${live('a')} />`);
      draw();
      for (const input of box.children) input.value = 'typed';
      draw();
      return [...box.children].map(({ value }) => value);
    });
    expect(values).to.deep.equal(['typed', 'a']);
  });

  it('show a node, and a template of Lit’s own', () => {
    const texts = inBoth((_, show, box) =>
      [new Text('node'), lit.html`<b>${'theirs'}</b>`].map((it) => (show(it), box.textContent)),
    );
    expect(texts).to.deep.equal(['node', 'theirs']);
  });
});
