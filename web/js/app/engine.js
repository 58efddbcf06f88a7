// Gavel's C, compiled to WebAssembly, and what it is given of the world (src/browser/page.h).

const EBADF = 8;
const WORD = 2 ** 32;

/** Exactly uniform. @param {number} bound */
function draw(bound) {
  for (;;) {
    const [bits] = crypto.getRandomValues(new Uint32Array(1));
    if (bits >= WORD % bound) return bits % bound;
  }
}

/** @param {BufferSource} code @returns {Promise<(request: EngineRequest) => EngineReply>} */
export async function startEngine(code) {
  /** @type {Map<string, string>} */
  let shelf = new Map();
  /** @type {Omit<EngineReply, "answer" | "due">} */
  let output;
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const memory = () => new Uint8Array(c.memory.buffer);

  /** @param {number} at */
  const read = (at) => decoder.decode(memory().subarray(at, memory().indexOf(0, at)));

  /** Copies them into memory from `malloc`, with a NUL. @param {Uint8Array} bytes */
  function lend(bytes) {
    const at = c.malloc(bytes.length + 1);
    memory().set(bytes, at);
    memory()[at + bytes.length] = 0;
    return at;
  }

  /** @param {string} key @param {string} text */
  function put(key, text) {
    shelf.set(key, text);
    output.writes.set(key, text);
  }

  /** @type {Record<string, (...values: number[]) => unknown>} */
  const env = {
    page_now: () => performance.now(),
    page_date: () => Date.now() / 1000,
    page_local_date: (date) => date - new Date(date * 1000).getTimezoneOffset() * 60,
    page_draw: draw,
    page_deliver: (message) => output.messages.push(JSON.parse(read(message))),
    page_shelf_get: (key) => {
      const text = shelf.get(read(key));
      return text === undefined ? 0 : lend(encoder.encode(text));
    },
    page_shelf_put: (key, text) => put(read(key), read(text)),
    page_shelf_append: (key, text) => put(read(key), (shelf.get(read(key)) ?? "") + read(text)),
  };
  // The C library links calls for files and clocks, which the engine has no use for: it has no files.
  const wasi_snapshot_preview1 = new Proxy({}, { get: () => () => EBADF });
  const { instance } = await WebAssembly.instantiate(code, { env, wasi_snapshot_preview1 });
  const c = /** @type {any} */ (instance.exports);
  c._initialize();

  return ({ bytes = new Uint8Array(), shelved, ...call }) => {
    shelf = shelved ?? shelf;
    output = { messages: [], writes: new Map() };
    const [text, file] = [lend(encoder.encode(JSON.stringify(call))), lend(bytes)];
    const reply = JSON.parse(read(c.engine_call(text, file, bytes.length)));
    c.free(text);
    c.free(file);
    return { ...reply, ...output };
  };
}
