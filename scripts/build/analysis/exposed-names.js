// Finds the property names that something other than the code itself can see: a page, storage,
// another script, or code that treats a name as text. The build may shorten all the others.
import ts from 'typescript';
import { forEachNode, isOurs } from './program.js';

const { Any, Unknown, NonPrimitive, TypeParameter, IndexedAccess, NumberLike, ESSymbolLike } =
  ts.TypeFlags;

const isProtected = (node) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier;

/**
 * Collects the names in types, and in the types of those properties in turn.
 * @param isInterface - Whether others call into these types, and not only read them as data.
 */
function collector(checker, { isInterface = false } = {}) {
  const names = new Set();
  const seen = new Set();
  function add(type) {
    if (!type || seen.has(type)) return;
    seen.add(type);
    if (type.flags & (TypeParameter | IndexedAccess))
      return add(checker.getBaseConstraintOfType(type));
    if (type.isUnionOrIntersection()) return type.types.forEach(add);
    if (!(type.flags & ts.TypeFlags.Object)) return;
    if (type.objectFlags & ts.ObjectFlags.Reference && !type.symbol?.declarations?.some(isOurs))
      return checker.getTypeArguments(type).forEach(add);
    // Data is plain: nothing lists or stores an instance of a class.
    if (type.symbol?.flags & ts.SymbolFlags.Class && !isInterface) return;
    for (const property of type.getProperties()) {
      const declarations = property.declarations ?? [];
      const isForeign = declarations.length && !declarations.some(isOurs);
      if (isForeign || declarations.some(isProtected) || property.name.startsWith('#')) continue;
      names.add(property.name);
      add(checker.getTypeOfSymbol(property));
    }
    checker.getIndexInfosOfType(type).forEach((index) => add(index.type));
    for (const signature of isInterface ? type.getCallSignatures() : []) {
      signature.parameters.forEach((parameter) => add(checker.getTypeOfSymbol(parameter)));
      add(signature.getReturnType());
    }
  }
  return { names, add };
}

/** Whether a type has forgotten its values' properties, so that any code may list or store them. */
function isOpaque(type, checker) {
  if (type.isUnionOrIntersection()) return type.types.some((part) => isOpaque(part, checker));
  if (type.flags & (Any | Unknown | NonPrimitive)) return true;
  if (type.flags & (TypeParameter | IndexedAccess))
    return isOpaque(checker.getBaseConstraintOfType(type) ?? checker.getUnknownType(), checker);
  if (!(type.flags & ts.TypeFlags.Object)) return false;
  if (checker.isArrayType(type)) return !!(type.getNumberIndexType().flags & (Any | Unknown));
  const isEmpty = !type.getProperties().length && !type.getCallSignatures().length;
  return isEmpty || !!type.getStringIndexType();
}

/** Whether a value is handed to something that takes it as opaque, or to a generic function of ours. */
function escapes(node, checker) {
  const wanted = checker.getContextualType(node);
  if (wanted && isOpaque(wanted, checker)) return true;
  const place = node.parent.arguments?.indexOf(node) ?? -1;
  const declaration = place >= 0 && checker.getResolvedSignature(node.parent)?.declaration;
  const parameter = declaration?.parameters?.[place];
  if (!parameter?.type) return false;
  const isReflective = /^(Object|Reflect)\./.test(node.parent.expression.getText());
  const isGeneric = checker.getTypeFromTypeNode(parameter.type).flags & TypeParameter;
  return isReflective || (isGeneric && isOurs(declaration));
}

