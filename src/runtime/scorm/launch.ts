// The script of a SCORM package's page. It runs just after the game's or the lesson's own.
import { hosted, isGame } from '../../kit/element/hosted.js';
import { activityOf } from '../activity/index.js';
import { readEnding } from '../ending.js';
import { HandIn } from '../hand-in/offer.js';
import { fitToLms } from '../page/height.js';
import {
  create,
  createNote,
  frameActivity,
  packedElement,
  runPage,
  setUpPage,
} from '../page/page.js';
import { DIALECTS, type Version } from './dialects.js';
import { Lms } from './lms.js';
import { goalFor, noticeFor, verdictFor } from './notices.js';
import { Tracker } from './tracker.js';

runPage(() => {
  const element = packedElement();
  const main = element.parentElement!;
  const { version, passMark, retry, oneDeal, ending } = main.dataset;
  const rules = { passMark: passMark ? Number(passMark) : null, retry: retry !== undefined };

  const language = setUpPage(element.localName, main.lang);
  const activity = activityOf(element, rules);
  const lms = Lms.open(DIALECTS[version as Version]);
  const tracker = new Tracker(activity, {
    lms,
    rules,
    localize: () => language.localize,
    onChange: draw,
  });
  // Pupils share computers, so a package keeps nothing in the browser.
  const handIn = new HandIn(activity, language, { mayStore: false });

  const notice = createNote('status');
  const goal = create('p', { className: 'goal' });
  const verdict = create('p', { className: 'verdict', slot: 'end' });

  function draw(): void {
    const { recording, isWorkLost, standing: recorded } = tracker;
    const situation = {
      ...rules,
      recording,
      isWorkLost,
      recorded,
      notCounted: activity.notCounted,
      hasOnlyOneDeal: oneDeal !== undefined,
      hasPassed: !!(recorded.hasPassed || activity.standing.hasPassed),
      isFinished: activity.isFinished,
    };
    language.write(notice, ...noticeFor(situation));
    language.write(goal, ...goalFor(situation));
    language.write(verdict, ...verdictFor(situation));
    handIn.isOffered = recording !== 'on';
  }

  frameActivity(element, readEnding(ending));
  element.before(notice, goal);
  if (rules.passMark !== null) {
    // The game then keeps its confetti for a pass.
    if (isGame(element)) hosted(element).passMark = rules.passMark;
    verdict.setAttribute('role', 'status');
    element.prepend(verdict);
  }
  void tracker.start();
  language.watch(draw);
  fitToLms(element);
});
