// The pages that the workshop lays over the game.
import type { Kit, Localize } from '../../../../kit/index.js';
import type { SnakeGameTypes } from '../../game.js';
import { messages } from '../../messages.js';
import { courseScore } from '../../program/course.js';
import { renderLevelList } from './garden.js';
import { describeCourse } from './wording.js';

type SnakeKit = Kit<SnakeGameTypes>;

const courseOf = ({ current }: SnakeKit) => current.match?.position.course;

export function openLevels(kit: SnakeKit): void {
  const { sheet, current } = kit;
  const choose = (level: number) => {
    sheet.close();
    current.play({ type: 'level', level }, 'player');
  };
  sheet.open(messages.levels, (localize) => {
    const course = courseOf(kit);
    return course && renderLevelList(course, localize, choose);
  });
}

/** A game with marks still to earn is not ended by one tap. */
export function askToFinish(kit: SnakeKit): void {
  const { sheet, frame, current } = kit;
  const course = courseOf(kit)!;
  const score = courseScore(course);
  const cost = (localize: Localize) =>
    `${describeCourse(course, localize)} ${frame.scoreLine(score)}.`;
  const finish = () => current.play({ type: 'finish' }, 'player');
  sheet.confirm(messages.finish, finish, score < 1 ? cost : undefined, { keepsWork: true });
}
