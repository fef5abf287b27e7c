"""Sign-up sheets, made as their programs make them."""

import io
import zipfile

import openpyxl
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from roundkeeper.roster.reader import read
from roundkeeper.roster.reading import Known, read_choices


def reading(content, known=None, **choices):
    content = content.encode() if isinstance(content, str) else content
    return read(content, read_choices(choices), known or Known())


def people(content, *fields, **choices):
    """Their names or, with more fields, tuples."""
    found = reading(content, **choices).people
    return [
        (each.name, *(getattr(each, field) for field in fields)) if fields else each.name
        for each in found
    ]


def xlsx(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if change:
        change(book)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def ods(rows):
    book, table = OpenDocumentSpreadsheet(), Table(name="Sheet1")
    for cells in rows:
        row = TableRow()
        for text in cells:
            cell = TableCell(valuetype="string")
            cell.addElement(P(text=text))
            row.addElement(cell)
        table.addElement(row)
    # LibreOffice pads a formatted sheet out to its last row.
    padding = TableRow(numberrowsrepeated=1_048_000)
    padding.addElement(TableCell(numbercolumnsrepeated=1024))
    table.addElement(padding)
    book.spreadsheet.addElement(table)
    file = io.BytesIO()
    book.write(file)
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def relaid(book, change_path):
    with zipfile.ZipFile(io.BytesIO(book)) as archive:
        return zipped({change_path(path): archive.read(path) for path in archive.namelist()})
