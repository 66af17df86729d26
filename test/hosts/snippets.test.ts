import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import '../../src/games/snake-game/index.js';
import { lessonFromLink } from '../../src/runtime/lesson-link.js';
import {
  forMoodle,
  iframe,
  isLocal,
  link,
  placeholder,
  readAddress,
  shortcode,
  snippet,
} from '../../src/tools/snippets.js';
import { hugoSnippet, markdownSnippet, vitepressSnippet } from '../../src/tools/blog-snippets.js';
import { elementFor } from '../../src/runtime/standalone/placeholders.js';
import { AWKWARD_TEXTS } from '../support/awkward-texts.js';
import { CLASSIC } from '../support/classic-sudoku.js';
import { holds } from '../support/property.js';

const SITE = 'https://example.org/games/';
const SNAKE_SCRIPT = 'dist/standalone/multilingual/snake-game.min.js';
const snake = (attributes) => ({ tag: 'snake-game', attributes });

const parse = (markup) => new DOMParser().parseFromString(`<body>${markup}`, 'text/html').body;
const namesIn = (body) => [...body.querySelectorAll('*')].map((element) => element.localName);
const elementIn = (body) => body.querySelector('div > *');
const queryOf = (url) => Object.fromEntries(new URL(url).searchParams);

const asTitle = (text) => text.replace(/[\p{Cc}\ufffe\uffff]+/gu, ' ').trim() || 'Snake';

function forAnyText(check) {
  AWKWARD_TEXTS.forEach(check);
  const text = fc.string({ unit: 'binary', minLength: 1 });
  // HTML has no way to write a NUL.
  holds([text.filter((text) => !text.includes('\0'))], check);
}

describe('a snippet', () => {
  it('is one script that does not block the page, and one tag with a link to fall back on', () => {
    const body = parse(snippet(snake({ goal: '10' }), SITE));
    expect(body.firstChild).to.include({ async: true, src: `${SITE}${SNAKE_SCRIPT}` });
    expect(elementIn(body).getAttribute('goal')).to.equal('10');
    expect(elementIn(body).firstChild.href).to.equal(link(snake({ goal: '10' }), SITE));
  });

  it('keeps any value as text', () => {
    forAnyText((seed) => {
      const body = parse(snippet(snake({ seed }), SITE));
      expect(namesIn(body)).to.eql(['script', 'div', 'snake-game', 'a']);
      expect(elementIn(body).getAttributeNames()).to.eql(['seed', 'style']);
      expect(elementIn(body).getAttribute('seed')).to.equal(seed);
    });
  });

  it('has a line to share if that is its ending', () => {
    const shareOf = (ending) =>
      elementIn(parse(snippet({ ...snake({}), ending }, SITE))).getAttribute('share');
    expect(['hand-in', 'share', 'none'].map(shareOf)).to.eql([null, 'true', 'false']);
  });
});

describe('a link', () => {
  it('opens the player with the game and its settings', () => {
    expect(link(snake({ lang: 'fr', goal: '10' }), SITE)).to.equal(
      'https://example.org/games/dist/standalone/player.html?game=snake-game&goal=10&lang=fr',
    );
  });

  it('keeps any value as text, with no mark left for a host to rewrite', () => {
    forAnyText((seed) => {
      const url = link(snake({ seed }), SITE);
      expect(queryOf(url)).to.eql({ game: 'snake-game', seed });
      expect(url.split('&seed=')[1]).to.match(/^[a-zA-Z\d%]+$/);
    });
  });

  it('carries the author’s title, and the question of who is playing', () => {
    forAnyText((title) => {
      const { title: read = 'Snake' } = queryOf(link(snake({}), SITE, title));
      expect(read).to.equal(asTitle(title));
    });
    expect(queryOf(link({ ...snake({}), players: 'ask' }, SITE)).players).to.equal('ask');
  });

  it('is refused once a server would refuse it', () => {
    const puzzles = (count) => ({
      tag: 'sudoku-board',
      attributes: { puzzle: `${CLASSIC}\n`.repeat(count) },
    });
    expect(queryOf(link(puzzles(50), SITE)).puzzle.split('\n')).to.have.length(50);
    expect(() => link(puzzles(100), SITE)).to.throw('8000 characters');
  });
});

