import { expect } from '@open-wc/testing';
import { strToU8, zipSync } from 'fflate';
import writeWorkbook from 'write-excel-file/universal';
import { createMatch } from '../../src/engine.js';
import { Localize } from '../../src/kit/kernel/localize.js';
import { finish } from '../../src/kit/kernel/work.js';
import { Reporter } from '../../src/site/results/marking/report.js';
import { readFiles, readPasted } from '../../src/site/results/reading/files.js';
import { playRounds } from '../support/sum-rounds.js';

const [A, B, C] = ['++++', '++--', '+---'].map((outcomes) => {
  const match = createMatch('sum-levels', { seed: 'a', rounds: '4' });
  playRounds(match, outcomes);
  return match.save();
});
const line = (name, record) => `game-widgets | ${name} | ${record}`;
const THE_CLASS = ['Ada 100', 'Ben 50', 'Cleo 25'];

const bytesOf = (content) => (typeof content === 'string' ? strToU8(content) : content);
const latin1 = (text) => strToU8(text, true);
const zip = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, own]) => [path, bytesOf(own)])));
const open = (files) =>
  readFiles(Object.entries(files).map(([path, own]) => ({ path, read: async () => bytesOf(own) })));

/** Each row of the table as a name and its scores, and then each message. */
function shown(contents) {
  const { markbook, problems } = finish(new Reporter().report(contents, '', new Localize()));
  const rows = markbook.pupils.map(({ name, entries }) =>
    [name, ...[...entries.values()].map(({ best }) => 100 * best.played.score)].join(' '),
  );
  return [...rows, ...problems.map(({ message }) => message)];
}
const rowsIn = async (files) => shown(await open(files));

