// A question and its first answer as a SCORM interaction, which a teacher reads in the LMS's report.
import type { ReportLine } from '../activity/report.js';
import { outOf100 } from '../activity/standing.js';
import type { Data, Dialect } from './dialects.js';

/** Both versions take this much in each field. */
const MAX_FIELD_LENGTH = 250;

const SIGNS: Record<string, string> = { '×': 'x', '÷': '/', '−': '-', '–': '-', '’': "'" };

const clip = (text: string): string =>
  text
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(0, MAX_FIELD_LENGTH)
    // The cut may have split a character, which an LMS could not send.
    .replace(/\p{Cs}/gu, '');

/** An id may hold only printable ASCII, and no space. */
const asId = (text: string): string =>
  clip(text).replace(/[^!-~]/g, (character) => SIGNS[character] ?? '_');

/** The fields of interaction number `row`, with the id first, as an LMS demands. */
export function interaction(line: ReportLine, row: number, dialect: Dialect): Data {
  const { response, miss, duration, hasDescription } = dialect;
  const { place } = line;
  const fields: Data = {};
  if (line.is === 'score') {
    const { game, score, isRight, durationMs } = line;
    fields.id = `${place && `${place}_`}${game}-${row + 1}`;
    fields.type = 'numeric';
    fields[response] = `${outOf100(score)}`;
    fields.result = isRight === null ? 'neutral' : isRight ? 'correct' : miss;
    fields.latency = duration(durationMs);
  } else {
    const { prompt, answer, expected, isRight } = line.question;
    // With no field for the question, reports show the id in its place.
    fields.id = hasDescription ? `question-${place}-${row + 1}` : asId(`${place}: ${prompt}`);
    fields.type = 'fill-in';
    if (hasDescription) fields.description = clip(prompt);
    fields['correct_responses.0.pattern'] = clip(expected);
    if (answer) fields[response] = clip(answer);
    fields.result = isRight ? 'correct' : miss;
  }
  const named = Object.entries(fields).map(([name, text]) => [
    `cmi.interactions.${row}.${name}`,
    text,
  ]);
  return Object.fromEntries(named) as Data;
}
