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

// Compiled modules from an earlier visit, for launch.js. Reading begins while Brython loads.
window.compiledCache = new Promise((resolve) => {
  const without = () => resolve({ store() {} });
  try {
    const opening = indexedDB.open("minesweeper");
    opening.onupgradeneeded = () => opening.result.createObjectStore("compiled");
    opening.onerror = without;
    opening.onsuccess = () => {
      const shelf = (mode) => opening.result.transaction("compiled", mode).objectStore("compiled");
      const reading = shelf("readonly").get("modules");
      const store = (value) => shelf("readwrite").put(value, "modules");
      reading.onsuccess = reading.onerror = () => resolve({ stored: reading.result, store });
    };
    setTimeout(without, 1500); // Some browsers never answer.
  } catch {
    // Storage is blocked. Brython would give up on reading this property.
    Object.defineProperty(window, "indexedDB", { value: undefined });
    without();
  }
});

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
