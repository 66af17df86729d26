import { textsOf } from '../../kit/kernel/text.js';

export const author = {
  name: 'Name:',
  date: 'Date:',
  sheet: 'Sheet {sheet}',
  everySheet: 'Every sheet',
  key: 'Answer key',
  seed: 'Seed, to make these again:',
  howToPrint: 'Print this page from your browser’s menu, at 100%. The answer key comes last.',
  badCopies: 'The number of sheets must be a whole number from 1 to {max}.',
  badPerPage: 'The number on each page must be a whole number from 1 to {max} for this game.',
  badPaper: 'The paper must be a4 or letter.',
  nothingToPrint: 'There is nothing here that can be played on paper. Choose another game.',
};

export const messages = textsOf('worksheets', author);
