// Photographs every game at its start, in play and finished, into screenshots/.
// With --readme it makes the five pictures in docs/pictures/ instead.
import { launchWholeChrome } from './lib/browser.js';
import { SCENES } from './lib/scenes.js';

const forReadme = process.argv.includes('--readme');
const only = process.argv.slice(2).filter((word) => word in SCENES);

/** The frames that Moodle gives a SCORM package on a phone and on a laptop. */
const WIDTHS = { phone: 352, desktop: 714 };
const LOOKS = [
  { theme: 'light', lang: 'en' },
  { theme: 'dark', lang: 'en' },
  { theme: 'light', lang: 'fa' },
];

async function photograph(page, tag, look, pathOf) {
  const { attributes, play, finish } = SCENES[tag];
  await page.setContent(`<body style="margin:0;font-family:Inter,'Noto Sans Arabic',system-ui">`);
  await page.addScriptTag({ path: `dist/standalone/${tag}.js` });
  const game = await page.evaluateHandle(
    ([tag, attributes]) =>
      document.body.appendChild(Object.assign(document.createElement(tag), attributes)),
    [tag, { ...attributes, ...look }],
  );
  for (const [stage, act] of Object.entries({ start: () => {}, play, finish })) {
    await game.evaluate(act);
    await game.evaluate((game) => game.ready);
    const path = pathOf(stage);
    if (path) await game.screenshot({ path, animations: 'disabled', omitBackground: true });
  }
}

const browser = await launchWholeChrome();
const page = await browser.newPage({ deviceScaleFactor: forReadme ? 1.25 : 1 });
page.on('pageerror', (error) => {
  throw error;
});
for (const tag of only.length ? only : Object.keys(SCENES)) {
  for (const [device, width] of Object.entries(WIDTHS)) {
    await page.setViewportSize({ width, height: 666 });
    for (const look of LOOKS) {
      if (forReadme && (device === 'phone' || look !== LOOKS[0])) continue;
      await photograph(page, tag, look, (stage) =>
        forReadme
          ? stage === 'play' && `docs/pictures/${tag}.png`
          : `screenshots/${tag}-${device}-${look.theme}-${look.lang}-${stage}.png`,
      );
    }
  }
}
await browser.close();
