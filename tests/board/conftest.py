import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from pytest_tdrs.harness.reports.board.page import page
from tests.board.runs import invoices_in, project_in, run_in, task_in, write_answers
from tests.standard.sample import TASK

OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="package")
def browser():
    """Ended with this package: while it lives, Playwright holds the thread's event loop."""
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if found is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("there is no chromium on PATH")
    expect.set_options(timeout=30_000)  # A busy machine is not a failure.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=OFFLINE)


@pytest.fixture(scope="package")
def tab(browser):
    return browser.new_page()


@pytest.fixture(scope="package")
def drawn(tmp_path_factory):
    """Draws each run once. It keeps the run, so that no other can take its id."""
    pages, no_ledger = {}, tmp_path_factory.mktemp("ledger")

    def draw(run, task=TASK):
        if id(run) not in pages:
            pages[id(run)] = run, page(run, task, no_ledger)
        return pages[id(run)][1]

    return draw


@pytest.fixture
def show(tab, drawn, tmp_path):
    """Opens a run's page from disk. Any console message, error or request fails the test."""
    noticed, opened = [], []
    listeners = {
        "console": lambda message: noticed.append(message.text),
        "pageerror": lambda error: noticed.append(str(error)),
        "request": lambda request: request.url in opened or noticed.append(request.url),
    }

    def open_page(run, address="", *, task=TASK, ledger=None, width=1280, scheme="light"):
        path = tmp_path / f"board-{len(opened)}.html"
        if not isinstance(run, str):
            run = page(run, task, ledger) if ledger else drawn(run, task)
        path.write_text(run, encoding="utf-8")
        opened.append(path.as_uri())
        tab.set_viewport_size({"width": width, "height": 800})
        tab.emulate_media(color_scheme=scheme)
        tab.goto(path.as_uri() + address)
        tab.wait_for_selector("body[data-shown]", state="attached")
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield open_page
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert noticed == []


@pytest.fixture(scope="package")
def run(tmp_path_factory):
    """`mine` has the key's answers but for three packs. The other two arms are floors."""
    root = project_in(
        tmp_path_factory.mktemp("project"),
        ["mine", "memo", "domain_strict"],
        "arm.mine.answers = 'mine.jsonl'",
    )
    changes = {
        "REQ-0001": {"governing_provision": "PRV-51602", "modality": "OBLIGATION"},
        "REQ-0002": {"modality": "UNDETERMINED"},
        "REQ-0004": {"conditions": []},
    }
    write_answers(root / "mine.jsonl", run_in(root, arms=["constant"]), changes)
    return run_in(root)


@pytest.fixture(scope="package")
def board(run, drawn):
    return drawn(run)


@pytest.fixture(scope="package")
def invoices(tmp_path_factory):
    """Another task's run, and the task. `mine` has the key's answers but for one total."""
    root = invoices_in(tmp_path_factory.mktemp("invoices"))
    return run_in(root), task_in(root)


@pytest.fixture(params=["trusts", "invoices"])
def either(request):
    """A run and its task, for TDRS and for another task."""
    if request.param == "trusts":
        return request.getfixturevalue("run"), TASK
    return request.getfixturevalue("invoices")
