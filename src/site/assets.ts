/** In `builder.html`, which has no server to fetch from, this element holds the scripts. */
const SCRIPTS_ID = 'scripts';

/** Whether this is `builder.html`, and not the hosted site. */
export const isOneFile = (): boolean => !!document.getElementById(SCRIPTS_ID);
