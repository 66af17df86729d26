import { create, ts } from '@custom-elements-manifest/analyzer';
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import { readFileSync, writeFileSync } from 'node:fs';
import { classNameOf, ELEMENTS, LESSON_TAG } from '../lib/tags.js';
import { describe, fieldsOf } from './declared.js';
import { writeEditorData } from './editor-data.js';

const BASE_CLASSES = ['src/kit/element/game-element.ts', 'src/kit/element/form.ts'];
const FORM_ATTRIBUTES = ['name', 'required', 'disabled', 'record'];
const LIFECYCLE = /Callback$/;

/** What the JSDoc of a class says. Each file is read apart, so nothing is inherited twice. */
function analyze(path, { prepare = (code) => code, plugins = [] } = {}) {
  const source = ts.createSourceFile(
    path,
    prepare(readFileSync(path, 'utf8')),
    ts.ScriptTarget.Latest,
    true,
  );
  const [{ declarations }] = create({ modules: [source], plugins }).modules;
  return declarations.findLast(({ kind }) => kind === 'class');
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
  options.map((option) => (isNaN(option) ? `'${option}'` : option)).join(' | ');

const attributeType = ({ kind, options }) =>
  options
    ? union(Object.keys(options))
    : { number: 'number', flag: 'boolean', text: 'string' }[kind];

const propertyName = (attribute) => attribute.replace(/-(.)/g, (_, first) => first.toUpperCase());

const attributeOf = (field) => ({
  name: field.name,
  fieldName: field.name === 'lang' ? undefined : propertyName(field.name),
  type: { text: attributeType(field) },
  default: field.fallback || undefined,
  description: describe(field),
});

const settingProperty = (field, className) => ({
  kind: 'field',
  name: field.name,
  attribute: field.name,
  type: { text: `${className}Settings['${field.name}']` },
  description: describe(field),
});

/** The attributes that are no settings: each is described where its property is. */
const attributesFor = (names, members) =>
  members
    .filter(({ name }) => names.includes(name))
    .map(({ name, type, description }) => {
      const text = type.text === 'boolean' ? 'boolean' : 'string';
      return { name, fieldName: name, type: { text }, description };
    });

/** Each of a lesson's settings is a documented field, and it takes `lang` as any element does. */
function lessonDeclaration(path, formControl) {
  // The analyser reads no attributes from a member that is marked as internal.
  const { members, attributes, ...rest } = analyze(path, {
    prepare: (code) => code.replace(/@internal(?= \*\/\s*static override properties)/, ''),
    plugins: litPlugin(),
  });
  const lang = {
    name: 'lang',
    type: { text: 'string' },
    description: 'The language of every step.',
  };
  const fields = [...members, ...formControl.members].filter(isPublic);
  const settings = attributes.filter(({ name }) => !FORM_ATTRIBUTES.includes(name));
  const described = settings.map((attribute) => {
    const { type, description } = fields.find(({ name }) => name === attribute.fieldName);
    return { ...attribute, type, description };
  });
  const events = rest.events.filter(({ description }) => description);
  return {
    ...rest,
    events,
    members: fields,
    attributes: [...described, lang, ...attributesFor(FORM_ATTRIBUTES, fields)],
  };
}

function gameDeclaration(tag, bases) {
  const name = classNameOf(tag);
  const own = analyze(`src/games/${tag}/element.ts`);
  const all = (list) => [own, ...bases].flatMap((declaration) => declaration[list] ?? []);
  const fields = fieldsOf(tag);
  // The attributes that every game takes follow its own settings, beginning with `lang`.
  const settings = fields.slice(
    0,
    fields.findIndex(({ name }) => name === 'lang'),
  );
  const members = all('members').filter(isPublic);
  return {
    kind: 'class',
    name,
    customElement: true,
    tagName: tag,
    description: own.description,
    superclass: { name: 'LitElement', package: 'lit' },
    attributes: [...fields.map(attributeOf), ...attributesFor(FORM_ATTRIBUTES, members)],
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
    cssStates: all('cssStates'),
  };
}

/** Writes custom-elements.json, and the same for editors. It reads the source, so it needs no build before it. */
export function writeManifest() {
  const bases = BASE_CLASSES.map((path) => analyze(path));
  const modules = ELEMENTS.map((tag) => {
    const path = `dist/entries/${tag}.js`;
    const declaration = { name: classNameOf(tag), module: path };
    return {
      kind: 'javascript-module',
      path,
      declarations: [
        tag === LESSON_TAG
          ? lessonDeclaration('src/lesson/element.ts', bases[1])
          : gameDeclaration(tag, bases),
      ],
      exports: [
        { kind: 'js', name: declaration.name, declaration },
        { kind: 'custom-element-definition', name: tag, declaration },
      ],
    };
  });
  const manifest = { schemaVersion: '1.0.0', modules };
  writeFileSync('custom-elements.json', `${JSON.stringify(manifest, null, 2)}\n`);
  writeEditorData(manifest);
}
