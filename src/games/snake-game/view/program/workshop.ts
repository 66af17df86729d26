// The view of `program`. It is fetched only for a game that has it.
import { css, html, nothing, type TemplateResult } from 'lit';
import {
  button,
  isPlain,
  shake,
  type Automatic,
  type GameElement,
  type GameView,
  type Kit,
  type Match,
  type Phrase,
  type Sentences,
  type Turn,
} from '../../../../kit/index.js';
import type { Cell } from '../../board.js';
import type { SnakeGameTypes } from '../../game.js';
import { messages } from '../../messages.js';
import { hasWon } from '../../position.js';
import { LEVEL_RATIO, mayNeedRepeats, type Course, type Level } from '../../program/course.js';
import { nameOf } from '../../program/questions.js';
import { countTiles, emptyRepeatIn, writeProgram } from '../../program/tiles.js';
import { flashCrash } from '../drawing.js';
import { renderBench, type Choice } from './bench.js';
import { benchStyles } from './bench-styles.js';
import { Drafts } from './drafts.js';
import { Dragging } from './dragging.js';
import { Editor } from './editor.js';
import { renderGarden, renderSignpost, renderStarCount } from './garden.js';
import { gardenStyles } from './garden-styles.js';
import { Playback } from './playback.js';
import { askToFinish, openLevels } from './sheets.js';
import {
  describeCourse,
  describeEdit,
  describeHead,
  describePlayback,
  introduce,
} from './wording.js';

export const styles = css`
  ${gardenStyles}
  ${benchStyles}
`;

/** One match of `program`: lays tiles, shows their runs, and leads from level to level. */
export class Workshop {
  readonly #host: GameElement<SnakeGameTypes>;
  readonly #kit: Kit<SnakeGameTypes>;
  readonly #match: Match<SnakeGameTypes>;
  readonly #drafts: Drafts;
  readonly #editor: Editor;
  readonly #dragging: Dragging;
  /** The run of the tiles that are in the tray. Changing them ends it. */
  #playback: Playback | undefined;
  /** The stars must not give a run away while it is being shown. */
  #courseBeforeRun: Course | undefined;
  #oldTrail: Cell[] = [];
  #isEditing = false;
  #scrolledTo: Element | null = null;

