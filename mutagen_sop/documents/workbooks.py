"""Write rows of literal values as an XLSX workbook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from functools import cache

from mutagen_sop.documents.characters import escape
from mutagen_sop.documents.ooxml import RELATIONSHIPS, SCHEMAS, Part, package
from mutagen_sop.errors import MutagenError

Cell = str | int | Decimal | date | datetime | None


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    header: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]


_NAMESPACE = f'xmlns="{SCHEMAS}/spreadsheetml/2006/main"'
_SHEET_NAME = re.compile(r"(?!')[^\[\]:*?/\\\n\t]{1,31}(?<!')")
_CHARACTER_CODE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel would read _x0041_ as "A"
_DAY_ZERO, _FIRST_DAY = date(1899, 12, 30).toordinal(), date(1900, 3, 1).toordinal()
_MAX_DIGITS, _MAX_CHARACTERS, _MAX_WIDTH = 15, 32_767, 70
_PLAIN, _HEADER, _MONEY, _RATE, _DATE, _DATETIME = range(6)  # positions in cellXfs
_STYLES = (
    f'<styleSheet {_NAMESPACE}><numFmts count="3"><numFmt numFmtId="164" formatCode="#,##0.00######"/>'
    '<numFmt numFmtId="165" formatCode="yyyy-mm-dd"/><numFmt numFmtId="166" formatCode="yyyy-mm-dd hh:mm"/></numFmts>'
    '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>'
    '<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>'
    '<fill><patternFill patternType="solid"><fgColor rgb="FFE4E9EF"/></patternFill></fill></fills>'
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>'
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>'
    '<cellXfs count="6"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>'
    '<xf numFmtId="0" fontId="1" fillId="2" borderId="0" xfId="0" applyFont="1" applyFill="1"/>'
    + "".join(
        f'<xf numFmtId="{number_format}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>'
        for number_format in (4, 164, 165, 166)
    )
    + '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)


def write_workbook(sheets: Sequence[Sheet], dated: date) -> bytes:
    """Text is never a formula. A cell has no time zone, so a datetime is written as its own wall-clock time."""
    _check_names(sheets)
    strings: dict[str, int] = {}
    parts = [
        Part(f"worksheets/sheet{index}.xml", "worksheet", _worksheet(sheet, strings))
        for index, sheet in enumerate(sheets, 1)
    ]
    shared = "".join(f'<si><t xml:space="preserve">{escape(text)}</t></si>' for text in strings)
    shared = _CHARACTER_CODE.sub("_x005F_", shared)
    parts.append(Part("sharedStrings.xml", "sharedStrings", f"<sst {_NAMESPACE}>{shared}</sst>"))
    parts.append(Part("styles.xml", "styles", _STYLES))
    tabs = "".join(
        f'<sheet name="{escape(sheet.name)}" sheetId="{index}" r:id="rId{index}"/>'
        for index, sheet in enumerate(sheets, 1)
    )
    workbook = (
        f'<workbook {_NAMESPACE} xmlns:r="{RELATIONSHIPS}">'
        f"<bookViews><workbookView/></bookViews><sheets>{tabs}</sheets></workbook>"
    )
    return package("xl", "spreadsheetml", Part("workbook.xml", "sheet.main", workbook), parts, dated=dated)


def _check_names(sheets: Sequence[Sheet]) -> None:
    if not sheets:
        raise MutagenError("A workbook needs at least one sheet.", rule="bad-workbook")
    names = [sheet.name.casefold() for sheet in sheets]
    for sheet in sheets:
        if not _SHEET_NAME.fullmatch(sheet.name) or names.count(sheet.name.casefold()) > 1:
            advice = "Give each sheet a name of its own: 1 to 31 characters, none of them [ ] : * ? / or \\."
            raise MutagenError(advice, f'sheet "{sheet.name}"', "bad-workbook")


def _worksheet(sheet: Sheet, strings: dict[str, int]) -> str:
    widths = [6] * max(map(len, (sheet.header, *sheet.rows)))
    xml = []
    for number, row in enumerate((sheet.header, *sheet.rows), 1):
        xml.append(f'<row r="{number}">')
        for column, value in enumerate(row):
            if value is None or value == "":
                continue
            reference = f"{_column_letters(column)}{number}"
            if isinstance(value, str) and len(value) <= _MAX_CHARACTERS:
                style, width = _HEADER if number == 1 else _PLAIN, len(value)
                xml.append(f'<c r="{reference}" s="{style}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>')
            else:
                stored, style, width = _number(value, f"{sheet.name}!{reference}")
                xml.append(f'<c r="{reference}" s="{style}"><v>{stored}</v></c>')
            widths[column] = max(widths[column], width)
        xml.append("</row>")
    columns = "".join(
        f'<col min="{index}" max="{index}" width="{min(width * 1.1 + 2, _MAX_WIDTH):.1f}" customWidth="1"/>'
        for index, width in enumerate(widths, 1)
    )
    return (
        f'<worksheet {_NAMESPACE}><dimension ref="A1:{_column_letters(max(len(widths) - 1, 0))}{len(sheet.rows) + 1}"/>'
        '<sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
        f"{f'<cols>{columns}</cols>' if columns else ''}<sheetData>{''.join(xml)}</sheetData></worksheet>"
    )


def _number(value: Cell, place: str) -> tuple[str, int, int]:
    """The stored number, its style, and how many characters wide it shows."""
    if isinstance(value, date) and value.toordinal() >= _FIRST_DAY:
        day = value.toordinal() - _DAY_ZERO
        if isinstance(value, datetime):
            return repr(day + (value.hour * 3600 + value.minute * 60 + value.second) / 86_400), _DATETIME, 16
        return str(day), _DATE, 10
    if type(value) is int and abs(value) < 10**_MAX_DIGITS:
        return str(value), _PLAIN, len(str(value))
    if isinstance(value, Decimal) and value.is_finite() and value.adjusted() < _MAX_DIGITS:
        return f"{value:f}", _MONEY if value == round(value, 2) else _RATE, len(f"{value:,f}") + 2
    raise MutagenError(
        f"A cell cannot hold {value!r:.40}. Use text of up to {_MAX_CHARACTERS:,} characters, "
        f"an int or Decimal of up to {_MAX_DIGITS} digits, or a date from March 1900 on.",
        place,
        "bad-workbook",
    )


@cache
def _column_letters(index: int) -> str:
    laps, letter = divmod(index, 26)
    return (_column_letters(laps - 1) if laps else "") + chr(ord("A") + letter)
