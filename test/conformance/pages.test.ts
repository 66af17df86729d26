// The built standalone scripts in whole pages, so these need `npm run build` first.
import { expect } from '@open-wc/testing';
import { eachGame, GAMES } from './games.js';
import {
  gameIn,
  markup,
  nextEvent,
  openPage,
  script,
  shareClock,
} from '../support/browser/guest-page.js';
import { part, textOf, wording } from '../support/browser/sight.js';
import { frames, mount, play, setAttributes, until } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

const STRICT = "default-src 'self'; require-trusted-types-for 'script'";

const requestsOf = (page) =>
  page.performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1));

eachGame('from its standalone script', ({ tag, short, moves }) => {
  it('shows everything under a strict policy, with no request, cookie or noise', async () => {
    const page = await openPage(script(tag), { policy: STRICT });
    shareClock(page);
    for (const tour of toursOf(tag)) {
      const game = page.document.createElement(tag);
      setAttributes(game, tour.attributes);
      page.document.body.replaceChildren(game);
      await game.ready;
      for await (const when of take(game, tour)) expect(game.error, when).to.equal(null);
      expect(getComputedStyle(part(game, 'frame')).borderTopStyle).to.equal('solid');
      game.theme = 'sepia';
      await game.ready;
    }
    await frames();
    expect([...page.noise]).to.eql([]);
    expect(requestsOf(page)).to.have.members(['watchman.js', `${tag}.js`]);
    expect([page.document.cookie, page.localStorage.length]).to.eql(['', 0]);
  });

  it('plays in a sandbox that allows only scripts, even with a storage-key', async () => {
    const body = script(tag) + markup(tag, { ...short, 'storage-key': 'sandbox' });
    const page = await openPage(body, { sandbox: 'allow-scripts' });
    page.postMessage({ [tag]: moves }, '*');
    const { data } = await nextEvent(window, 'message');
    expect(data).to.eql({ results: { [tag]: true }, noise: [], origin: 'null' });
  });

  it('deals and speaks as its source does, in a page that is not UTF-8', async () => {
    const attributes = { seed: 'built', lang: 'fa' };
    const page = await openPage(markup(tag, attributes) + script(tag), {
      type: 'text/html; charset=windows-1252',
    });
    const [game, source] = [await gameIn(page, tag), await mount(tag, attributes)];
    expect(page.document.characterSet).to.equal('windows-1252');
    expect([game.save(), wording(game)]).to.eql([source.save(), wording(source)]);
  });

  it('keeps its game through a real reload', async () => {
    const page = await openPage(script(tag) + markup(tag, { ...short, 'storage-key': 'reload' }));
    const game = await gameIn(page, tag);
    await play(game, moves.slice(0, 2));
    const state = JSON.stringify(game.state);
    const loaded = nextEvent(page.frameElement, 'load');
    page.location.reload();
    await loaded;
    expect(JSON.stringify((await gameIn(page, tag)).state)).to.equal(state);
  });

  it('is rendered by React 19, with typed props and events, and outlasts a new render', async () => {
    const page = await openPage(script(tag) + script('react'));
    const source = await mount(tag, short);
    const events = [];
    const render = (more = {}) => {
      const typed = Object.fromEntries(Object.keys(short).map((name) => [name, source[name]]));
      const note = ({ type }) => events.push(type);
      page.render(tag, {
        ...typed,
        'ongame-deal': note,
        'ongame-end': note,
        'ongame-error': note,
        ...more,
      });
      return gameIn(page, tag);
    };
    await play(await render(), moves.slice(0, 2));
    await play(await render({ theme: 'dark' }), moves.slice(2));
    expect((await render()).theme).to.equal(null);
    page.render(null);
    expect([events, [...page.noise]]).to.eql([['game-deal', 'game-end'], []]);
  });
});

describe('the standalone scripts', () => {
  const everyGame = GAMES.map(({ tag, short }) => markup(tag, short)).join('');
  const tags = GAMES.map(({ tag }) => tag);

  for (const [how, names] of [
    ['each script is loaded twice, then the one for all', [...tags, ...tags, 'game-widgets']],
    [
      'the one for all is loaded twice, then each game’s',
      ['game-widgets', 'game-widgets', ...tags],
    ],
  ]) {
    it(`play, and share addMessages, when ${how}`, async () => {
      const page = await openPage(everyGame + names.map(script).join(''));
      for (const { tag, moves } of GAMES) {
        const game = await gameIn(page, tag);
        page.GameWidgets.addMessages(tag, 'en', { title: `Our ${tag}` });
        await play(game, moves);
        expect([game.result.success, textOf(part(game, 'title'))]).to.eql([true, `Our ${tag}`]);
      }
      expect([...page.noise]).to.eql([]);
    });
  }

  it('are watched by a page that does notice noise', async () => {
    const page = await openPage('<p style="color: red"></p>', { policy: STRICT });
    page.console.warn('a warning');
    await until(() => page.noise.length > 1);
    expect(page.noise.join()).to.include('blocked: style-src').and.to.include('a warning');
  });
});
