export default {
  framework: '@storybook/web-components-vite',
  stories: ['../stories/*.mdx', '../stories/*.stories.ts'],
  // A snippet that is copied from here names its script by a whole address on this server.
  staticDirs: [
    { from: '../dist/standalone', to: 'dist/standalone' },
    { from: '../docs', to: 'docs' },
    { from: '../src/site/icon.svg', to: 'icon.svg' },
  ],
  viteFinal: (config) => ({ ...config, resolve: { ...config.resolve, tsconfigPaths: true } }),
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
};
