// Keeps the user's own scene across reloads. Whatever is opened becomes a new drawing, and so does
// the first edit of a visit: no tab ever writes over what another tab, or an earlier visit, drew.

import { effect, untracked } from "@preact/signals";
import type { Bookmark, Snapshot } from "../../pkg/stepstar.js";
import { dismiss, type Notice, notify } from "../state/notices";
import { ownSession } from "../state/sessions";
import { t } from "../wording";
import { explainReading } from "./reader";
import { saveSceneFile } from "./sharing";
import * as shelf from "./shelf";
import { takeOver } from "./takeOver";

const PAUSE_MS = 300;
/** Long enough for a scene that was just opened to be painted first. */
const OPENED_MS = 50;
/** A scene of fewer characters takes a small part of a frame to copy. */
const QUICK_LENGTH = 20_000;
/** Which drawing is open, and where: in `sessionStorage` for this tab, in `localStorage` for the next. */
const PLACE = "stepstar.drawing";

/** The drawing on show. */
let current: {
  /** Absent while it is the scene that every new user gets. */
  id?: string;
  digest?: string;
  /** Whether this visit made `id`, and so may write to it. */
  own?: boolean;
  /** A generated map or a lesson's, not yet edited: the next one may take its place. */
  spare?: boolean;
} = {};
/** The latest state of each drawing that is not yet on the shelf. */
const unsaved = new Map<string, shelf.Drawing>();
let seenRevision: number | undefined;
let timer: number | undefined;
/** Whether the scene on show is still as it was opened. */
let isAsOpened = false;
/** The latest edit and place, copied out of the engine so that they outlive a panic. */
let copy: Snapshot | undefined;
let bookmark: Bookmark | undefined;
let frame = 0;
let isQuick = true;
let lastTime = 0;
let warned = false;

const cannotSave: Notice = {
  text: () => t("cannot-save"),
  kind: "error",
  topic: "storage",
  actions: [{ label: () => t("save-file"), run: () => saveSceneFile(ownSession()) }],
};

/** Once, until saving has worked again: every stroke would repeat it. */
function warn(): void {
  if (!warned) notify(cannotSave);
  warned = true;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

function rememberPlace(): void {
  if (!current.id) return;
  const place = JSON.stringify({ id: current.id, ...bookmark });
  sessionStorage.setItem(PLACE, place);
  localStorage.setItem(PLACE, place);
}

async function write(id: string, { json, ...facts }: Snapshot): Promise<void> {
  lastTime = Math.max(lastTime + 1, Date.now());
  const drawing = { entry: { ...facts, id, savedAt: lastTime }, json };
  unsaved.set(id, drawing);
  try {
    await Promise.all([...unsaved.values()].map(shelve));
    rememberPlace();
    if (warned) dismiss(cannotSave);
    warned = false;
  } catch {
    warn();
  }
}

async function shelve(drawing: shelf.Drawing): Promise<void> {
  const { id } = drawing.entry;
  await shelf.put(drawing);
  if (unsaved.get(id) !== drawing) return;
  unsaved.delete(id);
  shelf.forgetRescued(id);
}

/** Saves `snapshot` as the current drawing, if it has changed. */
function record(snapshot: Snapshot): void {
  isQuick = snapshot.json.length < QUICK_LENGTH;
  if (snapshot.digest === current.digest) return;
  const id = (current.own && current.id) || newId();
  current = { id, digest: snapshot.digest, own: true, spare: isAsOpened && current.spare };
  void write(id, snapshot);
}

/** Saves the edits that are waiting for a pause. */
function saveNow(): void {
  if (timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  record(copy ?? ownSession().studio.snapshot());
}

function takeCopy(): void {
  copy = ownSession().studio.snapshot();
  isQuick = copy.json.length < QUICK_LENGTH;
}

function sceneChanged(): void {
  const { studio } = ownSession();
  const replaced = studio.takeReplaced(timer !== undefined);
  clearTimeout(timer);
  timer = setTimeout(saveNow, replaced ? OPENED_MS : PAUSE_MS);
  copy = undefined;
  cancelAnimationFrame(frame);
  if (isQuick && !replaced) frame = requestAnimationFrame(takeCopy);
  if (typeof replaced === "object") record(replaced);
  isAsOpened = replaced !== false;
  if (replaced) current = { ...(current.spare && { id: current.id, own: true }), spare: true };
}

/** Whether the scene on show is one that the user drew or imported. */
export function isOwnWork(): boolean {
  if (isAsOpened) return !current.spare;
  return timer !== undefined || (current.id !== undefined && !current.spare);
}

/** Marks what was just opened as the user's, which they could not simply make again. */
export function keepCurrent(): void {
  current.spare = false;
}

/** Returns whether everything is safe. */
function leave(): boolean {
  try {
    saveNow();
    for (const drawing of unsaved.values()) shelf.rescue(drawing);
    rememberPlace();
    return true;
  } catch {
    return unsaved.size === 0;
  }
}

/** Every drawing, newest first, with those that the shelf has not taken. */
export async function drawings(): Promise<shelf.Entry[]> {
  saveNow();
  const waiting = [...unsaved.values()].map(({ entry }) => entry).reverse();
  const stored = await shelf.list().catch(() => []);
  return [...waiting, ...stored.filter(({ id }) => !waiting.some((entry) => entry.id === id))];
}

export async function sceneOf(id: string): Promise<string | undefined> {
  return unsaved.get(id)?.json ?? shelf.sceneOf(id);
}

export function isOnShow(entry: shelf.Entry): boolean {
  return entry.digest === current.digest;
}

export async function discard(ids: string[]): Promise<void> {
  for (const id of ids) unsaved.delete(id);
  await shelf.remove(ids).catch(warn);
}

function storedPlace(): Partial<Bookmark & { id: string }> {
  try {
    for (const drawing of shelf.rescued()) unsaved.set(drawing.entry.id, drawing);
    return JSON.parse(sessionStorage.getItem(PLACE) ?? localStorage.getItem(PLACE) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

async function restore(): Promise<void> {
  const { id: placed, step = 0, compare = false } = storedPlace();
  const entries = await drawings();
  const id = (entries.find((entry) => entry.id === placed) ?? entries[0])?.id;
  const json = id && (await sceneOf(id).catch(() => undefined));
  Promise.all([...unsaved.values()].map(shelve)).catch(warn);
  const session = ownSession();
  if (!json) return;
  try {
    const reader = await takeOver(json);
    // A user who was quicker than the storage keeps what they have begun.
    if (!reader || session.view.peek().canUndo) return reader?.free();
    session.move((studio) => studio.resume(reader, { compare, step: id === placed ? step : 0 }));
    current = { id, digest: session.studio.snapshot().digest };
    rememberPlace();
  } catch (error) {
    if (error instanceof DOMException) return;
    notify({ text: () => t("cannot-restore", { why: explainReading(error) }), kind: "error" });
  }
}

/** Brings back the drawing that this tab, or else this browser, last showed. */
export function startAutosave(): Promise<void> {
  const session = ownSession();
  current = { digest: session.studio.snapshot().digest };
  seenRevision = session.view.peek().revision;
  effect(() => {
    const { revision } = session.view.value;
    bookmark = session.studio.bookmark();
    if (revision !== seenRevision) untracked(sceneChanged);
    seenRevision = revision;
  });
  addEventListener("beforeunload", (event) => leave() || event.preventDefault());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => document.hidden && leave());
  return restore();
}
