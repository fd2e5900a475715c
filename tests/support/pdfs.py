"""Reads a PDF back: its text, and what a photocopier that knows only black and white would keep of it."""

import io
import subprocess
from pathlib import Path

import zxingcpp
from pypdf import PdfReader


def reader(pdf):
    return PdfReader(io.BytesIO(pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()))


def texts(pdf):
    """Each page's text, line by line, in the order in which it was drawn."""
    return [page.extract_text() for page in reader(pdf).pages]


def squeezed(text):
    """Where a PDF's reader sees spaces and line ends is a guess."""
    return "".join(text.split())


def _greys(file, page, dpi):
    command = ["pdftoppm", "-gray", "-r", str(dpi), "-f", str(page), "-l", str(page), file]
    _kind, size, _white, pixels = subprocess.run(command, capture_output=True, check=True).stdout.split(b"\n", 3)
    return int(size.split()[0]), pixels


def photocopy(file, page=1):
    """Rows of 0 and 1, with 1 wherever the ink is nearer to black than to white."""
    width, pixels = _greys(file, page, 100)
    inked = pixels.translate(b"1" * 128 + b"0" * 128).decode()
    return [inked[start : start + width] for start in range(0, len(inked), width)]


def scanned(file, page=1):
    """What the QR codes hold, on a black and white copy at 200 dots an inch."""
    width, pixels = _greys(file, page, 200)
    image = memoryview(pixels.translate(b"\0" * 128 + b"\xff" * 128)).cast("B", (len(pixels) // width, width))
    return sorted(found.text for found in zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode))