describe('a form’s export', () => {
  const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
  const csv = (rows, delimiter = ',') =>
    rows.map((row) => row.map(quoted).join(delimiter)).join('\r\n');

  it('is refused in a Windows code page, with the way out', async () => {
    const [message, ...more] = await rowsIn({
      'a.csv': latin1(`Name;Ergebnis\nJürgen;${A}\nJörgen;${B}`),
    });
    expect(message).to.match(/^a\.csv: .*code page.*workbook.*“CSV UTF-8”/);
    expect(more).to.eql([]);
  });

  it('is read as UTF-16 where a mark says so', async () => {
    const text = `\ufeffName\tResult\r\nJürgen\t${A}\r\nJörgen\t${B}\r\n`;
    const bytes = new Uint8Array(Uint16Array.from(text, (c) => c.charCodeAt(0)).buffer);
    expect(await rowsIn({ 'a.txt': bytes })).to.eql(['Jürgen 100', 'Jörgen 50']);
  });

  // prettier-ignore
  const tables = {
    'an open form, which knows nobody': [['Id', 'E-Mail', 'Name', 'Ergebnis'], ...[line('Ada', A), line('Ben', B), line('Cleo', C)].map((own, i) => [`${i}`, 'anonym', '', own])],
    'one teacher’s name before the pupil’s': [['Nom du professeur', 'Ton nom', 'Résultat'], ['M. Petit', 'Ada', A], ['M. Petit', 'Ben', B], ['M. Petit', 'Cleo', C]],
    'two teachers’ names before the pupil’s': [['Name der Lehrkraft', 'Name', 'Ergebnis'], ['Roth', 'Ada', A], ['Roth', 'Ben', B], ['Lang', 'Cleo', C]],
    'a name column that we cannot tell is the teacher’s': [['Name (prof)', 'Your name', 'Result'], ['Roth', 'Ada', A], ['Roth', 'Ben', B], ['Lang', 'Cleo', C]],
    'one address for two sisters': [['Email', 'Result'], ['mum@example.org', line('Ada', A)], ['dad@example.org', line('Ben', B)], ['mum@example.org', line('Cleo', C)]],
    'one account for the whole class': [['Username', 'Name', 'Result'], ['4b', 'Ada', A], ['4b', 'Ben', B], ['4b', 'Cleo', C]],
    'a title, and numbers for the pupils': [['Names of 4B', '', ''], ['Student ID', 'Student name', 'Result'], ['11', 'Ada', A], ['12', 'Ben', B], ['13', 'Cleo', C]],
  };
  for (const [title, rows] of Object.entries(tables)) {
    it(`keeps pupils apart with ${title}, in a CSV or a workbook`, async () => {
      const workbook = await (await writeWorkbook(rows).toBlob()).arrayBuffer();
      for (const content of [csv(rows), csv(rows, ';'), new Uint8Array(workbook)])
        expect(await rowsIn({ export: content })).to.eql(THE_CLASS);
    });
  }

  it('names nobody by a column that is the same in every row', async () => {
    const rows = [['Name', 'Result'], ...[A, B].map((record) => ['Mrs Roth', record])];
    expect(await rowsIn({ 'a.csv': csv(rows) })).to.eql([' 100', ' 50']);
  });

  it('never merges names whose letters were lost before they came', async () => {
    const lines = [line('J\ufffdrgen', A), line('J\ufffdrgen', B), line('???', C), line('???', A)];
    expect(shown(await readPasted(lines.join('\n')))).to.have.length(4);
  });

  it('tells of a copied line, of a missing one, and of the day', async () => {
    const sams = line('Sam "S"', A);
    const date = '2030-03-14';
    const rows = [
      ['Timestamp', 'Username', 'Class name', 'Your name', 'Paste your result'],
      ['2030/03/14 9:00', 'sam@example.org', '4B', 'Sam', `Here it is:\n${sams}`],
      ['2030/03/14 9:01', 'ben@example.org', '4B', 'Ben', sams],
      ['2030/03/14 9:02', 'cy@example.org', '4B', 'Lee, Cy', B],
      ['03/04/2030 9:03', 'di@example.org', '4B', 'Di', 'I forgot'],
    ];
    for (const delimiter of [',', ';', '\t']) {
      expect((await readPasted(`\ufeff${csv(rows, delimiter)}\r\n`)).handIns).to.eql([
        { name: 'Sam "S"', record: A, sender: 'sam@example.org', date },
        { name: 'Sam "S"', record: A, sender: 'ben@example.org', date },
        { name: 'Lee, Cy', record: B, sender: 'cy@example.org', date },
        { name: 'Di', record: '', sender: 'di@example.org' },
      ]);
    }
  });

  it('is read with a title, and the name in two columns', async () => {
    const text = `Class 4B\nName of the course,Maths\n\nLast Name,First Name,Answer\nPoints,\nRoy,Ana,${A}\n`;
    expect(shown(await readPasted(text))).to.eql(['Roy Ana 100']);
  });
});

