// What has to happen before Python can: repairs for Brython, and saying why a start failed.
"use strict";

// Brython's own fallback for this method is wrong, and breaks its imports.
Set.prototype.difference ??= function (other) {
  return new Set([...this].filter((item) => !other.has(item)));
};

// Brython throws on a language tag that is not valid, such as WebKitGTK's "C".
try {
  new Intl.DateTimeFormat(navigator.language);
} catch {
  Object.defineProperty(navigator, "language", { value: "en" });
}

// Keeps compiled modules between visits, for launch.js. Where that fails, they are compiled again.
window.compiledCache = (() => {
  const settled = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = reject;
      setTimeout(reject, 1500); // Some browsers never answer.
    });
  const database = (async () => {
    const opening = indexedDB.open("minesweeper");
    opening.onupgradeneeded = () => opening.result.createObjectStore("compiled");
    return settled(opening);
  })();
  const shelf = async (mode) => (await database).transaction("compiled", mode).objectStore("compiled");
  const read = (key) => shelf("readonly").then((s) => settled(s.get(key))).catch(() => {});
  const write = (key, value) => shelf("readwrite").then((s) => s.put(value, key)).catch(() => {});
  return { read, write, start: read("start") }; // That much is read while Brython loads.
})();

// Brython gives up where reading this property throws, as it can with storage blocked.
try {
  indexedDB.cmp(0, 0);
} catch {
  Object.defineProperty(window, "indexedDB", { value: undefined });
}

// Python sets the theme too, but only after a flash of the wrong one.
try {
  const { theme } = JSON.parse(localStorage.getItem("minesweeper:settings"));
  document.documentElement.dataset.theme = theme;
} catch {
  // No settings yet, or damaged ones, which Python reports.
}

addEventListener("error", (event) => {
  if (!document.querySelector("#grid[data-state]")) cannotStart("crashed", event.message);
});

if (location.protocol !== "file:") {
  const manifest = { rel: "manifest", href: "build/manifest.json" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  // After the game has started, so that filling the offline cache does not slow that down.
  addEventListener("load", () =>
    setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), 300),
  );
}
