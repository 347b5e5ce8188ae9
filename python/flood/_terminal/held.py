"""Makes a held key count once, on terminals that do not report repeats.

A held key sends one press, then after a delay a quick stream. The stream's first member looks just
like a second tap, so it is kept back for a moment to see whether more follow.
"""

# Systems wait up to this long before they repeat a key, and repeat at least this quickly.
REPEAT_DELAY = 1.1
REPEAT_GAP = 0.12
# Arrows are tapped faster than other keys, and an extra one costs nothing.
ARROW_GAP = 0.06


class HeldKeys:
    def __init__(self, never_twice: str) -> None:
        """A stream of one cannot be told from a tap, so `never_twice` ignores quick taps too."""
        self._never_twice = never_twice
        self._last: str | None = None
        self._last_time = 0.0
        self._kept_back = False
        self._streaming = False

    def press(self, key: str, now: float) -> list[str]:
        """The keys to act on, now that this one has come."""
        gap = now - self._last_time
        again = key == self._last and gap < REPEAT_DELAY
        self._last_time = now
        if again and gap < self._gap and (self._kept_back or self._streaming):
            self._kept_back, self._streaming = False, True
            return []
        earlier = self._release()
        self._last, self._streaming = key, False
        self._kept_back = again and key != self._never_twice
        return earlier if again else [*earlier, key]

    def due(self, now: float) -> list[str]:
        """A key that was kept back, once no stream has followed it."""
        return self._release() if now - self._last_time >= self._gap else []

    @property
    def _gap(self) -> float:
        return ARROW_GAP if self._last in ("left", "right", "up", "down") else REPEAT_GAP

    def _release(self) -> list[str]:
        was_kept, self._kept_back = self._kept_back, False
        return [self._last] if was_kept and self._last else []