describe('a mail', () => {
  const mail = (type, encoding, body, from = 'ada') =>
    `From: ${from}@example.org\r\nDate: Mon, 14 Dec 2026 12:00:00 +0000\r\nMIME-Version: 1.0\r\n` +
    `Content-Type: ${type}\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n`;
  const base64 = (text) => btoa(String.fromCharCode(...strToU8(text)));
  const parts = (type, ...bodies) =>
    mail(
      `${type}; boundary=b`,
      '7bit',
      `${bodies.map((own) => `--b\r\n${own}\r\n`).join('')}--b--`,
    );

  // prettier-ignore
  const mails = {
    'base 64': ['سارا', mail('text/plain; charset=utf-8', 'base64', base64(line('سارا', A)))],
    'an Arabic code page': ['سارا', mail('text/plain; charset=windows-1256', 'quoted-printable', line('=D3=C7=D1=C7', A))],
    'plain Latin-1': ['Zoé', latin1(mail('text/plain; charset=iso-8859-1', '8bit', line('Zoé', A)))],
    'HTML alone': ["O'Neil", mail('text/html', '7bit', `<p>Hello</p><p>${line('<b>O&#39;Neil</b>', A.replace('_', '_<wbr>'))}</p>`)],
    'HTML as its only part, and soft line breaks': ['Ada', parts('multipart/alternative', `Content-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n<div dir=3D"ltr">${line('Ada', A).replace(/.{40}/g, '$&=\r\n')}</div>`)],
    'two forms': ["O'Neil", parts('multipart/alternative', `\r\n${line("O'Neil", A)}`, `Content-Type: text/html\r\n\r\n${line('O&#39;Neil', A)}`)],
    'an attached result': ['Zoé', parts('multipart/mixed', '\r\nHere it is.', `Content-Type: text/plain\r\nContent-Disposition: attachment; filename="z.txt"\r\nContent-Transfer-Encoding: base64\r\n\r\n${base64(line('Zoé', A))}`)],
    'a mail inside it': ['Zoé', parts('multipart/mixed', `Content-Type: message/rfc822\r\n\r\n${mail('text/plain; charset=utf-8', 'base64', base64(line('Zoé', A)))}`)],
  };
  for (const [title, [name, source]] of Object.entries(mails))
    it(`is read with ${title}`, async () =>
      expect(await rowsIn({ 'a.eml': source })).to.eql([`${name} 100`]));

  it('can be pasted as its source, among others and among lines', async () => {
    const sources = [line('Ada', A), line('Ben', B)].map((own, i) =>
      mail('text/plain', 'base64', `${base64(own)}`, `pupil${i}`),
    );
    const text = [sources[0], parts('multipart/mixed', '\r\nSorry'), line('Cleo', C), sources[1]];
    expect(shown(await readPasted(text.join('\r\n'))).sort()).to.eql(THE_CLASS);
  });

  it('tells two pupils of one name apart, but makes no pupil of a reply', async () => {
    const from = (sender, body) => mail('text/plain', '7bit', body, sender);
    const files = {
      '1.eml': from('sam.k', line('Sam', A)),
      '2.eml': from('sam.t', line('Sam', B)),
      '3.eml': from('teacher', `Well done!\r\n> ${line('Sam', A)}`),
    };
    expect(await rowsIn(files)).to.eql(['Sam 100', 'Sam 50']);
  });
});

describe('a zip or a folder', () => {
  it('keeps Moodle’s namesakes apart, and lists whoever submitted no result', async () => {
    const submissions = zip({
      'Sam Roy_11_assignsubmission_onlinetext/onlinetext.html': `<p>${line('Sam', A)}</p>`,
      'Sam Roy_12_assignsubmission_file_Sam.txt': line('Sam', B),
      'Zoé Li_13_assignsubmission_onlinetext/onlinetext.html': `<p>${C}</p>`,
      'Di Fox_14_assignsubmission_file/photo.jpg': new Uint8Array([255, 216, 0]),
    });
    expect(await rowsIn({ 'a.zip': submissions })).to.eql([
      'Sam 100',
      'Sam 50',
      'Zoé Li 25',
      'Di Fox',
    ]);
  });

  it('passes over what a system leaves, and names each other file that holds no result', async () => {
    const rows = await rowsIn({
      '4B/.DS_Store': new Uint8Array([0, 1]),
      '4B/Ada.txt': line('Ada', A),
      '4B/notes.txt': 'Ask Ben.',
      '4B/Ben.docx': zip({ '[Content_Types].xml': '<x/>' }),
      '4B/cut.zip': zip({ 'a.txt': line('Ben', B) }).slice(0, 40),
      '4B/huge.zip': zip({ 'a.txt': new Uint8Array(11 * 2 ** 20) }),
    });
    expect(rows.map((row) => row.split('. ')[0])).to.eql([
      'Ada 100',
      '4B/notes.txt: There is no result in this file.',
      '4B/Ben.docx: This kind of file cannot be read',
      '4B/cut.zip: This file is damaged, or locked with a password.',
      '4B/huge.zip: A file can have up to 10 MB, a zip once it is unpacked.',
    ]);
  });
});

describe('a long paste', () => {
  it('is refused past either limit', async () => {
    expect(shown(await readPasted(' '.repeat(5_000_001)))[0]).to.include('5,000,000 characters');
    expect(shown(await readPasted('1.sum_levels.'.repeat(40_001)))[0]).to.include('1000 results');
  });
});
