// Hands Brython the modules that the build compiled, and runs them. site/bundle.py puts this at
// the top of build/start.js. Compiled code does not run in strict mode.

window.minesweeper = {
  modules: {},

  define(name, isPackage, needs, run) {
    const $B = __BRYTHON__;
    this.modules[name] = run;
    $B.loadBrythonPackage({ [name]: [".py", "", needs, isPackage] });
    // Brython takes compiled code as text. Calling a function from it lets the browser keep its
    // own compiled form of that function between visits.
    const call = `minesweeper.modules["${name}"](); return __BRYTHON__.namespace("${name}");`;
    $B.precompiled[name] = isPackage ? [call] : call;
  },

  start(run) {
    const $B = __BRYTHON__;
    $B.brython({ indexeddb: false });
    $B.imported.__main__ = $B.module.$factory("__main__");
    try {
      run();
    } catch (error) {
      cannotStart("crashed", $B.error_trace($B.exception(error)));
      $B.handle_error(error);
    }
  },
};
