import assert from 'node:assert/strict';
import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'vite';
import { launchChrome } from '../../scripts/lib/browser.js';
import { LANGS } from '../../scripts/lib/languages.js';
import { classNameOf, ELEMENTS, TAGS } from '../../scripts/lib/tags.js';
import { gitUrl, install, pack, run } from './install.js';

/** Every module entry with all that it exports. A name here is a promise for good. */
const EXPORTS = {
  '.': `${ELEMENTS.map(classNameOf).sort().join(' ')} addMessages`,
  ...Object.fromEntries(ELEMENTS.map((tag) => [`./${tag}`, `${classNameOf(tag)} addMessages`])),
  './engine': 'createMatch loadLesson loadMatch',
  './testing': 'conformance playToEnd',
  './avoid-primes/rules': 'winChance',
  './color-race/rules': 'BluePlayer Board GreenPlayer Player RedPlayer YellowPlayer odds',
  './snake-game/rules': 'nextHead opposite runProgram',
  './sudoku-board/rules':
    'countSolutions explain generate generatePuzzle isComplete isValid parsePuzzles rate readPuzzles solve',
  './sum-levels/rules': 'possibleSums',
};

const STRICT = { strict: true, noEmit: true, module: 'nodenext', target: 'es2022' };

const tarball = pack();
const project = install('from-tarball', tarball);
const packageIn = (folder) => join(folder, 'node_modules/game-widgets');
const readJson = (name) => JSON.parse(readFileSync(join(packageIn(project), name), 'utf8'));

function write(name, text, folder = project) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Imports an entry by its name, as a module of that project would. */
async function importEntry(entry, folder = project) {
  const importer = write('import.js', 'export default (name) => import(name);', folder);
  return (await import(pathToFileURL(importer))).default(entry.replace('.', 'game-widgets'));
}

/** What a bundler makes of this module of the project. */
async function bundle(code) {
  const lib = { entry: write('main.js', code), formats: ['iife'], name: 'main' };
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: 'silent',
    build: { write: false, lib },
  });
  return output[0].code;
}

