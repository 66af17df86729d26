// The pages that the workshop lays over the game.
import { html } from 'lit';
import { button, type Kit } from '../../../../kit/index.js';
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
  const finish = () => {
    sheet.close();
    current.play({ type: 'finish' }, 'player');
  };
  if (courseScore(course) === 1) return finish();
  sheet.open(
    messages.finish,
    (localize) =>
      html`<p>${describeCourse(course, localize)} ${frame.scoreLine(courseScore(course))}.</p>
        <div class="row">
          ${button(localize.text(messages.keepPlaying), () => sheet.close(), { name: 'cancel', classes: 'next' })}
          ${button(localize.text(messages.finish), finish, { name: 'confirm', classes: 'primary' })}
        </div>`,
  );
}
