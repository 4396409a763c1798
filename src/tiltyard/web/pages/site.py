"""Adds the pages to the application."""

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from tiltyard.web.pages import (
    admin,
    admin_routes,
    admin_voters,
    arena,
    auditions,
    board,
    compare,
    play,
    playground,
    sign_in,
    submission,
    submit,
)

PAGES = (
    sign_in,
    board,
    compare,
    submit,
    submission,
    auditions,
    arena,
    play,
    playground,
    admin,
    admin_routes,
    admin_voters,
)


def add_pages(app: FastAPI) -> None:
    for pages in PAGES:
        app.include_router(pages.router)
    app.mount("/static", StaticFiles(packages=[(str(__package__), "static")]))
