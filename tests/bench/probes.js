/** Runs in the page before its own script. It acts through the DOM, once a frame, as a user does. */
export function installProbes() {
  const frame = () => new Promise(requestAnimationFrame);
  const find = (selector) => document.querySelector(selector);
  const press = (name) =>
    [...document.querySelectorAll(".transport button")]
      .find((b) => b.textContent.includes(name))
      ?.click();

  // Made-up pointers cannot be captured.
  Element.prototype.setPointerCapture = () => {};
  const onBoard = (Kind, type, [across, down], more) => {
    const canvas = find(".board canvas");
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: left + across * width, clientY: top + down * height };
    canvas.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...at, ...more }));
  };
  const wheel = (deltaY) => onBoard(WheelEvent, "wheel", [0.5, 0.5], { deltaY, ctrlKey: true });
  const pointer = (type, at, more) => onBoard(PointerEvent, `pointer${type}`, at, more);
  const dragAt = (n, count, at, more) =>
    pointer(n === 0 ? "down" : n === count - 1 ? "up" : "move", at, more);
  const scattered = (n) => (n * 0.618_034) % 1;

  const [WALL, ERASE] = [0, 3];
  const ACTIONS = {
    idle() {},
    back: () => press("Back"),
    finish: () => press("Finish"),
    undo: () => find("[aria-label=Undo]").click(),
    jump(n) {
      const timeline = find(".transport input[type=range]");
      const step = Math.floor(scattered(n) * timeline.max);
      timeline.value = step;
      timeline.dispatchEvent(new Event("input", { bubbles: true }));
      return step;
    },
    stroke: (n, count) => dragAt(n, count, [0.45 + n / 300, 0.5]),
    scroll(n) {
      for (const list of document.querySelectorAll(".scroller")) {
        list.scrollTo(scattered(n) * list.scrollWidth, scattered(n) * list.scrollHeight);
      }
    },
    zoom: (n, count) => wheel(n < count * 0.7 ? -8 : 8),
    pan(n, count) {
      const at = [0.5 + 0.3 * Math.sin(n / 9), 0.5 + 0.3 * Math.cos(n / 9)];
      dragAt(n, count, at, { shiftKey: true });
    },
    edit(n) {
      const at = [0.35 + 0.3 * scattered(n), 0.35 + 0.3 * scattered(n * n)];
      [...document.querySelectorAll(".toolbar button")][n % 3 === 0 ? WALL : ERASE].click();
      pointer("down", at);
      pointer("up", at);
      press(["Finish", "Back", "Restart", "Play"][n % 4]);
    },
  };

  const firstDrawn = new Promise((resolve) => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function first(...args) {
      CanvasRenderingContext2D.prototype.fillText = fillText;
      frame().then(() => resolve(performance.now()));
      fillText.apply(this, args);
    };
  });

  let engine;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    engine = await instantiate(...args);
    return engine;
  };

  let watched;
  globalThis.probes = {
    firstDrawn,
    engineBytes: () => engine.exports.memory.buffer.byteLength,

    /** How long each of `count` frames took. */
    async frames(action, count, first = 0) {
      const times = [];
      let before = await frame();
      for (let n = 0; n < count; n++) {
        ACTIONS[action](first + n, count);
        const now = await frame();
        times.push(now - before);
        before = now;
      }
      return times;
    },

    /** For each of `count` jumps, the frames until the page shows its step. */
    async arrivals(count) {
      const shown = () => Number(find(".transport .position b").textContent.replace(/\D/g, ""));
      const waits = [];
      for (let n = 1; n <= count; n++) {
        await frame().then(() => new Promise((resolve) => setTimeout(resolve)));
        const step = ACTIONS.jump(n);
        let frames = 0;
        do await frame().then(() => frames++);
        while (shown() !== step);
        waits.push(frames);
      }
      return waits;
    },

    async watch() {
      const mine = { start: performance.now(), longest: 0 };
      watched = mine;
      const follow = (before) =>
        requestAnimationFrame(() => {
          const now = performance.now();
          mine.longest = Math.max(mine.longest, now - before);
          if (watched === mine) follow(now);
        });
      follow(mine.start);
    },

    /** The time since `watch` until no search is running, and the longest frame in it. */
    async settled() {
      const isBusy = () => /Cancel|Stop/.test(find(".transport .pace").textContent);
      do await frame();
      while (isBusy());
      const done = performance.now() - watched.start;
      // Autosave follows a pause, and counts too.
      await new Promise((resolve) => setTimeout(resolve, 500));
      const { longest } = watched;
      watched = undefined;
      return [done, longest];
    },
  };
}
