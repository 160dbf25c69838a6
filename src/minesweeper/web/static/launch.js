// Hands Brython the modules that the build compiled, and runs them. site/bundle.py puts this at
// the top of build/start.js. Compiled code does not run in strict mode.

window.minesweeper = {
  modules: {},
  tools: {}, // The names of the modules in build/tools.js, under the stamp of that script.
  toolsReady: false, // For the tests, which have to know when the page has gone quiet.

  define(name, isPackage, run) {
    const $B = __BRYTHON__;
    this.modules[name] = run;
    $B.use_VFS = true;
    ($B.VFS ??= {})[name] = [".py", "", [], isPackage];
    // Brython takes compiled code as text. Calling a function from that text lets the browser keep
    // its own compiled form of the function between visits.
    const call = `minesweeper.modules["${name}"](); return __BRYTHON__.namespace("${name}");`;
    $B.precompiled[name] = isPackage ? [call] : call;
  },

  start(toolsStamp, run) {
    const $B = __BRYTHON__;
    this.toolsStamp = toolsStamp;
    $B.brython({ indexeddb: false });
    $B.imported.__main__ = $B.module.$factory("__main__");
    try {
      run();
    } catch (error) {
      cannotStart("crashed", $B.error_trace($B.exception(error)));
      $B.handle_error(error);
    }
  },

  // The tools of another release count as missing.
  fetchTools(arrived, failed) {
    const stamp = this.toolsStamp;
    const script = document.createElement("script");
    script.src = `build/tools.js?${stamp}`;
    script.onload = script.onerror = () => (this.tools[stamp] ? arrived(this.tools[stamp]()) : failed());
    const append = () => document.head.append(script);
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", append);
    else append();
  },
};
