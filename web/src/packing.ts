// The engine and the script travel inside the page: compressed, then written as text in base 85.
// Digit 0 is "(", and "~" stands in for "<", which could end the element.

/** An element that holds these gzipped bytes. */
export function pack(id: string, gzipped: Uint8Array): string {
  const padded = new Uint8Array(Math.ceil(gzipped.length / 4) * 4);
  padded.set(gzipped);
  const words = new DataView(padded.buffer);
  const digits = new Uint8Array((padded.length / 4) * 5).map((_, at) => {
    const word = words.getUint32(Math.floor(at / 5) * 4);
    return 40 + (Math.floor(word / 85 ** (4 - (at % 5))) % 85);
  });
  const text = new TextDecoder().decode(digits).replaceAll("<", "~");
  return `<script id="${id}" type="text/plain" data-bytes="${gzipped.length}">${text}</script>`;
}

/** What an element holds. The build copies this function's text, so it may use nothing else. */
export function unpack(id: string): Response {
  const element = document.getElementById(id);
  const digits = new TextEncoder().encode(element?.textContent ?? "");
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let at = 0; at < digits.length; at += 5) {
    let word = 0;
    for (let place = at; place < at + 5; place++) {
      const code = digits[place] ?? 0;
      word = (Math.imul(word, 85) + (code === 126 ? 60 : code) - 40) | 0;
    }
    words.setInt32((at / 5) * 4, word);
  }
  const gzipped = new Response(words.buffer.slice(0, Number(element?.dataset.bytes)));
  return new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip")));
}
