"""Reading a PDF that a test has printed."""

import io
from unicodedata import normalize

from pypdf import PdfReader


def pages_of(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def text_of(pdf):
    """All its words, with one space between them, and with ligatures and joined forms as plain letters."""
    words = []
    for page in pages_of(pdf):
        words += page.extract_text().split()
    return normalize("NFKC", " ".join(words))
