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

// Brython gives up where reading this property throws, as it can with storage blocked.
try {
  indexedDB.cmp(0, 0);
} catch {
  Object.defineProperty(window, "indexedDB", { value: undefined });
}

addEventListener("error", (event) => {
  if (!document.querySelector("#grid[data-state]")) cannotStart("crashed", event.message);
});

// Release 1.0 kept compiled code in a database of this name. Nothing may use the name again.
addEventListener("load", () => window.indexedDB?.deleteDatabase("minesweeper"));

if (location.protocol !== "file:") {
  const manifest = { rel: "manifest", href: "build/manifest.json" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  // After the game has started, so that filling the offline cache does not slow that down.
  addEventListener("load", () =>
    setTimeout(() => navigator.serviceWorker?.register("service-worker.js").catch(() => {}), 300),
  );
}
