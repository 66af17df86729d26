import { expect } from '@open-wc/testing';
import { ENGLISH, formatNumber } from '../../src/kit/kernel/text.js';

describe('a number', () => {
  it('is written as Intl would write it, though a small one does without', () => {
    for (const formats of ['en', 'en-in', 'de-ch', 'es', 'fr-ma', 'fa', 'fa-af', 'ar', 'ar-eg']) {
      const intl = new Intl.NumberFormat(formats, { useGrouping: 'min2' });
      for (const value of [0, 7, 10, 123, 456, 789, 999, 1000, 12_345, 0.5])
        expect(formatNumber(value, { ...ENGLISH, formats }), formats).to.equal(intl.format(value));
    }
  });
});