  constructor(
    host: GameElement<SnakeGameTypes>,
    kit: Kit<SnakeGameTypes>,
    match: Match<SnakeGameTypes>,
  ) {
    const redraw = () => host.requestUpdate();
    this.#host = host;
    this.#kit = kit;
    this.#match = match;
    this.#drafts = new Drafts(match, kit.current);
    this.#editor = new Editor(this.#drafts, {
      changed: () => this.#edited(),
      refused: (reason) => this.#refuse(reason),
      redraw,
    });
    this.#dragging = new Dragging(redraw, (drag) => this.#editor.drop(drag));
    const { latest } = this.#course;
    if (latest && latest === this.#editor.program)
      this.#playback = new Playback(latest, this.#level.start);
  }

  get isMoving(): boolean {
    return !!this.#playback?.clock.isRunning;
  }

  moved({ move, before }: Turn<SnakeGameTypes>): void {
    const { latest } = this.#course;
    this.#isEditing = false;
    this.#oldTrail = [];
    this.#courseBeforeRun = before.course;
    this.#playback = latest ? new Playback(latest, this.#level.start) : undefined;
    if (move.type === 'run') {
      this.#drafts.program = latest;
      this.#playback!.rewind();
    } else {
      this.#editor.cleared = '';
      this.#editor.caret = Infinity;
    }
  }

  moveReported(): void {
    this.#drafts.keep();
  }

  automatic(): Automatic | undefined {
    const playback = this.#playback;
    if (!playback?.clock.isRunning) return undefined;
    const tick = () => {
      playback.tick();
      if (playback.isDone && playback.action.after.crashed) {
        // The tile to mend is ready to be removed, or to have another laid after it.
        this.#editor.caret = playback.action.at + 1;
        flashCrash(this.#host.shadowRoot!);
      }
      this.#kit.timer.refresh();
    };
    return [playback.clock.wait, tick];
  }

  useKey(event: KeyboardEvent): boolean {
    if (!isPlain(event) || this.#match.isOver) return false;
    const offers = this.#offers;
    const { key, repeat } = event;
    const isOnTray = !(event.target as Element).matches('button');
    if (key === 'Escape' && this.#playback) this.#rewind();
    else if ((key === 'Backspace' || key === 'Delete') && offers('remove')) this.#editor.remove();
    else if (key === 'Enter' && isOnTray) {
      const [name, , act] = this.#mainChoice;
      if (!repeat && offers(name)) act();
    } else if (key === ' ' && isOnTray) {
      if (!repeat && offers('step')) this.#step();
    } else return this.#editor.type(event, offers) || (isOnTray && this.#editor.navigate(event));
    return true;
  }

  view(): GameView {
    const { localize, frame } = this.#kit;
    const { isOver } = this.#match;
    const playback = this.#playback;
    const course = playback && !playback.isDone ? this.#courseBeforeRun! : this.#course;
    const tiles = countTiles(this.#editor.program);
    const hasList = course.levels.length > 1 && !this.#host.readonly;
    const isStill = playback && (playback.isDone || !playback.isContinuous);
    const heading = this.#match.result?.success ? messages.won : messages.gameFinished;
    const summary = [
      html`<p>${describeCourse(course, localize)}</p>`,
      renderStarCount(course, localize),
    ];
    return {
      board: [
        html`<div class="plot" ?inert=${isOver}>
          ${renderSignpost(course, tiles, localize, hasList ? () => openLevels(this.#kit) : undefined)}
          ${renderGarden(this.#level, playback, this.#oldTrail, localize)}
        </div>`,
        isOver ? frame.endCard(this.#match, localize.text(heading), summary) : nothing,
      ],
      ratio: LEVEL_RATIO,
      controls: this.#renderBench(),
      status: this.#describe(),
      unseenStatus: isOver || this.#isEditing ? '' : this.#describeUnseen(!!isStill),
      mainRules: messages.programRules,
      tools: button(localize.text(messages.finish), () => askToFinish(this.#kit), {
        name: 'finish',
        classes: 'finish',
        disabled: isOver,
      }),
    };
  }

  /** Keeps the tile that matters in view, in a tray that has to scroll. */
  drawn(): void {
    const tray = this.#tray;
    const piece = tray?.querySelector<HTMLElement>('.running') ?? tray?.querySelector('.caret');
    if (!tray || !piece || piece === this.#scrolledTo || this.#dragging.drag) return;
    this.#scrolledTo = piece;
    tray.scrollTop = piece.offsetTop - (tray.clientHeight - piece.offsetHeight) / 2;
  }

  get #course(): Course {
    return this.#match.position.course!;
  }

  get #level(): Level {
    return this.#course.levels[this.#course.current]!;
  }

  get #tray(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('.tray');
  }

  /** The next thing to do. */
  get #mainChoice(): Choice {
    const playback = this.#playback;
    const { levels, current } = this.#course;
    if (playback?.isContinuous && playback.hasMore)
      return ['run', messages.pause, () => this.#pause()];
    const run: Choice = ['run', messages.run, () => this.#run()];
    if (!playback?.isDone || !hasWon(playback.action.after)) return run;

    const unwon = [...levels.keys()].filter((level) => !levels[level]!.isWon);
    const level = unwon.find((level) => level > current) ?? unwon[0];
    const onward: Choice =
      level === undefined
        ? ['finish', messages.finish, () => askToFinish(this.#kit)]
        : ['next-level', messages.nextLevel, () => this.#host.play({ type: 'level', level })];
    return this.#kit.offers(onward[0]) ? onward : run;
  }

  #describe(): Sentences {
    const { localize } = this.#kit;
    const course = this.#course;
    if (course.isFinished) return [describeCourse(course, localize)];
    if (this.#playback) return describePlayback(this.#playback, this.#level, localize);
    const isEditing = this.#isEditing && this.#editor.program;
    if (!isEditing) return introduce(this.#level, localize);
    return describeEdit(this.#editor, !!this.#tray?.matches(':focus'), localize);
  }

  #describeUnseen(isStill: boolean): string {
    const { localize } = this.#kit;
    if (this.#playback) return isStill ? describeHead(this.#playback.action.after, localize) : '';
    const name = nameOf(this.#level, this.#course.current, localize);
    return `${name}. ${describeHead(this.#level.start, localize)}`;
  }

  #renderBench(): TemplateResult {
    return renderBench({
      editor: this.#editor,
      dragging: this.#dragging,
      playback: this.#playback,
      localize: this.#kit.localize,
      isOver: this.#match.isOver,
      hasRepeats: this.#offers('repeat'),
      keptProgram: this.#level.program,
      step: () => this.#step(),
      main: this.#mainChoice,
    });
  }

  /** Beginners are not shown a repeat that none of their levels needs. */
  readonly #offers = (control: string): boolean =>
    this.#kit.offers(control) && (control !== 'repeat' || this.#course.levels.some(mayNeedRepeats));

  #edited(): void {
    this.#rewind();
    this.#isEditing = true;
    this.#kit.status.announce();
    this.#drafts.keep();
  }

  #refuse(reason: Phrase): void {
    this.#kit.status.announce(reason);
    shake(this.#tray);
  }

  /** Has the rules run the tiles, unless that run is already being shown. */
  #goOn(): void {
    if (this.#playback?.hasMore) return this.#playback.advance();
    if (this.isMoving) return;
    const { program } = this.#editor;
    const empty = emptyRepeatIn(program);
    if (!program) return this.#refuse([messages.sequenceTip]);
    if (empty < 0) return void this.#host.play({ type: 'run', program: writeProgram(program) });
    this.#editor.caret = empty + 1;
    this.#refuse([messages.emptyRepeat]);
  }

  #run(): void {
    if (this.#playback) this.#playback.isContinuous = true;
    this.#goOn();
    this.#kit.timer.refresh();
  }

  #step(): void {
    this.#goOn();
    this.#pause();
  }

  #pause(): void {
    if (this.#playback) this.#playback.isContinuous = false;
    this.#kit.timer.refresh();
  }

  #rewind(): void {
    this.#oldTrail = this.#playback?.trail ?? this.#oldTrail;
    this.#playback = undefined;
    this.#kit.timer.refresh();
  }
}
