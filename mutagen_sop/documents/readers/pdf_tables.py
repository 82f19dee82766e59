"""Find a PDF page's table rows and text columns, ruled or not, from the way its lines follow one another.

Running text only moves down the page. A line that starts to the right of the last, and no lower, opens a new cell.
"""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import groupby

from mutagen_sop.documents.readers.pdf_lines import Line, Page
from mutagen_sop.documents.readers.pdf_words import Joiner
from mutagen_sop.documents.readers.reading import Piece, make_table
from mutagen_sop.documents.tree import Text

Cell = list[Line]


@dataclass(slots=True)
class Row:
    cells: list[Cell]
    ruled: bool = False


def _left(cell: Cell) -> float:
    return min(line.left for line in cell)


def _right(cell: Cell) -> float:
    return max(line.right for line in cell)


def _rule_between(page: Page, top: float, below: Line) -> bool:
    """Underlining doesn't count: it lies just under a baseline."""
    start, end = (bisect_right(page.rules, (y,)) for y in (top + 0.25 * below.size, below.y - 0.5 * below.size))
    return any(left <= below.left + 1 and below.right - 1 <= right for _, left, right in page.rules[start:end])


def _opens_cell(line: Line, before: Line) -> bool:
    return line.left >= before.right - 1 and line.y < before.y + 0.8 * line.size


def arrange(page: Page) -> list[Line | Row]:
    found: list[Line | Row] = []
    for line in page.lines:
        last = found[-1] if found else None
        if isinstance(last, Line) and _opens_cell(line, last):
            found.append(_start_row(page, found, line))
        elif isinstance(last, Row) and _opens_cell(line, last.cells[-1][-1]):
            last.cells.append([line])
        elif isinstance(last, Row) and _continues(page, last, line):
            last.cells[-1].append(line)
        else:
            found.append(line)
    return _top_down(_columns_in_turn(found, page))


def _top_down(parts: list[Line | Row]) -> list[Line | Row]:
    """Move a line that was drawn late up before the lines that stand right under it."""
    ordered: list[Line | Row] = []
    for part in parts:
        at = len(ordered)
        while at and isinstance(part, Line) and isinstance(under := ordered[at - 1], Line):
            if under.y < part.y + 1 or under.right < part.left or part.right < under.left:
                break
            at -= 1
        ordered.insert(at, part)
    return ordered


def _start_row(page: Page, found: list[Line | Row], second: Line) -> Row:
    """Take the first cell's lines back off the end of `found`."""
    above: Cell = []
    for line in reversed(found):
        if not isinstance(line, Line) or line.right > second.left + 1:
            break
        if above and (line.y >= above[-1].y or (line.y < second.y - 1 and _rule_between(page, line.y, above[-1]))):
            break
        above.append(line)
    level = [line for line in above if line.y > second.y - 0.8 * line.size] or above[:1]
    ruled = _rule_between(page, above[-1].y - 2.6 * second.size, above[-1])
    # A cell centred beside a shorter one starts higher up, but by no more than it ends lower down.
    first = above if ruled and len(above) <= 2 * len(level) + 1 else level
    del found[-len(first) :]
    return Row([first[::-1], [second]], ruled or _rule_between(page, second.y - 2.6 * second.size, second))


def _continues(page: Page, row: Row, line: Line) -> bool:
    last = row.cells[-1][-1]
    in_column = line.left > _right(row.cells[-2]) - 1 and line.left < _right(row.cells[-1])
    if not in_column or line.y <= last.y:
        return False
    beside = line.y <= max(cell[-1].y for cell in row.cells)
    return beside or (line.y - last.y < 3 * line.size and not _rule_between(page, last.y, line))


def _is_prose(cell: Cell, page: Page) -> bool:
    width = _right(cell) - _left(cell)
    full = sum(line.right - line.left > 0.75 * width and len(line.words) > 3 for line in cell)
    return 0.2 * page.width < width < 0.5 * page.width and 2 * full > len(cell)


def _columns_in_turn(found: list[Line | Row], page: Page) -> list[Line | Row]:
    """Columns of prose look like one tall row, or like many rows of single lines. Read them one after the other."""
    result: list[Line | Row] = []
    for _, group in groupby(found, lambda part: len(part.cells) if isinstance(part, Row) and not part.ruled else 0):
        parts = list(group)
        rows = [part for part in parts if isinstance(part, Row) and not part.ruled]
        columns = [[line for cell in cells for line in cell] for cells in zip(*(r.cells for r in rows), strict=True)]
        flowing = len(rows) == 1 or all(len(cell) == 1 for row in rows for cell in row.cells[:-1])
        lower = sum(line.text[0].islower() for line in columns[0]) if columns else 0
        if lower and flowing and len(columns[0]) > 2 and all(_is_prose(column, page) for column in columns):
            result += (line for column in columns for line in column)
        else:
            result += parts
    return result


def joins_table(row: Row, line: Line) -> bool:
    """Whether a line on a later page is the rest of one of this row's cells."""
    return line.page > row.cells[0][0].page and any(abs(line.left - _left(cell)) < 1 for cell in row.cells[1:])


def table_of(rows: list[Row], joiner: Joiner) -> list[Piece]:
    width = max(len(row.cells) for row in rows)
    full = [row.cells for row in rows if len(row.cells) == width]
    columns = [(min(map(_left, cells)), max(map(_right, cells))) for cells in zip(*full, strict=True)]
    grid: list[list[Cell]] = []
    page, header = 0, ""
    for row in rows:
        cells = row.cells if len(row.cells) == width else _placed(row.cells, columns)
        turned, page = row.cells[0][0].page != page, row.cells[0][0].page
        words = " ".join(line.text for cell in cells for line in cell)
        if turned and words == header:
            page = 0  # so that the row under a repeated header still counts as its page's first
        elif turned and grid and _is_remainder(cells, grid[-1]):
            grid[-1] = [before + after for before, after in zip(grid[-1], cells, strict=True)]
        else:
            header = header or words
            grid.append(cells)
    texts: list[list[Text]] = [[joiner.text(cell, narrow=True) for cell in cells] for cells in grid]
    return make_table(texts)


def _placed(cells: list[Cell], columns: list[tuple[float, float]]) -> list[Cell]:
    placed: list[Cell] = [[] for _ in columns]
    for cell in cells:
        index = next((index for index, (_, right) in enumerate(columns) if _left(cell) < right), len(columns) - 1)
        placed[index] += cell
    return placed


def _is_remainder(cells: list[Cell], before: list[Cell]) -> bool:
    """Whether a page's first row is the end of a row that the page break cut."""
    if not cells[0] or any(old and not new for old, new in zip(before, cells, strict=True)):
        return True
    return cells[0][0].text[0].islower() and bool(before[0]) and before[0][0].text[0].isupper()
