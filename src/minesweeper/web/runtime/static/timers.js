// The clock and the timers of web/adapters/clock.py.

{
  // In a run of timers, browsers wait at least 4 ms for each, and a second in a hidden tab. A task
  // that goes on at once is therefore resumed by a message. Those have negative numbers.
  // Without it, a long task takes 1.3 times as long, and 30 times in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  const due = new Map();
  let latest = 0;
  port1.onmessage = ({ data }) => {
    const action = due.get(data);
    due.delete(data);
    action?.();
  };
  Object.assign(minesweeper, {
    now: () => Math.floor(performance.now()),
    setTimer(action, ms) {
      if (ms !== 0) return setTimeout(action, ms);
      due.set(--latest, action);
      port2.postMessage(latest);
      return latest;
    },
    clearTimer: (timer) => void (timer < 0 ? due.delete(timer) : clearTimeout(timer)),
  });
}
