import { render } from "preact";
import { t } from "../wording";

/** Shown in place of the page when the engine cannot start or has stopped. */
export function Failure({ cause }: { cause: "no-engine" | "panic" }) {
  return (
    <main class="failure">
      <div role="alert">
        <h1>{t(`failure-${cause}.title`)}</h1>
        <p>{t(`failure-${cause}`)}</p>
      </div>
      <button type="button" onClick={() => location.reload()}>
        {t("reload")}
      </button>
    </main>
  );
}

/** After a panic the engine's numbers cannot be trusted, so none stays on show. */
export function watchForPanics(root: HTMLElement): void {
  const check = (error: unknown) => {
    if (!(error instanceof WebAssembly.RuntimeError) || !root.isConnected) return;
    // Unmounting the old page would call the engine again.
    const fresh = document.createElement("div");
    root.replaceWith(fresh);
    render(<Failure cause="panic" />, fresh);
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}
