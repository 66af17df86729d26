export { builderLink } from './draft.js';