/** Names that are read, listed or stored as text. */
function reflectedNames(files, checker) {
  const { names, add } = collector(checker);
  const typeOf = (node) => checker.getTypeAtLocation(node);
  const addOwn = (node) => {
    const type = checker.getApparentType(checker.getNonNullableType(typeOf(node)));
    for (const part of type.isUnion() ? type.types : [type])
      part.getProperties().forEach(({ name }) => names.add(name));
  };
  forEachNode(files, (node) => {
    if (ts.isElementAccessExpression(node)) {
      if (!(typeOf(node.argumentExpression).flags & (NumberLike | ESSymbolLike)))
        addOwn(node.expression);
    } else if (ts.isComputedPropertyName(node) && ts.isBindingElement(node.parent)) {
      addOwn(node.parent.parent);
    } else if (ts.isForInStatement(node)) {
      addOwn(node.expression);
    } else if (ts.isPropertyAccessExpression(node)) {
      // It was made from text, or it is the browser's.
      const declarations = checker.getSymbolAtLocation(node.name)?.declarations ?? [];
      const isNamed = (it) => isOurs(it) && it.name?.text === node.name.text;
      if (!declarations.length || !declarations.every(isNamed)) names.add(node.name.text);
    } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const name = (node.propertyName ?? node.name).text;
      const declarations = typeOf(node.parent).getProperty(name ?? '')?.declarations ?? [];
      if (!declarations.length || !declarations.every(isOurs)) names.add(name);
    } else if (ts.isAsExpression(node) && !ts.isConstTypeReference(node.type)) {
      const from = typeOf(node.expression);
      const isBrowsers = /^(window|globalThis|document)$/.test(node.expression.getText());
      if (isBrowsers || isOpaque(from, checker)) add(typeOf(node));
      if (isOpaque(typeOf(node), checker)) add(from);
    } else if (ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node)) {
      const around = checker.getContextualType(node.parent)?.getNonNullableType();
      const declarations = around?.getProperty(node.name.text ?? '')?.declarations ?? [];
      // An option of one of the browser's functions, such as an event's `detail`.
      if (!declarations.every(isOurs)) add(typeOf(node.parent));
    } else if (ts.isInterfaceDeclaration(node) && isGameTypes(node)) {
      add(typeOf(node));
    }
    if (isHandedOn(node) && escapes(node, checker)) add(typeOf(node));
  });
  return names;
}

/** The core sees a game's settings, moves, state and events only as type parameters. */
const isGameTypes = ({ members }) =>
  ['settings', 'move', 'state'].every((name) => members.some((it) => it.name?.text === name));

/** Whether a node is a value whose type the checker compares with the type of where it goes. */
const isHandedOn = (node) =>
  ts.isExpression(node) &&
  !ts.isLiteralExpression(node) &&
  !ts.isFunctionLike(node) &&
  (node.parent.arguments?.includes(node) ||
    node.parent.elements?.includes?.(node) ||
    [node.parent.initializer, node.parent.right, node.parent.body].includes(node) ||
    ts.isReturnStatement(node.parent));

/** The names in the browser's own interfaces, which an object may meet far from where it is made. */
function browsersNames(program) {
  const names = [];
  const libraries = program.getSourceFiles().filter((it) => program.isSourceFileDefaultLibrary(it));
  forEachNode(libraries, (node) => {
    if (ts.isPropertySignature(node) || ts.isMethodSignature(node)) names.push(node.name.text);
  });
  return names;
}

function exportedTypes(file, checker) {
  return checker.getExportsOfModule(checker.getSymbolAtLocation(file)).flatMap((exported) => {
    const isAlias = exported.flags & ts.SymbolFlags.Alias;
    const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
    return [checker.getDeclaredTypeOfSymbol(symbol), checker.getTypeOfSymbol(symbol)];
  });
}

/**
 * @param entries - What these modules export is public. Its internal members stay too, since the
 * lesson and the host pages use them from scripts of their own.
 * @returns The names that must stay, and those of the elements' members.
 */
export function findExposedNames({ program, checker }, entries) {
  const types = entries.flatMap((path) => exportedTypes(program.getSourceFile(path), checker));
  const { names, add } = collector(checker, { isInterface: true });
  types.forEach(add);
  const elements = types.filter((type) => type.getProperty('connectedCallback'));
  const files = program.getSourceFiles().filter(isOurs);
  return {
    exposed: new Set([...names, ...browsersNames(program), ...reflectedNames(files, checker)]),
    onElements: new Set(elements.flatMap((type) => type.getProperties().map(({ name }) => name))),
  };
}
