// Starts the Python, sparing Brython the two slowest steps of a start.
//
// On a first visit, the start-up modules come with their syntax trees (see host/trees.py), so they
// need no parsing. On later visits, their compiled code comes from IndexedDB, which
// boot.js began to read while Brython was still loading. This relies on the inside of the pinned
// Brython; a test checks that the trees compile to the same code as the sources.
"use strict";

(async () => {
  const $B = window.__BRYTHON__;
  if (document.documentElement.dataset.failed) return;
  const bundle = window.minesweeperBundle;
  const { stamp, main, kinds } = bundle;
  let trees;

  function revive(data, line) {
    if (data === null) return undefined;
    if (typeof data !== "object") return data;
    if (Array.isArray(data) && typeof data[0] !== "number") {
      return $B.$list(data.map((item) => revive(item, line)));
    }
    const node = Array.isArray(data) ? new $B.ast[kinds[data[0]][0]]() : constant(data);
    node.lineno = line;
    for (let i = 1; i < data.length; i++) node[kinds[data[0]][i]] = revive(data[i], node.lineno);
    node.end_lineno = node.lineno;
    node.col_offset = node.end_col_offset = 0;
    return node;
  }

  function constant({ c, float, big, bytes }) {
    if (float !== undefined) return new $B.ast.Constant($B.fast_float(float));
    if (bytes) return new $B.ast.Constant($B.builtins.bytes.$factory(bytes));
    return new $B.ast.Constant(big ? BigInt(big) : (c ?? $B.builtins.None));
  }

  function compileTree(tree, { src, filename, imported }) {
    const ast = revive(tree, 1);
    const symtable = $B._PySymtable_Build(ast, filename, $B.future_features(ast, filename));
    return $B.js_from_root({ ast, symtable, filename, src, imported }).js;
  }

  const version = `${$B.timestamp} ${stamp}`;
  const current = (record) => (record?.version === version ? record.modules : {});
  const cache = window.compiledCache;
  const compiled = { start: current(await cache.start), rest: {} };
  const fromSource = $B.py2js;
  let part = "start";
  const timers = {};
  $B.py2js = (source, module, name, scope) => {
    const parse = () => fromSource(source, module, name, scope);
    if (!source.imported && source.src !== main) return parse();
    let code = compiled.start[name] ?? compiled.rest[name];
    if (!code) {
      const [key, modules] = [part, compiled[part]];
      trees ??= bundle.trees();
      code = name in trees ? compileTree(trees[name], source) : parse().to_js();
      code = modules[name] = code.replace(/\n +/g, "\n");
      clearTimeout(timers[key]);
      timers[key] = setTimeout(() => cache.write(key, { version, modules }), 150);
    }
    return { _ast: { body: [] }, imports: {}, to_js: () => code };
  };
  Object.assign(bundle, { compileTree, fromSource }); // For that test.

  $B.brython({ indexeddb: false });
  $B.runPythonSource(main, "__main__");
  part = "rest";
  Object.assign(compiled.rest, current(await cache.read("rest")));
})().catch((error) => {
  cannotStart("crashed", error.message ?? error.args?.[0] ?? "");
  throw error;
});
