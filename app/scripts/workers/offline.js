// Keeps the page's own files for use offline. It sees none of the student's data.
// The build puts `FILES` before this: every file but the index and Python, each named after its content.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const FAMILY = `learntrace ${SCOPE} `;
const CACHE = FAMILY + VERSION;
const PATIENCE_MILLIS = 4000;

/** Whole or not at all, so the page that opens offline is never a mix of two versions. */
async function install() {
  const index = await fetch(SCOPE, { cache: "no-cache" });
  const text = await index.clone().text();
  if (!FILES.every((file) => text.includes(file))) throw new Error("the index is another version");
  const cache = await caches.open(CACHE);
  // The engine's parts come last, so that they delay nothing that the page is waiting for.
  const parts = FILES.filter((file) => file.startsWith("part-"));
  await cache.addAll(FILES.filter((file) => !parts.includes(file)));
  await cache.addAll(parts.map((file) => new Request(file, { priority: "low" })));
  await cache.put(SCOPE, index);
  await worker.skipWaiting();
}

/** The version before stays, for tabs that still run it. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The host's index when it answers in time, so that an update arrives with the next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestIndex(request) {
  const kept = await caches.match(SCOPE, { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!kept) return fresh;
  /** @type {Promise<Response>} */
  const late = new Promise((done) => setTimeout(done, PATIENCE_MILLIS, kept));
  const sound = fresh.then((response) => (response.status >= 500 ? kept : response));
  return Promise.race([sound.catch(() => kept), late]);
}

/**
 * Python is too large to fetch ahead, so it is kept once it has been used.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function keptFile(request) {
  const kept = await caches.match(request);
  if (kept) return kept;
  const fresh = await fetch(request);
  if (fresh.ok && request.url.startsWith(`${SCOPE}python-`) && (await caches.has(CACHE))) {
    await (await caches.open(CACHE)).put(request, fresh.clone()).catch(() => {});
  }
  return fresh;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(SCOPE)) return;
  const name = address.slice(SCOPE.length);
  if (request.mode === "navigate" && (name === "" || name === "index.html")) {
    event.respondWith(newestIndex(request));
  } else if (/^[\w-]+-[0-9a-f]{12}\.\w+$/.test(name)) {
    event.respondWith(keptFile(request));
  }
});
