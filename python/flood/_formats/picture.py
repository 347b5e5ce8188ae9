"""`picture`: a screenshot of a board. docs/pictures.md says what is read."""

from flood._formats.format import Format, Shown
from flood._formats.streams import Bytes
from flood._formats.text import Entry
from flood._pictures import limits, magic


class Picture(Format):
    name = "picture"

    def owns_bytes(self, head: bytes) -> bool:
        return magic.is_picture(head)

    def read_bytes(self, data: Bytes, shown: Shown) -> tuple[Entry, str]:
        from flood._pictures.reading import read_picture

        # One byte over the limit is enough for the reader to refuse it.
        content = bytearray()
        while len(content) <= limits.MAX_BYTES and (chunk := data.read(2**20)):
            content += chunk
        grid, remark = read_picture(bytes(content), shown.size, shown.colors)
        return Entry(grid, from_picture=True), remark
