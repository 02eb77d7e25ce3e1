/**
 * Copies `text`, and returns whether the browser allowed it. Safari needs something to be selected.
 * Unlike `navigator.clipboard`, this works on a school's plain HTTP server too.
 */
export function copy(text: string): boolean {
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  return copied;
}