describe('the packed package', () => {
  it('passes publint', () => run(`npx publint run "${tarball}" --strict`));

  it('has types that resolve for every entry', () =>
    run(`npx attw "${tarball}" --profile esm-only`));

  it('gives a strict consumer typed tags, properties, moves and events', () => {
    copyFileSync(new URL('consumer.ts', import.meta.url), join(project, 'consumer.ts'));
    const config = JSON.stringify({ compilerOptions: STRICT, files: ['consumer.ts'] });
    run(`npx tsc -p "${write('tsconfig.json', config)}"`);
  });

  describe('in a framework’s templates', () => {
    const folder = join(project, 'frameworks');
    const check = (command, file, options = {}) => {
      const compilerOptions = { ...STRICT, skipLibCheck: true, jsx: 'react-jsx' };
      const config = JSON.stringify({ compilerOptions, files: [file], ...options });
      return `npx ${command} "${write(`${file}.json`, config, folder)}"`;
    };

    // This comes after the test above, which shows that a project needs none of these.
    before(() => {
      cpSync(new URL('frameworks', import.meta.url), folder, { recursive: true });
      for (const name of ['@types/react', 'svelte', 'vue'])
        symlinkSync(resolve('node_modules', name), join(project, 'node_modules', name), 'junction');
    });

    it('types the tags for React', () => run(check('tsc -p', 'Page.tsx')));

    it('types the tags for Vue', () =>
      run(check('vue-tsc -p', 'Page.vue', { vueCompilerOptions: { strictTemplates: true } })));

    it('types the tags for Svelte', () => {
      const command = `svelte-check --output machine --workspace "${folder}" --tsconfig`;
      const lines = readFileSync(join(folder, 'Page.svelte'), 'utf8').split('\n');
      const wrong = lines.flatMap((line, i) => (line.includes('<!-- wrong') ? `${i + 1}` : []));
      assert.throws(
        () => run(check(command, 'Page.svelte')),
        ({ message }) => (
          assert.deepEqual(message.match(/(?<=ERROR "\S+" )\d+/g), wrong, message),
          true
        ),
      );
    });
  });

  it('has an entry for each language, which the engine then speaks', async () => {
    const { createMatch } = await importEntry('./engine');
    const messages = new Set();
    for (const lang of LANGS) {
      assert.deepEqual(Object.keys(await importEntry(`./lang/${lang}`)), []);
      assert.throws(
        () => createMatch('snake-game', { cols: 'x', lang }),
        ({ message }) => !!messages.add(message),
      );
    }
    assert.equal(messages.size, LANGS.length);
  });

  it('has no module entry but those promised', () => {
    const modules = Object.entries(readJson('package.json').exports).filter(([, to]) => to.types);
    assert.deepEqual(
      modules.map(([entry]) => entry).sort(),
      [...Object.keys(EXPORTS), './kit', './kit/rules', './lang/*'].sort(),
    );
  });

  for (const [entry, names] of Object.entries(EXPORTS)) {
    it(`imports ${entry} in Node, and exports only what is promised`, async () => {
      assert.equal(Object.keys(await importEntry(entry)).join(' '), names);
    });
  }

  it('describes each element, as it really is, in its manifest', async () => {
    const { modules } = readJson(readJson('package.json').customElements);
    assert.deepEqual(
      modules.map(({ declarations }) => declarations[0].tagName),
      ELEMENTS,
    );
    for (const { path, declarations } of modules) {
      const [{ name, attributes, members, events }] = declarations;
      const element = (await import(pathToFileURL(join(packageIn(project), path))))[name];
      const namesOf = (list) => list.map((item) => item.name).sort();
      assert.deepEqual(
        namesOf(attributes),
        [...element.observedAttributes, 'lang', 'disabled'].sort(),
      );
      assert.ok(namesOf(members).includes('save') && namesOf(events).includes('game-error'));
      for (const member of [...members, ...attributes, ...events])
        assert.ok(member.description, `${name}: ${member.name} is not described`);
      for (const member of members)
        assert.ok(member.name in element.prototype, `${name} has no ${member.name}`);
    }
  });

  it('documents every name of the kit, and no other', () => {
    const typesOf = (entry) =>
      readFileSync(join(packageIn(project), `dist/kit/${entry}.d.ts`), 'utf8');
    const namesIn = (text) =>
      [...text.matchAll(/{([^}]*)} from/g)].flatMap(([, list]) =>
        list.replaceAll('type ', '').match(/\w+/g),
      );
    const page = readFileSync(join(packageIn(project), 'docs/reference/kit.md'), 'utf8');
    const documented = [...page.matchAll(/^\| (`.*?) \|/gm)].flatMap(([, cell]) =>
      cell.match(/(?<=(?:^|, )`)\w+/g),
    );
    assert.deepEqual(documented.sort(), namesIn(typesOf('rules') + typesOf('index')).sort());
  });

  it('holds every page and picture that its README and docs link to', () => {
    const root = packageIn(project);
    const pages = [
      'README.md',
      ...readdirSync(join(root, 'docs'), { recursive: true }).map((path) => `docs/${path}`),
    ].filter((path) => path.endsWith('.md'));
    const anchorsOf = (file) =>
      readFileSync(file, 'utf8')
        .match(/(?<=^#+ ).*/gm)
        .map((title) =>
          title
            .toLowerCase()
            .replace(/[^\p{L}\d -]/gu, '')
            .replaceAll(' ', '-'),
        );
    const broken = pages.flatMap((page) => {
      const links =
        readFileSync(join(root, page), 'utf8').match(/(?<=\]\(|<img src=")(?!http)[^)"]+/g) ?? [];
      return links
        .filter((link) => {
          const [path, anchor] = link.split('#');
          const file = join(root, path ? join(dirname(page), path) : page);
          return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
        })
        .map((link) => `${page}: ${link}`);
    });
    assert.deepEqual(broken, []);
  });

  it('tells editors of each tag and its attributes', () => {
    const namesOf = (list) => list.map(({ name }) => name);
    const vsCode = readJson('dist/editors/vscode.html-custom-data.json').tags;
    const jetBrains = readJson(readJson('package.json')['web-types']).contributions.html.elements;
    for (const tags of [vsCode, jetBrains]) {
      assert.deepEqual(namesOf(tags), ELEMENTS);
      assert.ok(
        namesOf(tags.find(({ name }) => name === 'sudoku-board').attributes).includes('difficulty'),
      );
    }
  });

  it('has a command that packs a game', () => {
    run('npm exec --no -- game-widgets pack sum-levels --format html --out game.html', project);
    assert.match(readFileSync(join(project, 'game.html'), 'utf8'), /<sum-levels/);
  });

  it('lets a bundler drop an engine that is not used', async () => {
    const code = await bundle(`import 'game-widgets/engine'; console.log('kept');`);
    assert.ok(code.includes('kept') && code.length < 100, `${code.length} characters are left`);
  });
});

describe('a page that uses the installed package', () => {
  let browser;
  before(async () => (browser = await launchChrome()));
  after(() => browser.close());

  async function open(script) {
    const game = '<avoid-primes positions="85 63" dice="3 5"></avoid-primes>';
    const file = write('page.html', `<!doctype html><script src="${script}"></script>${game}`);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    return page;
  }

  async function openBundled(code) {
    write('bundle.js', `\ufeff${await bundle(code)}`);
    return open('bundle.js');
  }

  const registered = (page) =>
    page.evaluate((tags) => tags.filter((tag) => customElements.get(tag)), TAGS);

  async function win(page) {
    await page.getByRole('button', { name: 'Roll' }).click();
    await page.getByRole('button', { name: 'Multiply' }).click();
    assert.equal(await page.locator('#msg.winner_msg_1').innerText(), 'Congratulations!');
  }

  it('plays a game from a standalone script', async () => {
    await win(await open('node_modules/game-widgets/dist/standalone/avoid-primes.js'));
  });

  it('plays a game from its module entry through a bundler, which leaves the rest out', async () => {
    const page = await openBundled(`import 'game-widgets/avoid-primes';`);
    assert.deepEqual(await registered(page), ['avoid-primes']);
    await win(page);
  });

  it('gets every game from the main entry through a bundler', async () => {
    assert.deepEqual(await registered(await openBundled(`import 'game-widgets';`)), TAGS);
  });
});

describe('the package from a git URL', () => {
  it('builds itself into the same files as the tarball, and plays', async () => {
    const other = install('from-git', gitUrl());
    const files = (folder) => readdirSync(packageIn(folder), { recursive: true }).sort();
    assert.deepEqual(files(other), files(project));
    const { createMatch } = await importEntry('./engine', other);
    const match = createMatch('avoid-primes', { positions: '85 63', dice: '3 5' });
    match.play({ type: 'roll' });
    match.play({ type: 'operate', operator: 'multiply' });
    assert.equal(match.result.winner, 'green');
  });
});
