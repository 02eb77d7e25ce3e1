// What happens to a file, a pasted text or a link: it opens, asks a question, or is refused.

import { effect, signal, untracked } from "@preact/signals";
import { type Imported, SceneReader, type Studio } from "../../pkg/stepstar.js";
import { practiseOwnScene } from "../practice/Practice";
import { dismiss, type Notice, notices, notify } from "../state/notices";
import { embedded, go, route } from "../state/route";
import { ownSession } from "../state/sessions";
import { gap, t } from "../wording";
import { keepCurrent } from "./autosave";
import { explainReading, isReadError, nameOf, type ReadScene, type Request, read } from "./reader";
import { offerProblems, offerWaitingProblems } from "./scenarios";

type Holding<Kind> = Extract<Imported, { kind: Kind }>;

const TOPIC = "import";
const SWAPPED = "0=wall,1=ground";
/** Codes that Practice opens, once they are the page's address. */
const PRACTICE_CODE = /stepstar\d+\.(exercise|attempt)\.[\w\s-]*/;

/** The matrix whose values the user is being asked about. */
export const question = signal<{ request: Request; matrix: Holding<"unclear"> } | undefined>();

/** Rejects, with the user's work untouched, if it cannot be read. */
export async function open(request: Request): Promise<Imported | undefined> {
  const practice = typeof request.source === "string" && PRACTICE_CODE.exec(request.source);
  if (practice) {
    location.hash = practice[0].replace(/\s/g, "");
    return undefined;
  }
  const imported = await read(request);
  if (!imported) return undefined;
  for (const old of notices.peek().filter(({ topic }) => topic === TOPIC)) dismiss(old);
  question.value = imported.kind === "unclear" ? { request, matrix: imported } : undefined;
  if (imported.kind === "scenarios") offerProblems(imported.list);
  if (imported.kind === "scene") show(request, imported);
  return imported;
}

/** As `open`, but a refusal becomes a notice. */
export async function bring(request: Request): Promise<Imported | undefined> {
  try {
    return await open(request);
  } catch (error) {
    const code = isReadError(error) ? error.cause.code : undefined;
    const actions = [
      ...(code === "wrong-encoding" && !request.encoding
        ? [retry("read-as-gbk", { ...request, encoding: "gbk" })]
        : []),
      ...(code === "no-ends" ? [swap(request)] : []),
    ];
    const text = () => t("cannot-open", { source: nameOf(request), why: explainReading(error) });
    notify({ text, kind: "error", topic: TOPIC, actions });
    return undefined;
  }
}

/** Whether the latest file opened. Its `.scen` waits for that, since a reading cancels the last. */
let arrival: Promise<boolean> | undefined;

/** One file, or a map with its `.scen`. */
export async function bringFiles(files: File[]): Promise<void> {
  const isList = (file: File) => /\.scen$/i.test(file.name);
  const [list, other] = [files.find(isList), files.find((file) => !isList(file))];
  if (files.length > (list && other ? 2 : 1)) {
    notify({ text: () => t("one-file"), kind: "error", topic: TOPIC });
    return;
  }
  if (other) arrival = bring({ source: other }).then(Boolean);
  const isRefused = !(await arrival) && other;
  if (list && !isRefused) await bring({ source: list });
}

function retry(label: string, request: Request) {
  return { label: () => t(label), run: () => void bring(request) };
}

function swap(request: Request) {
  return retry("swap-values", { ...request, legend: request.legend ? undefined : SWAPPED });
}

/** Changes the user's own scene, and goes to where it shows unless they can see it already. */
export function openInPlace(change: (studio: Studio) => void, mayMove = false): void {
  const session = ownSession();
  const { place } = route.peek();
  session.move(change);
  const home = session.view.peek().compare ? "compare" : "explore";
  // An embedded page keeps the address that holds its scene.
  if (embedded) route.value = { place: home, path: [] };
  // A link's address gives way, so that reloading keeps the user's changes to it.
  else if (location.hash.startsWith("#stepstar")) go(home, [], true);
  else if (place === "lessons" || (mayMove && place !== home)) go(home);
  else if (place === "practice") practiseOwnScene();
}

function show(request: Request, imported: ReadScene): void {
  const { json, reader, form, linked } = imported;
  const asSaved = form === "scene" && (linked || route.peek().place === "lessons");
  let misplaced = false;
  openInPlace((studio) => {
    if (asSaved) studio.openScene(reader);
    else if (form === "scene") misplaced = studio.openHere(reader);
    else studio.openWorld(reader);
  }, asSaved);
  keepCurrent();
  if (form !== "scene") notifyUntilUsed(howItWasRead(request, imported));
  if (form === "moving-ai") offerWaitingProblems();
  if (!misplaced) return;
  const place = () => t(ownSession().view.peek().compare ? "place-explore" : "place-compare");
  const run = () => openInPlace((studio) => studio.openScene(new SceneReader(json)), true);
  notify({
    text: () => t("saved-elsewhere", { place: place() }),
    topic: TOPIC,
    actions: [{ label: () => t("show-as-saved"), run }],
  });
}

/** A notice lies over the map, so it leaves when the user begins to work on that. */
function notifyUntilUsed(notice: Notice): void {
  const { view } = ownSession();
  const opened = view.peek();
  notify(notice);
  effect(function () {
    const { revision, moment } = view.value;
    if (revision === opened.revision && moment.step === opened.moment.step) return;
    untracked(() => dismiss(notice));
    this.dispose();
  });
}

function howItWasRead(request: Request, { form, picked }: Holding<"scene">): Notice {
  const { studio, view } = ownSession();
  const { size } = view.peek();
  const [start, goal] = studio.endLabels();
  const way = request.legend === SWAPPED ? "swapped" : form;
  const facts = { rows: String(size?.height), columns: String(size?.width), start, goal };
  const ends = form === "board" ? "" : picked.join("-");
  const ids = [`read-as-${way}`, ...(ends ? [`picked-${ends}`] : [])];
  // A grid file names no rules, and does not take those of the map that it replaces.
  if (["drawn", "binary", "legend"].includes(form)) ids.push("read-rules");
  const canSwap = way === "binary" || way === "swapped";
  return {
    text: () => ids.map((id) => t(id, facts)).join(gap()),
    topic: TOPIC,
    // With actions, even none, it stays until it is dismissed.
    actions: canSwap ? [swap(request)] : ends ? [] : undefined,
  };
}
