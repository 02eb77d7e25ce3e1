import "./styles/base.css";
import "./styles/controls.css";
import "./styles/shell.css";
import "./styles/workspace.css";
import "./styles/search.css";
import { render } from "preact";
import { loadEngine } from "./engine";
import { startFiles } from "./files/start";
import { listenForPracticeLinks } from "./practice/links";
import { App } from "./shell/App";
import { Failure, watchForPanics } from "./shell/Failure";
import { listenToKeys } from "./shell/keys";
import { applyPreferences } from "./state/preferences";

async function start(root: HTMLElement): Promise<void> {
  try {
    await loadEngine();
  } catch (error) {
    console.error(error);
    render(<Failure cause="no-engine" />, root);
    return;
  }
  watchForPanics(root);
  applyPreferences();
  listenToKeys();
  await startFiles();
  listenForPracticeLinks();
  render(<App />, root);
}

const root = document.getElementById("app");
if (root) void start(root);
