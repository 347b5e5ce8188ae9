"""From a path, bytes or a Pillow image to the pixels that a viewer would show."""

import contextlib
import io
import os
import warnings

import numpy as np
from PIL import Image, ImageCms, ImageFilter, ImageOps

from flood._base.errors import BoardError
from flood._base.files import PathLike, cannot
from flood._base.wording import quoted
from flood._pictures.hints import MAX_BYTES, MAX_PIXELS, picture_format

Source = PathLike | bytes | bytearray | memoryview | Image.Image

_TOO_MANY_PIXELS = f"the picture is over the limit of {MAX_PIXELS:,} pixels: crop it to the board"


def decode(source: Source) -> Image.Image:
    """Upright, in RGB, and on white where it is transparent. Of an animation, one frame."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of large pictures and of odd metadata.
            image = source.copy() if isinstance(source, Image.Image) else _opened(_bytes_of(source))
            if not image.width * image.height:
                raise BoardError("the picture is empty")
            if image.width * image.height > MAX_PIXELS:
                raise BoardError(_TOO_MANY_PIXELS)
            return _undithered(_as_shown(image))
    except Image.DecompressionBombError:
        raise BoardError(_TOO_MANY_PIXELS) from None
    except (BoardError, MemoryError):
        raise
    except Exception:  # Pillow's decoders raise many kinds.
        raise BoardError("the picture is damaged or incomplete: save or copy it again") from None


def _bytes_of(source: object) -> bytes:
    if isinstance(source, bytes | bytearray | memoryview):
        data = bytes(source)
    elif isinstance(source, str | os.PathLike) and "\0" not in str(source):
        try:
            with open(source, "rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise BoardError(cannot("read", source, error)) from None
    else:
        raise BoardError(f"a picture is a path, bytes or a Pillow image, not {quoted(source)}")
    if len(data) > MAX_BYTES:
        raise BoardError(f"the picture is over the limit of {MAX_BYTES:,} bytes")
    return data


def _opened(data: bytes) -> Image.Image:
    """Reads the header alone. Pillow is kept from trying its other formats."""
    name = picture_format(data)
    if name is None:
        raise BoardError("this is not a PNG, JPEG, WebP, GIF or BMP picture")
    return Image.open(io.BytesIO(data), formats=[name])


def _as_shown(image: Image.Image) -> Image.Image:
    image.load()
    profile = image.info.get("icc_profile")
    with contextlib.suppress(Exception):  # Bad EXIF fails before the turn, or after it is made.
        ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):  # Pillow would clip 16-bit gray, not scale it.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        see_through = image if image.mode == "RGBA" else image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(see_through, mask=see_through)
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError):  # A broken profile is passed over.
            colored = image.convert("RGB") if image.mode == "P" else image
            profiles = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(colored, *profiles, outputMode="RGB") or image
    return image if image.mode == "RGB" else image.convert("RGB")


def _undithered(image: Image.Image) -> Image.Image:
    """Blurs a picture in which many pixels stand out from both of their neighbors."""
    rows = image.resize((image.width, image.height // 16 + 1), Image.Resampling.NEAREST)
    pixels = np.asarray(rows, np.int32)
    steps = pixels[:, 1:] - pixels[:, :-1]
    specks = (steps[:, 1:] * steps[:, :-1] < -100).any(-1)
    is_dithered = specks.sum() > 0.12 * specks.size
    return image.filter(ImageFilter.GaussianBlur(1.2)) if is_dithered else image
