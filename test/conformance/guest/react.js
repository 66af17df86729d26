// Bundled for the browser by test/support/runner/guest-pages.js.
import { createElement, StrictMode } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.querySelector('main'));

window.render = (tag, props) =>
  flushSync(() => root.render(tag && createElement(StrictMode, null, createElement(tag, props))));
