"""Routes that take users' files."""

from fastapi import APIRouter

router = APIRouter(tags=["imports"])
