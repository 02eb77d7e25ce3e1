export { init as default } from "./load.js";
export { Problem } from "./problem.js";
export type { Search, Trace } from "./search.js";
export type * from "./types.js";
