"""Files to upload. Those in tests/media/sounds are a third of a second of ffmpeg's `sine`."""

import io
import random
import wave
from pathlib import Path

from PIL import Image

SOUNDS = Path(__file__).parents[1] / "media/sounds"
SVG = b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"><script>1</script></svg>'


def sound(name="tone.mp3"):
    return (SOUNDS / name).read_bytes()


def wav(size):
    """Noise, in a file of exactly this many bytes."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 1, 8_000, 0, "NONE", ""))
        writer.writeframes(random.Random(size).randbytes(size - 44))
    return file.getvalue()


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def picture(kind="PNG", size=(64, 48), colour="teal"):
    return saved(Image.new("RGB", size, colour), kind)


def opened(content):
    with Image.open(io.BytesIO(content)) as image:
        image.load()
        return image