describe('an iframe', () => {
  it('has a title, a height that needs no resizer, and no srcdoc for Canvas to remove', () => {
    const frame = parse(iframe(snake({}), SITE)).firstChild;
    expect([frame.title, frame.height, frame.srcdoc]).to.eql(['Snake', '666', '']);
    expect(frame.allow).to.include('fullscreen');
  });

  it('keeps any title and value as text', () => {
    forAnyText((text) => {
      const body = parse(iframe(snake({ seed: text }), SITE, text));
      expect(namesIn(body)).to.eql(['iframe']);
      expect(body.firstChild.title).to.equal(asTitle(text));
      expect(queryOf(body.firstChild.src).seed).to.equal(text);
    });
  });
});

describe('a snippet for Moodle', () => {
  it('has no custom tag, a link to fall back on, and any title and value as text', () => {
    forAnyText((text) => {
      const body = parse(forMoodle(placeholder(snake({ seed: text }), SITE, text)));
      expect(namesIn(body)).to.eql(['script', 'div', 'div', 'a', 'span', 'p']);
      const holder = elementIn(body);
      expect(elementFor(holder).getAttribute('seed')).to.equal(text);
      expect(holder.textContent).to.equal(asTitle(text));
      expect(queryOf(holder.firstChild.href).seed).to.equal(text);
    });
  });

  it('has no emoticon for Moodle’s filter to find, and ends with a paragraph to type in', () => {
    for (const emoticon of ['8-o', '8-.', ':-D', 'xx-P', 'P-|', '}-]', '(y)', ':)', '( )']) {
      const seed = `100% ${emoticon}`;
      // The editor writes the markup out afresh, with no entities.
      const body = parse(forMoodle(placeholder(snake({ seed }), SITE)));
      expect(body.innerHTML).not.to.include(emoticon);
      expect(elementFor(elementIn(body)).getAttribute('seed')).to.equal(seed);
      expect(body.lastChild.outerHTML).to.equal('<p></p>');
    }
  });
});

describe('a lesson', () => {
  const steps = (text) => [{ text, game: 'snake-game', attributes: { seed: text }, weight: 2 }];
  const lesson = (text) => ({
    tag: 'game-lesson',
    lesson: { passMark: 70, steps: steps(text) },
    attributes: { theme: 'dark' },
  });

  it('comes back whole from its link, its iframe and its shortcode', () => {
    for (const text of AWKWARD_TEXTS) {
      const embed = lesson(text);
      expect(lessonFromLink(link(embed, SITE))).to.eql(embed.lesson);
      expect(lessonFromLink(iframe(embed, SITE))).to.eql(embed.lesson);
      const [, value] = /^\[game-widget lesson="([^"[\]]*)" theme="dark"\]$/.exec(shortcode(embed));
      expect(JSON.parse(decodeURIComponent(value))).to.eql(embed.lesson);
    }
  });

  it('is written out as its steps in a snippet', () => {
    const element = elementIn(parse(snippet(lesson('<b>\nb'), SITE)));
    expect(namesIn(element)).to.eql(['section', 'p', 'p', 'snake-game', 'p', 'a']);
    expect(element.querySelector('p').textContent).to.equal('<b>');
    expect(element.getAttribute('pass-mark')).to.equal('70');
    expect(element.querySelector('snake-game').dataset.weight).to.equal('2');
  });

  it('says so when its link is cut short', () => {
    const url = link({ ...lesson('Warm up first.'), attributes: {} }, SITE);
    for (let cut = 2; cut < 60; cut++)
      expect(() => lessonFromLink(url.slice(0, -cut)), `${cut}`).to.throw('damaged or cut short');
  });
});

