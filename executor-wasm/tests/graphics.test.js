// What site/graphics.js assumes about the engine. Were it wrong, the game would only be slower.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openGame } from './game.js';

/** Runs in the page. Each call lays a spy over WebGL as it then is, which fills `window[name]`. */
function spyOnPainting(name) {
  const GL = WebGL2RenderingContext.prototype;
  const seen = window[name] = new Set();
  for (const method of Object.keys(GL).filter(key => /^(draw(Arrays|Elements|Range)|clear(Buffer|$)|blit)/.test(key))) {
    const paint = GL[method];
    GL[method] = function (...args) {
      const target = this.getParameter(this.DRAW_FRAMEBUFFER_BINDING) ? 'off screen' : 'on screen';
      if (method.startsWith('draw')) {
        const [shader] = this.getAttachedShaders(this.getParameter(this.CURRENT_PROGRAM));
        seen.add(`${this.getShaderSource(shader).endsWith('void main() {}') ? 'hollow' : 'real'} program ${target}`);
      } else if (target === 'off screen') {
        seen.add('clear or copy off screen');
      }
      Reflect.apply(paint, this, args);
    };
  }
}

test("the engine's pipeline is hollow and never reaches WebGL, and the game's own drawing does", async t => {
  const game = await openGame(t);
  await game.context.addInitScript(spyOnPainting, 'reachedWebGl');
  await game.visit('#/lights-out/4');
  await game.page.evaluate(spyOnPainting, 'askedByEngine');
  await game.tap('[data-row]');
  await game.untilValue('moves', 1);

  const seen = name => game.page.evaluate(set => [...window[set]].sort(), name);
  assert.deepEqual(await seen('askedByEngine'), [
    'clear or copy off screen', 'hollow program off screen', 'real program on screen',
  ]);
  assert.deepEqual(await seen('reachedWebGl'), ['real program on screen']);
  assert.equal(await game.page.$eval('canvas', canvas => canvas.getContext('webgl2').getContextAttributes().antialias), false);
});
