"""Dates in the player's own time zone."""

from browser import window


class BrowserCalendar:
    def local_time(self, date: int) -> str:
        offset = int(window.Date.new(date).getTimezoneOffset() * 60_000)
        iso_text = window.Date.new(date - offset).toISOString()
        return iso_text[: len("2027-01-31T18:05:00")].replace("T", " ")

    def date_of(self, iso_text: str) -> int:
        return int(window.Date.parse(iso_text))
