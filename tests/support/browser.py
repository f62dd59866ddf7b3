"""Headless Chromium, on pages from disk. Set CHROMIUM if it is not `chromium` on the PATH."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

BROWSER = os.environ.get("CHROMIUM") or shutil.which("chromium")
_OFFLINE = ("--disable-background-networking", "--disable-component-update", "--disable-sync")


@contextmanager
def browser():
    with sync_playwright() as playwright:
        program = shutil.which(BROWSER) or BROWSER
        yield playwright.chromium.launch(
            executable_path=program, args=[*_OFFLINE, "--disable-quic"]
        )


@contextmanager
def page_of(started, file, place=""):
    """It fails on any error in the console, and on any request that leaves the disk."""
    page, troubles = started.new_page(viewport={"width": 1300, "height": 900}), []
    page.on("console", lambda message: troubles.extend([message.text] * (message.type == "error")))
    page.on("pageerror", lambda error: troubles.append(str(error)))
    page.on("dialog", lambda dialog: troubles.append(f"A dialog: {dialog.message}"))
    page.on("request", lambda sent: troubles.extend([sent.url] * sent.url.startswith("http")))
    page.goto(file.resolve().as_uri() + place)
    yield page
    page.close()
    assert troubles == []
