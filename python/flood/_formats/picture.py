"""`picture`: a screenshot of a board. docs/pictures.md says what is read."""

from flood._formats.entry import ReadOptions
from flood._formats.format import Format
from flood._formats.streams import Bytes
from flood._formats.text import Entry
from flood._pictures import hints, read_picture


class Picture(Format):
    name = "picture"

    def owns_bytes(self, head: bytes) -> bool:
        return hints.is_picture(head)

    def read_bytes(self, data: Bytes, options: ReadOptions) -> tuple[Entry, str]:
        # One byte over the limit is enough for the reader to refuse it.
        content = bytearray()
        while len(content) <= hints.MAX_BYTES and (chunk := data.read(2**20)):
            content += chunk
        given = hints.Hints(options.size, options.colors, options.box, options.start)
        reading = read_picture(bytes(content), given)
        return Entry(reading.grid, from_picture=True), reading.note
