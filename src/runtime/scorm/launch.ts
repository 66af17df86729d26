// The script of a SCORM package's page. It runs just after the game's or the lesson's own.
import { hosted, isGame } from '../../kit/element/hosted.js';
import { activityOf } from '../activity/index.js';
import { readEnding } from '../page-options.js';
import { HandInOffer } from '../hand-in/offer.js';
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
  const { version, passMark, retry, days, ending } = main.dataset;
  const requirements = {
    passMark: passMark ? Number(passMark) : null,
    retry: retry !== undefined,
    days: days ? Number(days) : undefined,
  };

  const language = setUpPage(element.localName, main.lang);
  const activity = activityOf(element, requirements);
  const lms = Lms.open(DIALECTS[version as Version]);
  const tracker = new Tracker(activity, {
    lms,
    requirements,
    localize: () => language.localize,
    onChange: draw,
  });
  const handIn = new HandInOffer(activity, language);

  const notice = createNote('status');
  const goal = create('p', { className: 'goal' });
  const verdict = create('p', { className: 'verdict', slot: 'end' });

  function draw(): void {
    const { recording, isWorkLost, practice, standing: recorded } = tracker;
    const visit = {
      ...requirements,
      recording,
      isWorkLost,
      recorded,
      notCounted: activity.notCounted,
      triesLeft: activity.triesLeft,
      daysLeft: practice.daysLeft,
      hasPractisedToday: practice.isDoneToday,
      hasPassed: !!(recorded.hasPassed || activity.standing.hasPassed),
      isFinished: activity.isFinished,
    };
    language.write(notice, ...noticeFor(visit));
    language.write(goal, ...goalFor(visit));
    language.write(verdict, ...verdictFor(visit));
    handIn.isOffered = recording !== 'on';
  }

  frameActivity(element, readEnding(ending));
  element.before(notice, goal);
  // The game then keeps its confetti for a pass.
  if (isGame(element)) hosted(element).passMark = requirements.passMark;
  if (requirements.passMark !== null || days) {
    verdict.setAttribute('role', 'status');
    element.prepend(verdict);
  }
  void tracker.start();
  // The page begins hidden, as it holds the game that counts until a preview has dealt another.
  const reveal = () => (main.hidden = false);
  if (tracker.recording === 'preview') void element.ready.then(reveal);
  else reveal();
  language.watch(draw);
  fitToLms(element);
});
