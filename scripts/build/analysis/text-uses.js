// Finds which messages each module can say, so that a part's English can travel with the part.
import ts from 'typescript';
import { forEachNode, isOurs } from './program.js';

/** Stands among the names where a module may use any message. */
export const ANY_NAME = Symbol('any name');

/** A key that is typed as plain text is a setting's value or the like, which the source spells out. */
function namesOf(key, checker, literals) {
  const type = checker.getTypeAtLocation(key);
  const limit = checker.getBaseConstraintOfType(type) ?? type;
  const isPutTogether = /[`+]/.test(key.getText());
  return (limit.isUnion() ? limit.types : [limit]).flatMap(({ value }) =>
    value === undefined ? (isPutTogether ? ANY_NAME : [...literals]) : `${value}`,
  );
}

/** For each file, a list of `[table, name]`, where `table` is the code that the name is read from. */
export function findTextUses({ program, checker }) {
  const files = program.getSourceFiles().filter(isOurs);
  const literals = new Set();
  forEachNode(files, (node) => {
    const isValue = node.parent?.name !== node && ts.isStringLiteral(node);
    if (isValue && !ts.isLiteralTypeNode(node.parent)) literals.add(node.text);
  });
  const isText = (node) => {
    const type = checker.getApparentType(checker.getTypeAtLocation(node).getNonNullableType());
    return type.symbol?.name === 'Text' && !!type.getProperty('english');
  };
  // A lookup in any other table gives back what was put there by name, which has been counted.
  const mayHoldMessages = (node) => {
    const type = checker.getApparentType(checker.getTypeAtLocation(node));
    return !!(type.getStringIndexType() ?? type.getProperty('badValue'));
  };
  const usesIn = (file) => {
    const uses = [];
    forEachNode([file], (node) => {
      if (ts.isPropertyAccessExpression(node) && isText(node)) {
        uses.push([node.expression.getText(), node.name.text]);
      } else if (ts.isElementAccessExpression(node) && isText(node)) {
        if (!mayHoldMessages(node.expression)) return;
        for (const name of namesOf(node.argumentExpression, checker, literals))
          uses.push([node.expression.getText(), name]);
      } else if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
        const table = node.parent.parent.initializer?.getText();
        if (isText(node.name))
          uses.push([table, (node.propertyName ?? node.name).text ?? ANY_NAME]);
      }
    });
    return uses;
  };
  return new Map(files.map((file) => [file.fileName, usesIn(file)]));
}
