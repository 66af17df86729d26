import { markup, type Markup } from '../../kit/kernel/markup.js';

const MARGIN_MM = 12;

/** A sheet is a millimetre shorter than its page, so that rounding never spills it onto another. */
export const stylesFor = ([width, height]: readonly [number, number]): Markup => markup`
@page { size: ${width}mm ${height}mm; margin: ${MARGIN_MM}mm }
* { box-sizing: border-box; margin: 0; padding: 0 }
body { color: #000; font: 11pt/1.35 system-ui, sans-serif; overflow-wrap: anywhere }
section { width: ${width - 2 * MARGIN_MM}mm; background: #fff }
header { display: flex; align-items: baseline; gap: 6mm; padding-bottom: 1.5mm; border-bottom: 1.5pt solid }
header p { flex: none; margin-inline-start: auto }
h1 { font-size: 16pt; line-height: 1.2 }
ol { list-style: none }
svg { direction: ltr }
.sheet { display: flex; flex-direction: column; gap: 3mm; height: ${height - 2 * MARGIN_MM - 1}mm; break-after: page; overflow: hidden }
.text { white-space: pre-line }
.blanks { display: flex; gap: 8mm; margin-top: 4mm }
.blanks span { flex: 1; border-bottom: .6pt solid }
.blanks span:first-child { flex: 2 }
.exercises { flex: 1; display: grid; grid-template-columns: repeat(var(--columns), minmax(0, 1fr)); grid-auto-rows: minmax(0, 1fr); gap: 5mm; min-height: 0 }
.exercises li { display: flex; justify-content: center; gap: 1.5mm }
.exercises li > svg { min-width: 0; height: 100% }
li > b { flex: none; align-self: start; min-width: 1.5em; border: .6pt solid; border-radius: 1em; text-align: center }
.key { display: flex; flex-wrap: wrap; gap: 3mm 6mm; font-size: 9pt }
.key header { width: 100% }
.key > div { break-inside: avoid }
.key h2 { font-size: 10pt }
.key ol { display: flex; flex-wrap: wrap; gap: 1mm 4mm }
.key li { display: flex; gap: 1mm }
.key li > div > svg { display: block; width: 40mm }
.advice { display: none }
@media screen {
  body { background: #ddd }
  section { box-sizing: content-box; margin: 6mm auto; padding: ${MARGIN_MM}mm }
  .advice { display: block; margin: 4mm; text-align: center }
}`;
