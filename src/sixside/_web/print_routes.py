"""PDFs for the browser."""

from fastapi import APIRouter

router = APIRouter(prefix="/api", tags=["Printing"])
