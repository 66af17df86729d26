// What VS Code and the JetBrains editors read to complete our tags, attributes and CSS properties.
import { getWebTypesData } from 'custom-element-jet-brains-integration';
import {
  getVsCodeCssCustomData,
  getVsCodeHtmlCustomData,
} from 'custom-element-vs-code-integration';
import { write } from './files.js';

const FOLDER = 'dist/editors';

export function writeEditorData(manifest) {
  write(`${FOLDER}/vscode.html-custom-data.json`, getVsCodeHtmlCustomData(manifest, {}));
  write(`${FOLDER}/vscode.css-custom-data.json`, getVsCodeCssCustomData(manifest, {}));
  write(`${FOLDER}/web-types.json`, getWebTypesData(manifest, {}));
}
