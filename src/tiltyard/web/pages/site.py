"""Adds the pages to the application."""

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from tiltyard.web.pages import admin, arena, auditions, board, play, playground, sign_in, submission, submit

PAGES = (sign_in, board, submit, submission, auditions, arena, play, playground, admin)


def add_pages(app: FastAPI) -> None:
    for pages in PAGES:
        app.include_router(pages.router)
    app.mount("/static", StaticFiles(packages=[(str(__package__), "static")]))
