// The first script of a guest page. It notes all that a game should never do there, and plays the
// games when a parent that cannot reach into the page asks it to.
window.noise = [];

for (const name of ['debug', 'log', 'info', 'warn', 'error'])
  console[name] = (...values) => window.noise.push(`console.${name}: ${values}`);
addEventListener('error', (event) => window.noise.push(`error: ${event.message}`), true);
addEventListener('unhandledrejection', ({ reason }) => window.noise.push(`rejection: ${reason}`));
addEventListener('securitypolicyviolation', ({ violatedDirective, sample }) =>
  window.noise.push(`blocked: ${violatedDirective} ${sample}`),
);

addEventListener('message', async ({ data: movesByTag, source }) => {
  const results = {};
  for (const [tag, moves] of Object.entries(movesByTag)) {
    const game = document.querySelector(tag);
    await game.ready;
    for (const move of moves) {
      game.play(move);
      await game.ready;
    }
    results[tag] = game.result?.success;
  }
  source.postMessage({ results, noise: window.noise, origin: window.origin }, '*');
});
