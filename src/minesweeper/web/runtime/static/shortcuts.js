// More shortcuts for common cases, as in launch.js. The start can do without these, so they come
// at the top of build/tools.js. Each falls back on Brython for whatever it does not know.

minesweeper.takeMoreShortcuts = ($B) => {
  const { builtins, DICT } = $B;
  const { None, list, tuple, bytes, slice, len } = builtins;
  const isSequence = (items) => items?.ob_type === list || items?.ob_type === tuple;
  const isPlain = (value) => typeof value === "string" || typeof value === "number";
  const isText = (value) => typeof value === "string";
  const isBound = (end) => end === None || typeof end === "number";
  const { $bool, $getitem, $is_member, getitem_slice, augm_assign, call_attr, resolve_in_scopes } = $B;
  const { $fast_slice } = slice;
  const makeList = list.$factory;

  builtins.len = Object.assign(
    (items) => (typeof items === "string" || isSequence(items) ? items.length : len(items)),
    len,
  );
  $B.$bool = (value) =>
    typeof value === "boolean" ? value : isSequence(value) ? value.length > 0 : value !== None && $bool(value);
  $B.$getitem = (items, index, at) => {
    if (typeof index === "number" && index >= 0) {
      const item = (isSequence(items) ? items : items?.ob_type === bytes ? items.source : [])[index];
      if (item !== undefined) return item;
    }
    return $getitem(items, index, at);
  };
  $B.$is_member = (item, items) => {
    if (typeof item === "string" && typeof items === "string") return items.includes(item);
    if (isPlain(item) && isSequence(items) && items.every(isPlain)) return items.includes(item);
    return $is_member(item, items);
  };

  slice.$fast_slice = (start, stop, step) =>
    isBound(start) && isBound(stop) && step === None
      ? { ob_type: slice, start, stop, step }
      : $fast_slice(start, stop, step);
  $B.getitem_slice = (items, part, at) => {
    const { start, stop, step } = part;
    if (step === None && isBound(start) && isBound(stop)) {
      const ends = [start === None ? 0 : start, stop === None ? undefined : stop];
      if (items?.ob_type === list) return $B.$list(items.slice(...ends));
      if (items?.ob_type === bytes) return $B.fast_bytes(items.source.slice(...ends));
      if (typeof items === "string") return $B.String(items.slice(...ends));
    }
    return getitem_slice(items, part, at);
  };
  list.$factory = (...given) => {
    const { ob_type, start, stop, step } = given[0] ?? {};
    if (ob_type === builtins.range && start === 0 && step === 1 && stop > 0) return $B.$list([...Array(stop).keys()]);
    const items = given.length === 1 && (given[0]?.ob_type === bytes ? given[0].source : isSequence(given[0]) && given[0]);
    return Array.isArray(items) ? $B.$list(items.slice()) : makeList(...given);
  };
  $B.augm_assign = (items, operator, more) => {
    if (items?.ob_type !== list || operator !== "+=" || !isSequence(more)) return augm_assign(items, operator, more);
    for (let i = 0, count = more.length; i < count; i++) items.push(more[i]);
    return items;
  };

  // Brython's `replace` takes seconds on a long text with many matches.
  const ofText = (text, name, given) => {
    const [first, second] = given;
    if (name === "join") return isSequence(first) && first.every(isText) ? first.join(text) : undefined;
    if (!first || !given.every(isText)) return undefined;
    if (name === "replace" && given.length === 2) return text.split(first).join(second);
    if (name !== "partition") return undefined;
    const at = text.indexOf(first);
    return $B.fast_tuple(at < 0 ? [text, "", ""] : [text.slice(0, at), first, text.slice(at + first.length)]);
  };
  $B.call_attr = (object, name, at, ...given) => {
    const type = object?.ob_type;
    if (type === list && name === "append" && given.length === 1) return object.push(given[0]), None;
    const text = typeof object === "string" ? ofText(object, name, given) : undefined;
    if (text !== undefined) return text;
    const own = type?.ob_type === builtins.type && object.tp_name === undefined && object[DICT];
    const method = own && !Object.hasOwn(own, name) && type[DICT][name];
    return method?.ob_type === $B.function ? method(object, ...given) : call_attr(object, name, at, ...given);
  };
  // A function that its module defines further down.
  $B.resolve_in_scopes = (name, scopes, at) => {
    const isGlobal = scopes.length === 3 && !Object.hasOwn(scopes[0], name) && Object.hasOwn(scopes[1], name);
    return isGlobal ? scopes[1][name] : resolve_in_scopes(name, scopes, at);
  };
};
