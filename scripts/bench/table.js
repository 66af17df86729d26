export const ms = (time) => `${time.toFixed(time < 10 ? 1 : 0)} ms`;
export const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

/** Each row is `{ cells, target, isMet }`. One with no target is only for information. */
export function printTable(title, heads, rows) {
  const lines = [
    [...heads, 'Target', 'Met'],
    ...rows.map(({ cells, target = '', isMet }) => [
      ...cells.map(String),
      target,
      target && (isMet ? 'yes' : '**no**'),
    ]),
  ];
  const widths = lines[0].map((_, i) => Math.max(...lines.map((cells) => cells[i].length)));
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(`\n### ${title}\n`);
  for (const cells of lines.toSpliced(1, 0, rule))
    console.log(`| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`);
}
