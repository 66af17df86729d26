import { runnerImport } from 'vite';

const { module } = await runnerImport('./src/tools/fields.ts', { logLevel: 'warn' });

export const { fieldsOf } = module;

/** A field as a few sentences of documentation. */
export function describe({ label, help, example, min, max }) {
  const range = min === undefined ? '' : ` From ${min} to ${max}.`;
  return `${label}. ${help}${range}${example ? ` Example: \`${example}\`.` : ''}`;
}
