import { conformance } from 'game-widgets/testing';
import './dist/nim-game.js';

conformance('nim-game');
// With its heaps given, there is no chance in it at all.
conformance('nim-game', { attributes: { heaps: '3 4 5' } });
