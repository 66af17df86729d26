import { nothing } from 'lit';
import type { Localize } from '../kernel/localize.js';
import { common } from '../kernel/messages.js';
import { button } from './buttons.js';
import { releaseFocus } from './focus.js';

const ICON_ENTER = 'M5 9V5h4m6 0h4v4m0 6v4h-4m-6 0H5v-4';
const ICON_LEAVE = 'M5 9h4V5m6 0v4h4m0 6h-4v4m-6 0v-4H5';

/** An iPhone has no full screen, and a frame has one only if its page allows it. */
export function renderFullScreenButton(localize: Localize, root: ShadowRoot): unknown {
  if (!document.fullscreenEnabled) return nothing;
  const isOn = !!root.fullscreenElement;
  const toggle = () => {
    releaseFocus(root);
    return isOn ? document.exitFullscreen() : root.querySelector('.frame')!.requestFullscreen();
  };
  return button(localize.text(common.fullScreen), toggle, {
    name: 'fullscreen',
    path: isOn ? ICON_LEAVE : ICON_ENTER,
    pressed: isOn,
  });
}
