import { measureDownloads } from '../size/downloads.js';
import { kB } from './table.js';

export const size = {
  title: 'Download size',
  heads: ['Download', 'Gzipped'],
  async *measure() {
    for (const [name, bytes, limit] of await measureDownloads())
      yield { cells: [name, kB(bytes)], target: `${limit / 1000} kB`, isMet: bytes <= limit };
  },
};
