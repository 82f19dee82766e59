"""Write a document as PDF, DOCX or HTML. Each format's library is imported on first use."""

from mutagen_sop.documents.themes import find_theme
from mutagen_sop.documents.tree import FORMATS, Document, Format
from mutagen_sop.errors import MutagenError, did_you_mean

__all__ = ["render"]


def render(document: Document, format: Format, theme: str) -> bytes:
    """The same arguments always give the same bytes. Headings are printed with the numbers they already have."""
    if format == "pdf":
        from mutagen_sop.documents.writers.pdf import write
    elif format == "docx":
        from mutagen_sop.documents.writers.docx import write
    elif format == "html":
        from mutagen_sop.documents.writers.html import write
    else:
        raise MutagenError(f'There is no format "{format}". {did_you_mean(format, FORMATS)}', rule="unknown-format")
    try:
        return write(document, find_theme(theme))
    except MutagenError as error:
        raise MutagenError(error.message, error.place or document.title, error.rule) from None
