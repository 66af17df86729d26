import { expect } from '@open-wc/testing';
import { createMatch } from '../../src/engine.js';
import { eachGame } from './games.js';
import { control, find, findAll, isShown, nameOf, part, textOf } from '../support/browser/sight.js';
import { heard, mount, play, setAttributes, stage } from '../support/browser/stage.js';

const inDigits = (text, zero) =>
  text.replace(/\d/g, (digit) => String.fromCharCode(zero.charCodeAt(0) + Number(digit)));

const SPELLINGS = [
  (text) => text,
  (text) => `  ${text.toUpperCase().replaceAll(' ', '   ')}\n`,
  (text) => text.replace(/(?<=\w) (?=\w)/g, ', '),
  (text) => inDigits(text, '۰'),
  (text) => inDigits(text, '٠'),
];

const MARKUP = '<img src=x id=injected>';

eachGame('settings', ({ tag, short, moves, settings, aids }) => {
  const entries = Object.entries(settings);

  it('has a fixture for each of its attributes', () => {
    const common = ['seed', 'theme', 'storage-key', 'date', 'since', 'every', 'share', 'readonly'];
    expect(customElements.get(tag).observedAttributes).to.have.members([
      ...Object.keys(settings),
      ...common,
      ...['without', 'record', 'name', 'required'],
    ]);
  });

  for (const [name, [fallback, [text, value, needed = {}], ...badTexts]] of entries) {
    it(`reads ${name} as people type it`, async () => {
      for (const spell of SPELLINGS) {
        const game = await mount(tag, { ...needed, [name]: spell(text) });
        expect([game.error, game[name], game.state.settings[name]], spell(text)).to.eql([
          null,
          value,
          value,
        ]);
        game.remove();
      }
    });

    it(`takes text, a typed value or null for the property ${name}`, async () => {
      const game = await mount(tag, needed);
      expect(game[name]).to.eql(fallback);
      for (const [given, expected] of [
        [text, value],
        [null, fallback],
        [value, value],
      ]) {
        game[name] = given;
        expect(game[name]).to.eql(expected);
        await game.ready;
        expect(game.state.settings[name]).to.eql(expected);
      }
      expect(game.getAttributeNames()).to.eql(Object.keys(needed));
    });

    if (fallback === false) {
      it(`takes the flag ${name} as off only when absent, false, 0, no or off`, async () => {
        const game = await mount(tag);
        const isOn = (spelling) => (game.setAttribute(name, spelling), game[name]);
        expect(['', name, 'true', 'yes', '1'].filter((on) => !isOn(on))).to.eql([]);
        expect(['false', '0', 'no', 'off', ' OFF ', '۰'].filter(isOn)).to.eql([]);
        game.setAttribute(name, '');
        game.removeAttribute(name);
        expect(game[name]).to.equal(false);
      });
    }

    for (const bad of badTexts) {
      it(`names what is wrong with ${name}="${bad.slice(0, 12)}", and recovers`, async () => {
        const game = await mount(tag, { [name]: bad });
        const message = game.error;
        expect(message).to.match(
          new RegExp(
            `^${name}="${bad.slice(0, 8).replace(',', '[, ]').replace(' ', ';? ')}.*Use \\w+`,
          ),
        );
        expect(game.heard.map(({ detail }) => detail)).to.eql([
          { game: tag, message, attribute: name },
        ]);
        expect(textOf(find(game, '[role=alert]'))).to.equal(message.replace(/\s+/g, ' '));
        expect(isShown(part(game, 'error'))).to.equal(true);
        expect([game.state, game.save(), game.result, game.play(moves[0])]).to.eql([
          null,
          null,
          null,
          false,
        ]);
        expect(() => createMatch(tag, { [name]: bad })).to.throw(message);
        expect(game.getAttribute(name)).to.equal(bad);

        setAttributes(game, { ...needed, [name]: text });
        await game.ready;
        expect([game.error, part(game, 'error')]).to.eql([null, null]);
        expect(game.state.settings[name]).to.eql(value);
        expect(heard(game, 'game-deal')).to.have.length(1);
      });
    }
  }

  it('refuses a bad theme and a seed of over 64 characters', async () => {
    for (const [name, bad] of Object.entries({ theme: 'sepia', seed: 's'.repeat(65) })) {
      const game = await mount(tag, { [name]: bad });
      expect(heard(game, 'game-error').map(({ attribute }) => attribute)).to.eql([name]);
      game.removeAttribute(name);
      await game.ready;
      expect(game.error).to.equal(null);
    }
    expect((await mount(tag, { seed: 's'.repeat(64) })).error).to.equal(null);
  });

  it('shows an author’s markup as text', async () => {
    for (const [name] of entries.filter(([, [fallback]]) => fallback !== false)) {
      const game = await mount(tag, { [name]: MARKUP });
      expect(game.error).to.include(name);
      expect(textOf(part(game, 'error'))).to.equal(game.error);
      expect(find(game, 'img')).to.equal(null);
    }
    expect(textOf(part(await mount(tag, { theme: MARKUP }), 'error'))).to.include(MARKUP);
  });

  it('answers any value of a property with a message or a game, never an exception', async () => {
    const loop = [];
    loop.push(loop);
    const game = await mount(tag);
    for (const [name] of entries) {
      for (const odd of [
        NaN,
        {},
        [[]],
        loop,
        Symbol('odd'),
        10n ** 30n,
        () => 1,
        'x'.repeat(1e5),
      ]) {
        game[name] = odd;
        await game.ready;
        expect(game.state === null, name).to.equal(game.error !== null);
        expect(game.error?.length ?? 0).to.be.below(300);
      }
      game[name] = null;
    }
  });

  it('goes on with the game when a slip in an attribute is taken back', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 2));
    const { state } = game;
    game.setAttribute('seed', 's'.repeat(65));
    await game.ready;
    game.restart();
    game.newGame();
    expect(game.state).to.equal(null);
    game.removeAttribute('seed');
    await game.ready;
    expect(game.state).to.eql(state);
  });

  it('never writes an attribute, and keeps its properties to the settings through a game', async () => {
    const game = await mount(tag, { ...short, 'no-such-attribute': '?' });
    const look = () => [game.outerHTML, ...Object.keys(settings).map((name) => game[name])];
    const before = look();
    await play(game, moves);
    expect(look()).to.eql(before);
    game.load(createMatch(tag, {}).save());
    await game.ready;
    expect(look()).to.eql(before);
  });

  it('deals once however many settings change together', async () => {
    const game = await mount(tag);
    game.heard.length = 0;
    game.seed = 's'.repeat(65);
    setAttributes(game, short);
    game.seed = 'together';
    await game.ready;
    expect(game.heard.map(({ type, detail }) => [type, detail.reason])).to.eql([
      ['game-deal', 'settings'],
    ]);
    expect(game.state).to.eql(createMatch(tag, { ...short, seed: 'together' }).state);
  });

  it('is not disturbed by lang, theme, an aid, or a setting written again', async () => {
    const game = await mount(tag, short);
    await play(game, moves.slice(0, 2));
    const position = () => ({ ...game.state, settings: null });
    const before = position();
    game.heard.length = 0;
    const aided = aids.map((name) => [name, settings[name][1][0]]);
    for (const [name, text] of [
      ['lang', 'fa'],
      ['theme', 'dark'],
      ...aided,
      ...Object.entries(short),
    ]) {
      game.setAttribute(name, ` ${text}`);
      await game.ready;
      expect(position(), name).to.eql(before);
    }
    expect(game.heard).to.eql([]);
    for (const name of aids) expect(game.state.settings[name]).to.eql(settings[name][1][1]);
    await play(game, moves.slice(2));
    expect(game.result.success).to.equal(true);
  });

  it('keeps a loaded game’s settings until a setting attribute next changes', async () => {
    const game = await mount(tag, { seed: 'author' });
    const loaded = createMatch(tag, short);
    game.load(loaded.save());
    game.setAttribute('theme', 'dark');
    game.newGame();
    await game.ready;
    expect(game.state.settings).to.eql(loaded.state.settings);
    game.setAttribute('seed', 'changed');
    await game.ready;
    expect(game.state).to.eql(createMatch(tag, { seed: 'changed' }).state);
  });

  it('follows its theme, or else the page’s color-scheme', async () => {
    const game = await mount(tag);
    const surface = async (theme, scheme) => {
      game.theme = theme;
      stage.style.colorScheme = scheme;
      await game.ready;
      return getComputedStyle(part(game, 'frame')).backgroundColor;
    };
    const [light, dark] = [await surface(null, 'light'), await surface(null, 'dark')];
    expect(light).not.to.equal(dark);
    expect([await surface('light', 'dark'), await surface('dark', 'light')]).to.eql([light, dark]);
  });
});

