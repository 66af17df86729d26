import { markup, type Markup } from '../../kit/kernel/markup.js';
import { GAP, MARGIN, NUMBER_WIDTH } from './layout.js';

/** Exercises are set as lines of text, since every browser breaks pages well between those. */
export const stylesFor = ([width, height]: readonly [number, number]): Markup => markup`
@page { size: ${width}mm ${height}mm; margin: ${MARGIN}mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { color: #000; font: 11pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere }
section { width: ${width - 2 * MARGIN}mm; background: #fff }
header { display: flex; align-items: baseline; gap: 6mm; padding-bottom: 1.5mm; border-bottom: 1.5pt solid }
header p { flex: none; margin-inline-start: auto }
h1 { font-size: 16pt; line-height: 1.2 }
ol { list-style: none }
svg { direction: ltr }
.sheet { break-after: page }
.text { margin-bottom: 1mm }
.instructions { margin: 2mm 0 3mm }
.instructions:has(+ .text) { margin-bottom: 1mm }
.instructions, .text:has(+ .instructions) { break-inside: avoid; break-after: avoid }
.blanks { display: flex; gap: 8mm; margin: 7mm 0 4mm }
.blanks span { flex: 1; border-bottom: .6pt solid }
.blanks span:first-child { flex: 2 }
.exercises { orphans: 1; widows: 1 }
.exercises li { display: inline-flex; justify-content: center; width: calc(99.9% / var(--columns)); height: var(--row); padding-inline-end: ${GAP}mm; vertical-align: top }
.exercises li:only-child { padding: 0 }
.exercises li > svg { flex: none; width: var(--width); height: var(--height) }
.exercises li > b { width: ${NUMBER_WIDTH - 1}mm; margin-inline-end: 1mm }
li > b { flex: none; align-self: start; min-width: 1.5em; border: .6pt solid; border-radius: 1em; text-align: center; white-space: nowrap }
.key { display: flex; flex-wrap: wrap; gap: 3mm 6mm; font-size: 9pt }
.key header { width: 100% }
.key > div { break-inside: avoid }
.key h2 { font-size: 10pt }
.key ol { display: flex; flex-wrap: wrap; gap: 1mm 4mm }
.key li { display: flex; gap: 1mm }
.key li > b { padding: 0 .25em }
.key li > div > svg { display: block; width: 40mm }
.advice { display: none }
@media screen {
  body { background: #ddd }
  section { box-sizing: content-box; min-height: ${height - 2 * MARGIN}mm; margin: 6mm auto; padding: ${MARGIN}mm }
  .advice { display: block; margin: 4mm; text-align: center }
}`;
