export { recallDraft } from './recent-drafts.js';
