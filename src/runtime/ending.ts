export * from './page-options.js';
