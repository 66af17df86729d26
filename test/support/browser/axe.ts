import { expect } from '@open-wc/testing';
import 'axe-core';
import { endMotion } from './sight.js';
import { withRealTimers } from './stage.js';

export async function expectNoViolations(game, when) {
  endMotion(game);
  const { violations } = await withRealTimers(() =>
    window.axe.run(game, {
      resultTypes: ['violations'],
      rules: { 'target-size': { enabled: true } },
    }),
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
  expect(faults.join('\n'), when).to.equal('');
}
