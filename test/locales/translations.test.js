import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import ts from 'typescript';
import { TAGS } from '../../scripts/lib/tags.js';

test('a message with no Persian fails the type check, in every game', () => {
  const files = TAGS.map((tag) => resolve(`src/games/${tag}/view/messages.ts`));
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => {
    const source = readFileSync(file, 'utf8');
    return files.includes(resolve(file)) ? source.replace(/\bfa: '[^']*',/, '') : source;
  };
  const program = ts.createProgram(files, { ...options, types: [] }, host);
  for (const file of files) {
    const complaints = program
      .getSemanticDiagnostics(program.getSourceFile(file))
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, ' '));
    assert.match(complaints.join(), /'fa' is missing/, file);
  }
});
