import { readFileSync, writeFileSync } from 'node:fs';
import { create, ts } from '@custom-elements-manifest/analyzer';
import { TAGS } from '../lib/tags.js';
import { classNameOf, COMMON_GUIDE, describe, settingsOf } from './declared.js';

const BASE_CLASSES = ['src/ui/game-host.ts', 'src/ui/game-element.ts'];
const LIFECYCLE = /Callback$/;

/** What the JSDoc of a class says. Each file is read apart, so nothing is inherited twice. */
function analyze(path) {
  const source = ts.createSourceFile(
    path,
    readFileSync(path, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const [{ declarations }] = create({ modules: [source] }).modules;
  return declarations.find(({ kind }) => kind === 'class');
}

const isPublic = ({ name, privacy = 'public', static: isStatic }) =>
  privacy === 'public' && !isStatic && !name.startsWith('#') && !LIFECYCLE.test(name);

/** The source speaks of type parameters and private fields. A reader needs the public names. */
const withPublicNames = (member, className) =>
  JSON.parse(
    JSON.stringify(member)
      .replaceAll('this.#', 'this.')
      .replaceAll('State<T>', `${className}State`)
      .replaceAll("T['move']", `${className}Move`)
      .replaceAll("T['result']", `${className}Result`),
  );

const union = (options) =>
  options.map((option) => (typeof option === 'string' ? `'${option}'` : option)).join(' | ');

const attributeType = ({ kind, options }) =>
  options ? union(options) : { number: 'number', flag: 'boolean', text: 'string' }[kind];

const settingAttribute = (setting) => ({
  name: setting.name,
  fieldName: setting.name,
  type: { text: attributeType(setting) },
  default: setting.fallbackText || undefined,
  description: setting.description,
});

const settingProperty = ({ name, fallback, description }, className) => ({
  kind: 'field',
  name,
  attribute: name,
  type: { text: `${className}Settings['${name}']` },
  default: JSON.stringify(fallback),
  description,
});

function commonAttribute(name, fieldName) {
  const guide = COMMON_GUIDE[name];
  const text = guide.options ? union(Object.keys(guide.options)) : 'string';
  return { name, fieldName, type: { text }, description: describe(guide) };
}

function declarationOf(tag, bases) {
  const name = classNameOf(tag);
  const own = analyze(`src/games/${tag}/element.ts`);
  const all = (list) => [own, ...bases].flatMap((declaration) => declaration[list] ?? []);
  const settings = settingsOf(tag);
  const members = all('members').filter(isPublic);
  return {
    kind: 'class',
    name,
    customElement: true,
    tagName: tag,
    description: own.description,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: [
      ...settings.map(settingAttribute),
      commonAttribute('storage-key', 'storageKey'),
      commonAttribute('theme', 'theme'),
      commonAttribute('lang'),
    ],
    members: [
      ...settings.map((setting) => settingProperty(setting, name)),
      ...members.map((member) => withPublicNames(member, name)),
    ],
    events: all('events').map((event) => ({
      ...event,
      type: { text: `${name}EventMap['${event.name}']` },
    })),
    slots: all('slots'),
    cssParts: all('cssParts'),
    cssProperties: all('cssProperties'),
  };
}

/** Writes custom-elements.json. It reads the source, so it needs no build before it. */
export function writeManifest() {
  const bases = BASE_CLASSES.map(analyze);
  const modules = TAGS.map((tag) => {
    const path = `dist/games/${tag}/index.js`;
    const declaration = { name: classNameOf(tag), module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [declarationOf(tag, bases)],
      exports: [
        { kind: 'js', name: declaration.name, declaration },
        { kind: 'custom-element-definition', name: tag, declaration },
      ],
    };
  });
  const manifest = { schemaVersion: '1.0.0', modules };
  writeFileSync('custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
}