eachGame(
  'picker',
  ({ tag, settings, shuffle, picker: { label, name, value } }) => {
    async function pickLast(game) {
      const picker = control(game, label);
      picker.selectedIndex = picker.length - 1;
      picker.dispatchEvent(new Event('change', { bubbles: true }));
      await game.ready;
    }

    it('changes only state.settings, until a setting attribute next changes', async () => {
      const game = await mount(tag, { seed: 'picker' });
      await pickLast(game);
      game.newGame();
      await game.ready;
      expect(game.state.settings[name]).to.eql(value);
      expect(control(game, label).selectedIndex).to.equal(control(game, label).length - 1);
      expect([game[name], game.getAttributeNames()]).to.eql([settings[name][0], ['seed']]);
      game.setAttribute('seed', 'changed');
      await game.ready;
      expect(game.state.settings[name]).to.eql(settings[name][0]);
      expect(control(game, label).selectedIndex).to.equal(0);
    });

    it('shows the setting in force when a choice is not confirmed', async () => {
      const game = await mount(tag, { seed: 'picker' });
      await play(game, shuffle);
      await pickLast(game);
      const isAsked = !!find(game, '[role=dialog]');
      if (isAsked) control(game, 'Keep playing').click();
      await game.ready;
      expect(game.state.settings[name]).to.eql(isAsked ? settings[name][0] : value);
      expect(control(game, label).selectedIndex === 0).to.equal(isAsked);
    });

    it('is not there when the author wrote the setting, even at its default', async () => {
      const game = await mount(tag);
      game[name] = settings[name][0];
      await game.ready;
      expect(findAll(game, 'select').map(nameOf)).not.to.include(label);
    });
  },
  ({ picker }) => picker,
);
