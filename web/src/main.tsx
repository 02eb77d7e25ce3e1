import { render } from "preact";
import { loadEngine } from "./engine";

await loadEngine();
render(<h1>Stepstar</h1>, document.body);
