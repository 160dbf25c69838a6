// Runs the modules that the build compiled. site/bundle.py puts this at the top of build/start.js.
// It leans on the insides of the pinned Brython. Compiled code does not run in strict mode.
//
// Chromium then compiles this script as it downloads, and not in the middle of the first click:
//# allFunctionsCalledOnLoad

window.minesweeper = {
  modules: {}, // The function that runs each, by its name.
  tools: {}, // The modules of build/tools.js, under the stamp of their release.
  toolsReady: false, // For the tests, which have to know when the page has gone quiet.

  start(release, modules) {
    if (!isOneRelease(release, window.bootRelease)) return;
    const $B = __BRYTHON__;
    Object.assign(this, { release, modules });
    $B.brython({ indexeddb: false });
    this.importDirectly($B);
    this.takeShortcuts($B);
    this.calculateDirectly($B);
    try {
      this.load("__main__");
    } catch (error) {
      cannotStart("crashed", $B.error_trace($B.exception(error)));
      $B.handle_error(error);
    }
  },

  load(name) {
    const $B = __BRYTHON__;
    if (!$B.imported[name]?.started) {
      $B.imported[name] = Object.assign($B.module.$factory(name), { started: true });
      this.modules[name]();
    }
    return $B.imported[name];
  },

  // Makes `run` a Python function. See site/slimming.py.
  describe(run, name, parameters, flags, frame) {
    const $B = __BRYTHON__;
    const { None } = $B.builtins;
    run.$function_infos = [
      frame[2], name, name, frame.__file__, None, None, None, parameters, null, null,
      parameters.length, frame.$lineno, flags, [], 0, 0, [...parameters], false, [], frame,
    ];
    $B.set_func_attrs(run, frame, frame[2]);
    run.ob_type = $B.function;
    run.__annotate__ = None;
  },

  // Begins the frame of a call to `run`. See site/slimming.py.
  enter(run, locals, globals) {
    const $B = __BRYTHON__;
    const frame = [run.$function_infos[1], locals, globals.__name__, globals, run];
    $B.enter_frame(frame, globals.__file__, 1);
    return frame;
  },

  // `yield from`, for a generator that nobody sends or throws anything into. See site/slimming.py.
  *delegate(task) {
    const $B = __BRYTHON__;
    while (true) {
      const below = $B.frame_obj;
      let step;
      $B.frame_obj = $B.push_frame(task.$frame);
      try {
        step = task.js_gen.next($B.builtins.None);
      } finally {
        $B.frame_obj = below;
      }
      if (step.done) return step.value;
      yield step.value;
    }
  },

  // Brython's finders and loaders would take a quarter of the start.
  importDirectly($B) {
    const { import: importModule, $import_from: importFrom } = $B;
    $B.import = (name, ...rest) => {
      if (name in this.modules) this.load(name);
      importModule(name, ...rest);
    };
    $B.$import_from = (module, name, aliases, level, locals) => {
      const [scope, alias] = aliases[name] ?? [locals, name];
      if (`${module}.${name}` in this.modules) scope[alias] = this.load(`${module}.${name}`);
      else if (module in this.modules) scope[alias] = $B.$getattr(this.load(module), name);
      else importFrom(module, name, aliases, level, locals);
    };
  },

  // For `self.x`, `self.x = y`, `cells[i] = x`, `kind == "flag"`, loops and unpacking, Brython
  // tries every rare case before the common one.
  takeShortcuts($B) {
    const { DICT, $getattr, $setattr, $setitem, rich_comp, builtins } = $B;
    $B.$getattr_pep657 = (object, name) => {
      const own = object?.[DICT];
      const isOwn = own !== undefined && object.tp_name === undefined && Object.hasOwn(own, name);
      return isOwn ? own[name] : $getattr(object, name);
    };
    $B.$setattr1 = (object, name, value) => {
      const type = object?.ob_type;
      const isPlain = type?.tp_setattro === builtins.object.tp_setattro && object[DICT];
      if (isPlain && $B.search_in_mro(type, name) === undefined) object[DICT][name] = value;
      else $setattr(object, name, value);
    };
    $B.$setitem = (items, index, value) => {
      const isList = items?.ob_type === builtins.list && typeof index === "number";
      if (isList && index >= 0 && index < items.length) items[index] = value;
      else $setitem(items, index, value);
    };
    const { make_js_iterator, unpacker } = $B;
    const isSequence = (items) => items?.ob_type === builtins.list || items?.ob_type === builtins.tuple;
    $B.make_js_iterator = (items, frame, line) =>
      isSequence(items) ? items.values() : make_js_iterator(items, frame, line);
    $B.unpacker = (items, count, starred, ...rest) => {
      if (starred || !isSequence(items) || items.length !== count) return unpacker(items, count, starred, ...rest);
      const values = items.slice();
      let next = 0;
      return { read_one: () => values[next++] };
    };
    $B.rich_comp = (operator, left, right) => {
      if (typeof left === "string" && typeof right === "string") {
        if (operator === "__eq__") return left === right;
        if (operator === "__ne__") return left !== right;
      }
      return rich_comp(operator, left, right);
    };
  },

  // An int is a number or, if too large for one, a BigInt. Brython looks up a method for most
  // operations on them, which is where the solver would spend half its time.
  calculateDirectly($B) {
    const { rich_op, augm_assign, $bool } = $B;
    const { sum, tuple } = $B.builtins;
    const LARGEST = BigInt(Number.MAX_SAFE_INTEGER);
    const isInt = (value) => typeof value === "bigint" || Number.isInteger(value);
    const calculate = (operator, x, y) => {
      switch (operator) {
        case "__add__": case "+=": return x + y;
        case "__sub__": case "-=": return x - y;
        case "__mul__": case "*=": return x * y;
        case "__mod__": return x >= 0 && y > 0 ? x % y : undefined;
        case "__floordiv__": return x >= 0 && y > 0 ? (x - (x % y)) / y : undefined;
      }
      if (typeof x === "number") return undefined;
      switch (operator) {
        case "__and__": case "&=": return x & y;
        case "__or__": case "|=": return x | y;
        case "__xor__": case "^=": return x ^ y;
        case "__lshift__": return y >= 0 ? x << y : undefined;
        case "__rshift__": return y >= 0 ? x >> y : undefined;
      }
    };
    const ofInts = (operator, x, y) => {
      if (!isInt(x) || !isInt(y)) return undefined;
      if (typeof x === "number" && typeof y === "number") {
        const small = calculate(operator, x, y);
        if (Number.isSafeInteger(small)) return small + 0; // Never minus zero.
      }
      const large = calculate(operator, BigInt(x), BigInt(y));
      return large >= -LARGEST && large <= LARGEST ? Number(large) : large;
    };
    $B.rich_op = (operator, x, y, at) => {
      const joinsTuples = operator === "__add__" && x?.ob_type === tuple && y?.ob_type === tuple;
      if (joinsTuples) return $B.fast_tuple(x.concat(y));
      return ofInts(operator, x, y) ?? rich_op(operator, x, y, at);
    };
    $B.augm_assign = (x, operator, y) => ofInts(operator, x, y) ?? augm_assign(x, operator, y);
    const quickSum = (items, ...rest) =>
      Array.isArray(items) && !rest.length && items.every(isInt)
        ? items.reduce((total, item) => ofInts("+=", total, item), 0)
        : sum(items, ...rest);
    $B.builtins.sum = Object.assign(quickSum, sum);
    $B.$bool = (value) => (typeof value === "bigint" ? value !== 0n : $bool(value));
  },

  setOnEach(elements, indexes, name, values) {
    for (let i = 0; i < indexes.length; i++) elements[indexes[i]].setAttribute(name, values[i]);
  },

  // `arrived` gets the names of all modules. The tools of another release count as missing.
  fetchTools(arrived, failed) {
    const script = document.createElement("script");
    script.src = `build/tools.js?${this.release}`;
    script.onload = script.onerror = (event) => {
      const tools = this.tools[this.release];
      if (tools) this.takeMoreShortcuts(__BRYTHON__);
      if (tools) arrived(Object.keys(Object.assign(this.modules, tools)).join(" "));
      else if (event.type === "error") failed();
      else fetchAnew(script.src).catch(() => {}).then(() => failed()); // Or they stay in the cache.
    };
    setTimeout(() => document.head.append(script)); // After the start, which it would slow.
  },
};
