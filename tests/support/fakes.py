"""The ports that the game is given under CPython. None of them knows anything of the game."""


class Storage(dict):
    full = False
    written = 0

    def set(self, key, text):
        if not self.full:
            self[key] = text
            self.written += len(text)
        return not self.full

    def remove(self, key):
        self.pop(key, None)

    def names(self):
        return list(self)


class Timer:
    def __init__(self, clock, action):
        self.clock, self.action = clock, action

    def set(self, ms):
        self.clear()
        self.clock.due[self] = self.clock.ms + ms

    def clear(self):
        self.clock.due.pop(self, None)


class Clock:
    """Time passes only in `run_for`, or by `slowness` with each look at it, as if slow."""

    def __init__(self, dates):
        self.ms = 0
        self.slowness = 0
        self.due = {}
        self.date = dates.__next__

    def now(self):
        self.ms += self.slowness
        return int(self.ms)

    def timer(self, action):
        return Timer(self, action)

    def run_for(self, ms):
        end = self.ms + ms
        while self.due and min(self.due.values()) <= end and self.ms <= end:
            timer = min(self.due, key=self.due.get)
            self.ms = max(self.ms, self.due.pop(timer))
            timer.action()
        self.ms = max(self.ms, end)


class Tab:
    def __init__(self, address):
        self.shown_address = address
        self.is_hidden = False
        self.has_motion = False

    def hidden(self):
        return self.is_hidden

    def prefers_no_motion(self):
        return not self.has_motion

    def address(self):
        return self.shown_address

    def show_address(self, address):
        self.shown_address = address

    def link_to(self, address):
        return f"index.html#{address}"


class Outbox:
    def __init__(self):
        self.downloads = {}
        self.clipboard = None
        self.may_copy = True

    def download(self, name, data):
        self.downloads[name] = data

    def copy(self, text, done, failed):
        self.clipboard = text if self.may_copy else None
        (done if self.may_copy else failed)()
