import { create } from 'storybook/theming';

export const theme = create({
  base: 'light',
  brandTitle:
    '<img src="icon.svg" alt="" width="26" style="vertical-align: middle; margin-right: 8px"> game-widgets',
  brandUrl: './',
  brandTarget: '_self',
  colorPrimary: '#c62b2b',
  colorSecondary: '#2458cf',
  appBg: '#f6f2e9',
  appContentBg: '#ffffff',
  appBorderColor: '#dcd6c8',
  textColor: '#1d2027',
  fontBase: 'system-ui, sans-serif',
});
