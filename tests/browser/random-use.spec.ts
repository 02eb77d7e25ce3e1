import { expect, open, test } from "../support/page.js";

/** Runs in the page, which is far quicker than a round trip for each action. */
async function useAtRandom({ seed, actions }) {
  let state = seed;
  const below = (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  const pick = (items) => items[below(items.length)];
  const all = (selector) => [
    ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector),
  ];
  const fire = (target, ...types) =>
    types.map((type) => target.dispatchEvent(new Event(type, { bubbles: true })));
  // Made-up pointers cannot be captured, and these three would leave the page.
  Element.prototype.setPointerCapture = () => {};
  HTMLInputElement.prototype.click = () => {};
  Element.prototype.requestFullscreen = undefined;
  window.print = () => dispatchEvent(new Event("afterprint"));

  const KEYS =
    "ArrowRight ArrowRight ArrowRight ArrowLeft ArrowUp PageDown PageUp Home End Enter Escape Delete s g + - 0 z".split(
      " ",
    );
  const TYPED = [
    "",
    "0",
    "1",
    "2",
    "3",
    "7",
    "12",
    "1.5",
    "-1",
    "abc",
    "dx + dy",
    "1/0",
    "N,E,S,W",
    "(2,2) (2,3)",
    "<b>",
  ];
  const click = () => pick(all("button:enabled, a[href^='#']"))?.click();
  const key = () => {
    const key = pick(KEYS);
    const target = pick([
      document.body,
      document.body,
      pick(all(".board canvas")) ?? document.body,
    ]);
    target.dispatchEvent(
      new KeyboardEvent("keydown", { key, ctrlKey: key === "z", bubbles: true, cancelable: true }),
    );
  };
  const stroke = () => {
    const canvas = pick(all(".board canvas"));
    if (!canvas) return;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const somewhere = () => ({
      clientX: left + below(width),
      clientY: top + below(height),
      bubbles: true,
    });
    if (below(6) === 0)
      canvas.dispatchEvent(new WheelEvent("wheel", { ...somewhere(), deltaY: below(800) - 300 }));
    const from = somewhere();
    const to = below(2) ? from : somewhere();
    canvas.dispatchEvent(new PointerEvent("pointerdown", from));
    for (const type of ["pointermove", "pointerup"])
      canvas.dispatchEvent(new PointerEvent(type, to));
  };
  const fill = () => {
    const field = pick(
      all("select, textarea, input:not([type=file], [type=checkbox], [type=radio], [readonly])"),
    );
    if (!field) return;
    if (field.options) field.selectedIndex = below(field.options.length);
    else field.value = field.type === "range" ? below(Number(field.max) + 1) : pick(TYPED);
    fire(field, "input", "change");
  };

  /** In Explore, wherever a listed tile shows a number, it is the one in its row. */
  let compared = 0;
  const disagreement = () => {
    const canvas = document.querySelector(".single .board.fitted canvas");
    const rowNumbers =
      canvas?.texts.filter(({ text, align }) => align === "right" && /^\d+$/.test(text)) ?? [];
    const plain = document.querySelector(".toolbar") && !document.querySelector(".guide > *, .lab");
    if (!plain || rowNumbers.length < 2 || rowNumbers[1].text - rowNumbers[0].text !== 1) return;
    const columns = canvas.texts.filter(
      ({ y }) => y === Math.min(...canvas.texts.map((text) => text.y)),
    );
    const side = rowNumbers[1].y - rowNumbers[0].y;
    const isXy = JSON.parse(localStorage.getItem("stepstar.settings") ?? "{}").coords?.startsWith(
      "xy",
    );
    for (const { cells } of document.querySelectorAll(".node-list tbody tr")) {
      const pair = /^\((\d+),(\d+)\)$/.exec(cells[0].textContent)?.slice(1) ?? [];
      const [row, column] = isXy ? pair.reverse() : pair;
      const x = columns.find(({ text }) => text === column)?.x;
      const y = rowNumbers.find(({ text }) => text === row)?.y;
      const inside = (text) => Math.abs(text.x - x) < 1 && Math.abs(text.y - y) < side / 2;
      const written = canvas.texts.find((text) => inside(text) && /^-?[\d.]+$/.test(text.text));
      const listed = cells[cells.length - 1].textContent;
      if (!written) continue;
      compared += 1;
      if (Math.abs(written.text - listed) > 0.051)
        return `${cells[0].textContent}: ${written.text} drawn, ${listed} listed`;
    }
  };

  for (let done = 0; done < actions; done++) {
    if (done % 50 === 0)
      location.hash = pick(["explore", "explore", "explore", "compare", "practice", "lessons"]);
    pick([click, click, click, key, key, key, stroke, stroke, fill, fill])();
    await new Promise((resolve) => setTimeout(resolve));
    const fault = document.querySelector(".failure")?.textContent ?? disagreement();
    if (fault)
      return {
        fault: `after action ${done}: ${fault}\n${document.querySelector(".method")?.textContent}`,
      };
  }
  return { compared };
}

for (const seed of [1, 2, 3]) {
  test(`1,000 random actions from seed ${seed} leave no error, and the board and lists agree`, async ({
    page,
  }) => {
    test.slow();
    await open(page, "?lang=en#explore");
    const { fault, compared } = await page.evaluate(useAtRandom, { seed, actions: 1000 });
    expect(fault).toBeUndefined();
    expect(compared).toBeGreaterThan(100);
  });
}
