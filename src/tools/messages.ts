import { textsOf } from '../kit/kernel/text.js';

/** What an author or a teacher reads. */
export const author = {
  badAddress: 'Give a web address, such as https://example.org/games/',
  linkTooLong: 'These options do not fit in a link of {max} characters. Use a file instead.',
  badFormat: 'The format must be one of {options}, not "{format}".',
  titleTooLong: 'The title is too long. Use up to {max} characters.',
  badPassMark: 'The pass mark must be a number from 0 to 100.',
  markNeedsScorm: 'A pass mark needs a SCORM package: an HTML file reports to no gradebook.',
  markNeedsScore: 'A pass mark needs a score, and this {game} has none. {advice}',
  leaveMarkOut: 'Leave the pass mark out.',
  markIsFraction:
    'The pass mark is out of 100, so {mark} passes almost anyone. Did you mean {meant}?',
  noScoreIn2004:
    'This has no score, and in SCORM 2004 Moodle grades that as 0. Choose SCORM 1.2 instead.',
  noSecondChance:
    'Every new game is this same one, and lost points stay lost, so a pupil who misses the pass mark can never reach it.',
  badDays: 'The days of practice must be a whole number from 1 to {max}.',
  daysNeedAdaptive:
    'Days of practice are counted only in a SCORM package that has an adaptive game.',
  playersNeedFile: 'A SCORM package does not ask who is playing: the LMS knows already.',
  addressIsFile:
    'This address ends with a file, {file}. Give the address of the folder that holds the site.',
};

/** What the builder and the command tell an author. No page's script holds these. */
export const authorTexts = textsOf('tools', author);
