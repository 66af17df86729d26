export { colorButton, colorLayer } from './colors.js';
export { renderOptions } from './options.js';
export { styles } from './styles.js';
export { typingView } from './typing.js';
