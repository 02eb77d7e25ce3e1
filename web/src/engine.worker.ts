// Runs one task away from the page's thread, so that the page answers and can cancel.

import {
  type CheckTask,
  checkAnswer,
  generateMap,
  importBytes,
  initSync,
  suggestWaypoints,
} from "../pkg/stepstar.js";

const TASKS = {
  read: async (order: Parameters<typeof importBytes>) => importBytes(...order),
  check: async ({ task, text }: { task: CheckTask; text: string }) => checkAnswer(task, text),
  generate: async (order: Parameters<typeof generateMap>) => generateMap(...order),
  waypoints: async (scene: string) => suggestWaypoints(scene),
};

export type Tasks = typeof TASKS;

type Order = [WebAssembly.Module, keyof Tasks, never];

addEventListener("message", async ({ data: [module, name, input] }: MessageEvent<Order>) => {
  try {
    initSync({ module });
    postMessage({ result: await TASKS[name](input) });
  } catch (error) {
    postMessage({ error: error instanceof Error ? String(error) : error });
  }
});
