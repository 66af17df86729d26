// The script of the test LMS's own page: scorm-again, with the habits of real systems laid over it.
// docs/reference/scorm.md says which habits were seen, and which were only read in a system's source.

/**
 * Offers the API to frames. For the tests, `window.log` has each call, `window.stored` what the
 * server holds, and `window.broken` names the calls that fail. While `window.isLosing` is set,
 * commits answer "true" and never arrive.
 */
window.installLms = ({ words, kept, entry, system }) => {
  const lms = new window[words.maker]({ autocommit: false, lmsCommitUrl: false, logLevel: 5 });
  const isElement = ([name]) => name.startsWith('cmi.');
  lms.loadFromFlattenedJSON(
    Object.fromEntries(Object.entries({ ...kept, ...entry }).filter(isElement)),
  );
  const stored = { ...kept };
  /** What the package has set since the last commit, and what the page takes the server to hold. */
  let unsent = {};
  const sent = { ...kept };
  const raw = `${words.core}.score.raw`;
  const isStatus = (element) => element.endsWith('_status');

  const plain = {
    reads: () => true,
    takes: () => true,
    store: (element, value) => (stored[element] = value),
    beforeFinish() {},
  };

  const SYSTEMS = {
    moodle: {
      /** The grade and a "Passed" rule are worked out on a score, or on a status that was final. */
      store(element, value) {
        const before = stored[element] ?? value;
        stored[element] = value;
        if (element === raw || (isStatus(element) && /^(completed|passed)$/.test(before))) {
          stored.grade = Number(stored[raw] ?? 0);
          stored.isTickedOff = stored[words.success] === 'passed';
        }
      },
      beforeFinish() {
        const status = 'cmi.core.lesson_status';
        if (words.completion === status && !sent[status]) unsent[status] ??= 'completed';
      },
    },
    edx: {
      reads: (element) => !isStatus(element) && !/\.score\.|\._count$/.test(element),
      store(element, value) {
        stored[element] = value;
        stored.grade = stored[words.success] === 'failed' ? 0 : Number(stored[raw] ?? 0);
      },
    },
    chamilo: { takes: (element) => !/^cmi\.(exit|score\.(raw|min|max))$/.test(element) },
  };
  const { reads, takes, store, beforeFinish } = { ...plain, ...SYSTEMS[system] };

  /** Only what has changed is sent, the score first. It counts as sent whether or not it arrives. */
  function send() {
    const changes = Object.entries(unsent).filter(([element, value]) => sent[element] !== value);
    changes.sort(([a], [b]) => (b === raw) - (a === raw));
    Object.assign(sent, unsent);
    unsent = {};
    if (!window.isLosing) for (const [element, value] of changes) store(element, value);
  }

  const real = (kind, ...args) => lms[words.calls[kind]](...args);
  const calls = {
    start: () => real('start', ''),
    get: (element) => (reads(element) ? real('get', element) : ''),
    set(element, value) {
      const answer = real('set', element, value);
      if (answer === 'true') unsent[element] = value;
      return answer;
    },
    commit: () => (send(), real('commit', '')),
    finish: () => (beforeFinish(), send(), real('finish', '')),
  };

  const api = { [words.calls.error]: () => real('error') };
  for (const [kind, call] of Object.entries(calls)) {
    api[words.calls[kind]] = (...args) => {
      if (window.broken.includes(kind) || (kind === 'set' && !takes(args[0]))) return 'false';
      const answer = call(...args);
      if (kind !== 'get') window.log.push({ kind, args, answer, error: real('error') });
      return answer;
    };
  }
  Object.assign(window, { log: [], broken: [], stored, [words.api]: api });
};
