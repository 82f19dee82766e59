"""The helpers that criteria call. Each criterion carries a copy of those it needs, so that it runs alone.

These modules may import only one another, the standard library, openpyxl and python-docx, and their top-level names
must be distinct, because they are pasted into one namespace.
"""
