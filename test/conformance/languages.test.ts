import { expect } from '@open-wc/testing';
import { registry } from '../../src/kit/kernel/languages.js';
import { addMessages } from '../../src/index.js';
import { eachGame, GAMES } from './games.js';
import { LANGS, speak } from '../support/browser/languages.js';
import { control, find, part, status, textOf, wording } from '../support/browser/sight.js';
import { heard, mount, play, stage } from '../support/browser/stage.js';
import { take, toursOf } from './tours.js';

const HELP = {
  en: 'How to play',
  fa: 'روش بازی',
  fr: 'Comment jouer',
  es: 'Cómo se juega',
  de: 'Spielregeln',
  ar: 'طريقة اللعب',
};
/** The names of keys and of sudoku's wings, which Persian and Arabic write in Latin letters. */
const LATIN_NAMES = /\b(WASD|Ctrl|Alt|Delete|Space|Z|XYZ?|X)\b/g;

/** A word or two may be the same as in English, if the language's own texts have them so. */
const isShared = (text, lang) =>
  text.split(' ').length < 3 &&
  Object.entries(registry().shipped).some(
    ([key, table]) =>
      key.endsWith(` ${lang}`) && JSON.stringify(table).includes(text.match(/[a-z ]+/i)[0].trim()),
  );

const languageOf = (game) => Object.keys(HELP).find((lang) => wording(game).includes(HELP[lang]));

eachGame('languages', ({ tag, short, moves }) => {
  it('leaves no English, Western digit or gap in anything that it shows or says', async () => {
    const faults = new Set();
    for (const tour of toursOf(tag)) {
      const game = await mount(tag, tour.attributes);
      for await (const when of take(game, tour)) {
        const english = wording(game);
        const hasLatin = (text) => /[a-z]/i.test(text.replace(LATIN_NAMES, ''));
        const isWrong = (lang, text) => {
          if (lang === 'fa') return hasLatin(text) || /\d/.test(text);
          if (lang === 'ar') return hasLatin(text);
          return (
            lang !== 'en' &&
            /[a-z]{2}/i.test(text) &&
            english.includes(text) &&
            !isShared(text, lang)
          );
        };
        for (const lang of LANGS) {
          await speak(game, lang);
          for (const text of wording(game)) {
            const hasGap = /[{}]|NaN|\bnull\b|\[object|(?<!is )undefined/.test(text);
            if (hasGap || isWrong(lang, text))
              faults.add(`${lang}, ${tour.name}, ${when}: ${text}`);
          }
        }
      }
      game.remove();
    }
    if (faults.size) expect.fail([...faults].slice(0, 8).join('\n'));
  });

  it('takes any region or letter case, and English for any other language', async () => {
    const game = await mount(tag, short);
    const expected = {
      'fr-CA': 'fr',
      'FA-ir': 'fa',
      'en-GB': 'en',
      'de-AT': 'de',
      es_MX: 'es',
      ar: 'ar',
      it: 'en',
      fry: 'en',
      '': 'en',
      '!?': 'en',
    };
    for (const lang in expected) {
      await speak(game, lang);
      expect([languageOf(game), part(game, 'frame').lang], lang).to.eql([
        expected[lang],
        expected[lang],
      ]);
    }
  });

  it('inherits lang through shadow roots, follows a change, and lets each element choose', async () => {
    const root = stage.attachShadow({ mode: 'closed' });
    const [game, own] = [await mount(tag, short, root), await mount(tag, { lang: 'fr' }, root)];
    for (const lang of ['fa', 'en']) {
      await speak(game, lang, stage.parentElement);
      expect([languageOf(game), languageOf(own)]).to.eql([lang, 'fr']);
    }
    own.append(game);
    await game.ready;
    expect(languageOf(game)).to.equal('fr');
  });

  it('runs text right to left in Persian, and the board left to right', async () => {
    const game = await mount(tag, { ...short, lang: 'fa' });
    const directions = () =>
      ['toolbar', 'status', 'board'].map((name) => getComputedStyle(part(game, name)).direction);
    expect(directions()).to.eql(['rtl', 'rtl', 'ltr']);
    stage.dir = 'rtl';
    await speak(game, 'en');
    expect(directions()).to.eql(['ltr', 'ltr', 'ltr']);
  });

  it('words an error in its language, and again when that changes', async () => {
    const game = await mount(tag, { theme: 'sepia', lang: 'fr' });
    expect(heard(game, 'game-error')[0].message).to.equal(game.error).and.to.include('valide');
    await speak(game, 'fa');
    expect(textOf(part(game, 'error')))
      .to.equal(game.error)
      .and.to.include('مجاز');
  });

  it('takes a new language from the page at once, with English for what that lacks', async () => {
    const game = await mount(tag, { ...short, lang: 'he-IL' });
    const other = await mount(GAMES.find((other) => other.tag !== tag).tag, { lang: 'ur' });
    await play(game, moves.slice(0, 1));
    const { state } = game;
    addMessages(tag, 'he', { help: 'איך משחקים' });
    addMessages(tag, 'ur', { close: 'بند کریں', help: tag });
    await game.ready;
    expect(wording(game)).to.include('איך משחקים').and.to.include('New game');
    expect([part(game, 'frame').dir, game.state]).to.eql(['rtl', state]);
    expect(wording(other)).not.to.include(tag);
  });

  it('lets the page reword a message for one region, and shows its markup as text', async () => {
    const title = '<b id="injected">Jeu</b>';
    addMessages(tag, 'fr-BE', { title });
    const [belgian, french] = [
      await mount(tag, { lang: 'fr-BE' }),
      await mount(tag, { lang: 'fr' }),
    ];
    expect([textOf(part(belgian, 'title')), find(belgian, '#injected')]).to.eql([title, null]);
    expect(languageOf(belgian)).to.equal('fr');
    expect(textOf(part(french, 'title'))).not.to.equal(title);
  });
});

describe('plurals and digits', () => {
  /** What is said of a snake that is paused after so many apples. */
  async function tally(lang, apples) {
    const game = await mount('snake-game', { apple: apples ? '3,2' : '9,9' });
    control(game, 'Start').click();
    await play(game, [{ type: 'step' }]);
    game.pause();
    await speak(game, lang);
    return status(game);
  }

  it('follows each language’s own rules', async () => {
    expect(await tally('en', 0)).to.include('0 apples');
    expect(await tally('en', 1)).to.include('1 apple ');
    expect(await tally('fr', 0)).to.include('0 pomme ');
    expect(await tally('fa', 1)).to.include('۱');
    expect(await tally('de', 0)).to.include('0 Äpfel');
  });

  it('follows those of a language that the page adds', async () => {
    addMessages('snake-game', 'ar-SA', {
      eaten: { zero: 'zero {count}', one: 'one {count}', other: '' },
    });
    expect(await tally('ar-SA', 0)).to.include('zero ٠');
    expect(await tally('ar-SA', 1)).to.include('one ١');
  });
});
