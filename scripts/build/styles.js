import { Features, transform } from 'lightningcss';

const version = (major, minor = 0) => (major << 16) | (minor << 8);

/** The oldest browsers that we support, as Vite spells them. */
export const BROWSERS = ['chrome111', 'firefox121', 'safari16.4'];

/**
 * Lightning CSS's options for those browsers, which do not all have nesting. `light-dark()` stays:
 * its stand-in loses every colour in a page that sets `color-scheme`, so the styles bring their own.
 */
export const CSS_OPTIONS = {
  targets: { chrome: version(111), firefox: version(121), safari: version(16, 4) },
  include: Features.Nesting,
  exclude: Features.LightDark,
};

/** A style sheet, minified, in CSS that every supported browser reads. */
export const flatten = (css, filename) =>
  transform({ ...CSS_OPTIONS, filename, code: Buffer.from(css), minify: true }).code.toString();
