"""Shorthand for the position editor."""

from tests.support.app import App
from tests.support.pictures import rows


def editing(picture, mines="", more=""):
    lines = rows(picture)
    total = f"/{mines}" if mines != "" else ""
    app = App(f"analyse={len(lines[0])}x{len(lines)}{total}:{''.join(lines)}{more}")
    return answered(app)


def answered(app):
    while app.stage.runner.busy:
        app.clock.run_for(1)
    return app


def paint(app, letter, row, column):
    app.analysis.editor.choose_brush(letter)
    app.click(row, column)
    answered(app)
