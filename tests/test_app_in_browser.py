"""The app in Chromium, with every request to another machine blocked. All tests share one server."""

import os
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from bridge_core.paths import DEMO, PACKAGE

FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
REMOTE = re.compile(r"^(https?|wss?)://(?!127\.0\.0\.1[:/])")
ODD_CELL = "<img src=x onerror=alert(1)> **bold** ![a](b.png)"
PATIENCE = 120  # seconds; the model loads during the first test
expect.set_options(timeout=PATIENCE * 1000)


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Started by plain `streamlit run` from another folder, which must still find the private defaults."""
    folder = tmp_path_factory.mktemp("server")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = ["streamlit", "run", DEMO / "app.py", f"--server.port={port}", "--server.headless=true"]
    env = {**os.environ, "TMPDIR": str(folder), "PYTHONPATH": str(PACKAGE.parent), "PYTHONUNBUFFERED": "1"}
    log = folder / "log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [sys.executable, "-m", *command], cwd=folder, env=env, stdout=output, stderr=output
        )
    try:
        wait_until(lambda: process.poll() is not None or listening(port))
        yield SimpleNamespace(url=f"http://127.0.0.1:{port}", folder=folder, log=log)
    finally:
        process.terminate()
        process.wait()
    assert "Traceback" not in log.read_text()


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)


@pytest.fixture
def visit(server, browser):
    """Opens a page as a new visitor. A console error, a dialog or a request to elsewhere fails the test."""
    context, faults = browser.new_context(viewport={"width": 1280, "height": 720}), []
    context.set_default_timeout(PATIENCE * 1000)
    context.route(REMOTE, lambda route: (faults.append(route.request.url), route.abort()))
    context.on("console", lambda message: message.type == "error" and faults.append(message.text))
    context.on("weberror", lambda error: faults.append(str(error.error)))
    context.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))

    def new_visitor(url=server.url):
        page = context.new_page()
        page.goto(url)
        return page

    yield new_visitor
    context.close()
    assert faults == []


@pytest.fixture
def pets(tmp_path):
    path = tmp_path / "my pets.db"
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("CREATE TABLE owners (id INTEGER PRIMARY KEY, name TEXT)")
        db.execute('CREATE TABLE pets (name, species, weight, owner_id REFERENCES owners, "</script>" TEXT)')
        db.execute("INSERT INTO owners VALUES (1, 'Ada')")
        rows = [("Rex", "dog", "9"), ("Bo", "dog", "120"), ("=1+1", "cat", "4")]
        db.executemany("INSERT INTO pets VALUES (?, ?, ?, 1, ?)", [(*row, ODD_CELL) for row in rows])
    return path


def see(page, text):
    """Wait for the text and for the run to end, and check that it raised nothing."""
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()
    page.wait_for_selector('[data-test-script-state="notRunning"]')
    assert page.get_by_test_id("stException").count() == 0


def open_tab(page, name, text):
    page.get_by_role("tab", name=name).click()
    see(page, text)


def choose(page, name, text):
    page.get_by_test_id("stButtonGroup").get_by_text(name, exact=True).click()
    see(page, text)


def ask(page, question):
    page.get_by_label("Question", exact=True).fill(question)
    page.get_by_role("button", name="Ask", exact=True).click()


def upload(page, *paths):
    page.locator("input[type=file]").set_input_files(paths)


def run_sql(page, sql, text):
    page.get_by_label("Your SQL", exact=True).fill(sql)
    page.get_by_role("button", name="Run").click()
    see(page, text)


def download(page, label, path):
    with page.expect_download() as started:
        page.get_by_role("button", name=label).click()
    started.value.save_as(path)
    return path


def test_the_first_answer_is_one_click_away_and_earlier_ones_come_back(visit, server, library):
    page = visit()
    page.get_by_role("button", name="How many books are there?").click()
    count = str(library.run("SELECT COUNT(*) FROM books").rows[0][0])
    expect(page.locator(".figure")).to_have_text(count)
    ask(page, ODD_CELL)
    expect(page.get_by_role("button", name=ODD_CELL)).to_be_visible()
    page.get_by_role("button", name="How many books are there?").click()
    see(page, "Start with the rows of books.")
    expect(page.locator(".figure")).to_have_text(count)
    assert re.findall(r"URL: (\S+)", server.log.read_text()) == [server.url]


def test_upload_ask_and_open_every_view(visit, pets, tmp_path):
    page = visit()
    upload(page, pets)
    see(page, "How many pets have the species dog?")
    ask(page, "How many pets have the species dog?")
    see(page, "Start with the rows of pets.")

    open_tab(page, "Data", "Primary keys are underlined")
    expect(page.get_by_test_id("stGraphVizChart").locator("svg")).to_contain_text("</script>")
    choose(page, "Rows", "Rows 1 to ")
    choose(page, "Columns", "Declared as")
    open_tab(page, "1 Anchors", "Near misses")
    expect(page.locator("mark.value")).to_have_text("dog")
    open_tab(page, "2 Input", "the whole schema fits")

    open_tab(page, "3 Attention", "pushed by a link input")
    expect(page.locator(".xtick", has_text="</script>")).to_be_visible()
    choose(page, "Full matrix", "[CLS]")
    choose(page, "Head finder", "where the pattern says to look")
    choose(page, "Our push", "word → its anchor")
    choose(page, "bertviz head view", "A line joins a token")
    frame = page.frame_locator("iframe")
    expect(frame.locator("#attention line").first).to_be_attached()
    page.get_by_test_id("stMultiSelect").locator("input").fill("script")
    page.get_by_role("option", name="pets.</script>").click()
    page.keyboard.press("Escape")
    expect(frame.locator("#left text", has_text="</script>")).to_be_visible()
    choose(page, "bertviz model view", "Each small picture")
    expect(frame.get_by_text("Heads")).to_be_visible()
    assert frame.locator("svg line").count() > 1000

    open_tab(page, "4 Decoding", "It copied the table")
    page.get_by_role("button", name="Back").click()
    see(page, "It generated the keyword")
    open_tab(page, "5 Candidates", "The best score among the valid queries.")
    open_tab(page, "6 What if", "Change something above")
    page.get_by_text("Anchors", exact=True).click()
    expect(page.get_by_text("Change something above")).to_have_count(0)
    choose(page, "Mask each word", "log-probability lost")
    open_tab(page, "7 How it works", "1. Match")
    for text in (
        "match this cell",
        "pushed by a link",
        "Execution order",
        "Verdict",
        "A hard question",
        "is measured on",
    ):
        page.get_by_role("button", name="Next").click()
        see(page, text)

    open_tab(page, "Answer", "In plain English")
    report = visit(download(page, "Save the explanation", tmp_path / "explanation.html").as_uri())
    expect(report.locator(".xtick", has_text="</script>")).to_be_visible()
    expect(report.get_by_text("Step 1: FROM")).to_be_visible()


def test_correcting_an_answer(visit, pets, tmp_path):
    page, before = visit(), pets.read_bytes()
    upload(page, pets)
    page.get_by_role("button", name="How many pets are there?").click()
    choose(page, "Other candidates", re.compile("^Candidate$"))
    choose(page, "Edit the SQL", "Run")
    run_sql(page, "DELETE FROM pets", "Only one statement that reads")
    run_sql(page, 'SELECT "</script>", weight FROM pets LIMIT 1', "Keep only the first row.")
    run_sql(
        page, "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT i FROM n", "cut off"
    )
    run_sql(page, "SELECT name, weight FROM pets", "Result: 3 rows")
    expect(page.locator(".bars .point")).to_have_count(3)
    assert "'=1+1,4" in download(page, "Download CSV", tmp_path / "rows.csv").read_text()
    choose(page, "Compare with your SQL", "The SQL that you expected")
    page.get_by_label("The SQL that you expected").fill('SELECT "</script>" FROM pets')
    page.get_by_role("button", name="Compare", exact=True).click()
    see(page, "Different rows.")
    see(page, ODD_CELL)
    assert pets.read_bytes() == before


def test_an_upload_is_private_and_is_removed_afterwards(visit, server, pets):
    wait_until(lambda: not list(server.folder.glob("bridge-upload-*")))
    owner, other = visit(), visit()
    upload(owner, pets)
    owner.get_by_role("button", name="How many pets are there?").click()
    see(owner, "Your questions")
    other.get_by_role("combobox", name="Database").click()
    expect(other.get_by_role("option")).to_have_count(4)
    assert "pets" not in other.locator("body").inner_text()
    assert len(list(server.folder.glob("bridge-upload-*"))) == 1
    owner.close()
    wait_until(lambda: not list(server.folder.glob("bridge-upload-*")))


def test_a_bad_file_is_named_and_a_missing_log_is_asked_for(visit, server, tmp_path):
    page = visit()
    (tmp_path / "data.csv").write_text("a,b\n1,2\n")
    upload(page, tmp_path / "data.csv")
    see(page, "sqlite-utils insert")
    page.get_by_role("button", name="Remove data.csv").click()
    see(page, "Click a question")
    assert not list(server.folder.glob("bridge-upload-*"))
    with closing(sqlite3.connect(tmp_path / "live.db", isolation_level=None)) as db:
        db.executescript(
            "CREATE TABLE notes (body); PRAGMA journal_mode = WAL; INSERT INTO notes VALUES ('a')"
        )
        upload(page, tmp_path / "live.db")
        see(page, "rows may be missing")
        upload(page, tmp_path / "live.db-wal")
        expect(page.get_by_text("rows may be missing")).to_have_count(0)
    open_tab(page, "Data", "Diagram")
    choose(page, "Rows", "Rows 1 to 1 of 1.")


def test_ten_visitors_at_once_each_get_their_own_answer(visit, bridge, library):
    questions = [f"How many books have more than {pages} pages?" for pages in range(150, 650, 50)]
    pages = [visit() for _ in questions]
    for page, question in zip(pages, questions, strict=True):
        page.get_by_label("Question", exact=True).fill(question)
    for page in pages:
        page.keyboard.press("Enter")
    for page, question in zip(pages, questions, strict=True):
        answer = bridge.ask(library, question)
        expect(page.get_by_test_id("stCode")).to_have_text(answer.sql)
        expect(page.locator(".figure")).to_have_text(str(answer.result.rows[0][0]))
        expect(page.get_by_test_id("stSidebar").get_by_text("How many books")).to_have_text([question])
