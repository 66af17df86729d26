import { measureDownloads } from '../lib/downloads.js';
import { kB } from './table.js';

export const size = {
  title: 'Download size',
  heads: ['Download', 'Gzipped'],
  async *measure() {
    for (const { name, bytes, ceiling } of await measureDownloads())
      yield {
        cells: [name, kB(bytes)],
        ...(ceiling && { target: `${ceiling / 1000} kB`, isMet: bytes <= ceiling }),
      };
  },
};
