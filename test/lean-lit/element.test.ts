// A page's subclass must find the same base class in a script as in the npm modules.
import { expect } from '@open-wc/testing';
import * as lit from 'lit';
import * as lean from '../../src/lean-lit/index.js';

let count = 0;

/** Runs a story with each library, and returns the one log that both must have written. */
async function inBoth(story) {
  const logs = [];
  for (const library of [lit, lean]) {
    const log = [];
    const tag = `lean-test-${count++}`;
    const element = document.createElement(tag);
    const connect = (Class) => {
      document.body.append(element);
      customElements.define(tag, Class);
      return element.updateComplete;
    };
    await story({ ...library, log, element, connect });
    element.remove();
    logs.push(log);
  }
  expect(logs[1]).to.deep.equal(logs[0]);
  return logs[1];
}

describe('Lean Lit’s base class', () => {
  it('calls the hooks and controllers in Lit’s order, once for changes made together', async () => {
    const log = await inBoth(async ({ LitElement, log, element, connect }) => {
      class Logging extends LitElement {
        static properties = { a: {}, b: { state: true } };
        constructor() {
          super();
          const events = ['hostConnected', 'hostDisconnected', 'hostUpdate', 'hostUpdated'];
          this.addController(Object.fromEntries(events.map((it) => [it, () => log.push(it)])));
        }
      }
      for (const hook of ['shouldUpdate', 'willUpdate', 'update', 'firstUpdated', 'updated']) {
        Logging.prototype[hook] = function (changes) {
          log.push([hook, [...changes], this.hasUpdated, this.isUpdatePending]);
          return LitElement.prototype[hook].call(this, changes) && this.a !== 'skip';
        };
      }
      await connect(Logging);
      for (const changes of [{ a: 1, b: 2 }, { a: 1 }, { a: 'skip' }, { a: NaN }, { a: NaN }]) {
        Object.assign(element, changes);
        log.push(await element.updateComplete);
      }
    });
    expect(log.filter((entry) => entry[0] === 'updated')).to.have.length(3);
  });

  it('converts, reflects and inherits properties', async () => {
    const log = await inBoth(async ({ LitElement, log, element, connect }) => {
      class Base extends LitElement {
        static properties = {
          text: { reflect: true },
          myNumber: { type: Number, reflect: true },
          flag: { type: Boolean, reflect: true, attribute: 'is-on' },
          hiddenAway: { attribute: false },
        };
      }
      class Derived extends Base {
        static properties = {
          list: { type: Array, reflect: true },
          loud: { converter: (text) => text?.toUpperCase() },
        };
      }
      await connect(Derived);
      const names = ['text', 'myNumber', 'flag', 'list', 'loud'];
      log.push(Base.observedAttributes, Derived.observedAttributes);
      for (const text of ['7', '[1]', 'x', null]) {
        for (const name of Derived.observedAttributes)
          if (text === null) element.removeAttribute(name);
          else element.setAttribute(name, text);
        await element.updateComplete;
        log.push(names.map((name) => [element[name], element.getAttribute(name)]));
      }
      Object.assign(element, { text: 'a', myNumber: 2, flag: true, list: [3], hiddenAway: 1 });
      await element.updateComplete;
      log.push([...element.attributes].map(({ name, value }) => `${name}=${value}`).join(' '));
    });
    expect(log.at(-1)).to.equal('text=a mynumber=2 is-on= list=[3]');
  });

  it('keeps what was set before the upgrade, and draws with its styles', async () => {
    const log = await inBoth(async ({ LitElement, html, css, log, element, connect }) => {
      element.word = 'early';
      await connect(
        class extends LitElement {
          static properties = { word: {} };
          static styles = [
            [
              css`
                p {
                  order: 2;
                }
              `,
            ],
            lit.css`p { z-index: 3; }`,
          ];
          word = 'default';
          render() {
            return html`<p>${this.word}</p>`;
          }
        },
      );
      const { order, zIndex } = getComputedStyle(element.shadowRoot.querySelector('p'));
      log.push(element.shadowRoot.textContent, order, zIndex);
    });
    expect(log).to.deep.equal(['early', '2', '3']);
  });
});
