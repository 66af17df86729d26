import type { Meta, StoryContext, StoryObj } from '@storybook/web-components-vite';
import { action } from 'storybook/actions';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import { LANGUAGES } from '../src/locales/languages.js';
import { Player } from './support/player.js';
import { scriptTags, toolbarAttributes } from './support/snippet.js';

interface Args {
  seed?: string;
  'pass-mark'?: number;
  'storage-key'?: string;
  lang?: string;
  theme?: string;
  /** The lesson's children, as HTML. */
  steps: string;
}

const STEPS = `
  <section>
    <p>Warm up first: make each target.</p>
    <sum-levels questions="1 2; 3 5 = 7 | 10 20; 30 50 = 70"></sum-levels>
  </section>
  <p>Next comes a sudoku. It counts twice as much.</p>
  <sudoku-board size="4" data-weight="2"></sudoku-board>
`;

function markup({ steps, ...attributes }: Args): string {
  const lesson = document.createElement('template');
  lesson.innerHTML = `<game-lesson>${steps}</game-lesson>`;
  for (const [name, value] of Object.entries(attributes))
    if (value) lesson.content.firstElementChild!.setAttribute(name, `${value}`);
  return lesson.innerHTML;
}

const meta: Meta<Args> = {
  title: 'Lesson',
  component: 'game-lesson',
  tags: ['autodocs'],
  args: { seed: 'week-3', 'pass-mark': 70, steps: STEPS },
  argTypes: {
    'pass-mark': { control: { type: 'number', min: 0, max: 100 } },
    'storage-key': { control: 'text' },
    lang: { control: 'select', options: LANGUAGES },
    theme: { control: 'select', options: ['light', 'dark'] },
  },
  parameters: {
    docs: {
      source: {
        type: 'dynamic',
        language: 'html',
        transform(_: string, { args, globals }: StoryContext<Args>) {
          const shown = { ...toolbarAttributes(globals), ...args };
          return `${scriptTags('game-widgets', shown.lang)}\n${markup(shown)}`;
        },
      },
    },
  },
  render(args) {
    const page = document.createElement('div');
    page.innerHTML = markup(args);
    for (const type of ['lesson-step', 'lesson-end'] as const)
      page.addEventListener(type, ({ detail }) => action(type)(detail));
    return page;
  },
};
export default meta;

type Story = StoryObj<Args>;

/** The lesson once it is drawn, with a player at its Sum Levels. */
async function lessonIn({ canvasElement }: StoryContext<Args>) {
  const lesson = canvasElement.querySelector('game-lesson')!;
  await lesson.ready;
  const part = (name: string) => lesson.shadowRoot!.querySelector<HTMLElement>(`[part=${name}]`)!;
  const sums = new Player<'sum-levels'>(lesson.querySelector('sum-levels')!);
  return { part, sums };
}

export const Play: Story = {};

export const SummaryOfUnfinishedWork: Story = {
  tags: ['!dev', '!autodocs'],
  async play(context) {
    const { part, sums } = await lessonIn(context);
    await sums.click('Start', '1', '3', "I'm done", 'Oops!', '2', '5', "I'm done");
    await userEvent.click(within(part('progress')).getByRole('button', { name: 'Summary' }));
    await waitFor(() => expect(part('summary')).toHaveTextContent('Worth another look'));
  },
};

export const PassMarkReached: Story = {
  tags: ['!dev', '!autodocs'],
  args: {
    steps: `
  <sum-levels questions="1 2; 3 5 = 7"></sum-levels>
  <p slot="end">Now tell your teacher.</p>
`,
  },
  async play(context) {
    const { part, sums } = await lessonIn(context);
    await sums.click('Start', '2', '5', "I'm done");
    await waitFor(() => expect(part('footer')).toHaveTextContent('You have reached the pass mark'));
  },
};

export const TwelveSteps: Story = {
  args: {
    steps: Array.from(
      { length: 12 },
      (_, i) => `\n  <sum-levels operation="multiply" tables="${i + 1}" rounds="3"></sum-levels>`,
    ).join(''),
  },
};

export const KeptThroughAReload: Story = { args: { 'storage-key': 'storybook-lesson' } };

export const PersianAndDark: Story = {
  args: {
    lang: 'fa',
    theme: 'dark',
    steps: `
  <section dir="rtl">
    <p>نخست خودتان را گرم کنید.</p>
    <sum-levels rounds="3" max="9"></sum-levels>
  </section>
  <sudoku-board size="4"></sudoku-board>
`,
  },
};

export const BadStep: Story = {
  tags: ['!dev', '!autodocs'],
  args: { steps: `${STEPS}  <sum-levels rounds="many"></sum-levels>\n` },
  async play(context) {
    const { part } = await lessonIn(context);
    await expect(part('error')).toHaveTextContent('Step 4: rounds="many" is not allowed');
  },
};