describe('a shortcode', () => {
  it('reads plainly when its values are plain', () => {
    expect(shortcode(snake({ goal: '10', snake: '4,0 3,0', seed: 'class-4b' }))).to.equal(
      '[game-widget game="snake-game" snake="4,0 3,0" goal="10" seed="class-4b"]',
    );
  });

  it('keeps any value as text, with nothing that WordPress breaks on or rewrites', () => {
    forAnyText((seed) => {
      const [, value] = /^\[game-widget game="snake-game" seed="(.*)"\]$/.exec(
        shortcode(snake({ seed })),
      );
      expect(value).not.to.match(/[[\]<>"'“”‘’&\\\u00a0\u200b]|--|\.\.|\dx\d/);
      expect(decodeURIComponent(value)).to.equal(seed);
    });
  });
});

for (const write of [
  snippet,
  link,
  iframe,
  placeholder,
  shortcode,
  markdownSnippet,
  hugoSnippet,
  vitepressSnippet,
]) {
  describe(`${write.name}()`, () => {
    it('writes a sudoku’s blanks as 0', () => {
      const attributes = { puzzle: CLASSIC.replaceAll('0', '.') };
      expect(write({ tag: 'sudoku-board', attributes }, SITE)).to.include(CLASSIC);
    });

    it('passes on a column’s dates, readonly and without', () => {
      const attributes = {
        since: '2026-09-01',
        every: 'week',
        date: '2026-09-08',
        readonly: '',
        without: 'help',
      };
      const text = decodeURIComponent(
        write(snake(attributes), SITE).replace(/style="[^"]*"|100%/g, ''),
      );
      for (const [name, value] of Object.entries(attributes))
        expect(text).to.match(new RegExp(`${name}="?${value}`));
    });

    it('leaves out what the game does not take', () => {
      expect(
        write(
          snake({ onclick: 'alert(1)', name: 'a', required: '', disabled: '', record: 'a' }),
          SITE,
        ),
      ).to.equal(write(snake({}), SITE));
    });
  });
}

describe('the site’s address', () => {
  it('is read as people type and paste it', () => {
    for (const typed of [
      ' example.org/games ',
      'HTTPS://Example.org/games/',
      'https://example.org/games/dist/standalone/player.html?game=snake-game',
      'https://example.org/games/dist/auto/loader.min.js',
      'https://example.org/games/index.html?a=b#build?game=snake-game',
    ]) {
      expect(readAddress(typed)).to.equal(SITE);
    }
    expect(readAddress('example.org:8443')).to.equal('https://example.org:8443/');
  });

  it('is refused unless it is a web address with no password in it', () => {
    for (const typed of ['javascript:alert(1)', 'data:,x', 'C:\\games', '/games', 'my site', 'a@b'])
      expect(() => readAddress(typed), typed).to.throw('Give a web address');
  });

  it('is refused, by the file’s name, if it is some other page', () => {
    for (const file of ['dist/builder.html', 'builder.html', 'about.htm', 'index.php'])
      expect(() => readAddress(SITE + file)).to.throw(`ends with a file, ${file}.`);
    expect(readAddress('example.org/v1.2')).to.equal('https://example.org/v1.2/');
  });

  it('stays text in a snippet', () => {
    const address = readAddress(`example.org/a'b&lt;"><i>`);
    const body = parse(snippet(snake({}), address));
    expect(namesIn(body)).to.eql(['script', 'div', 'snake-game', 'a']);
    expect(body.firstChild.src).to.equal(`${address}${SNAKE_SCRIPT}`);
  });

  it('is local on this computer or a private network', () => {
    const local = ['localhost:5173', '127.0.0.1', '[::1]', '192.168.1.4', '10.0.0.2', 'mac.local'];
    const others = ['example.org', 'localhost.example.org', '10.example.org', '172.32.0.1'];
    expect([...local, ...others].filter((host) => isLocal(`http://${host}/`))).to.eql(local);
  });
});
