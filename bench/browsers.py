"""A short game in other browsers: `xvfb-run -a .venv/bin/python bench/browsers.py webkit firefox`.

It needs Selenium, Debian's `webkit2gtk-driver`, `firefox-esr`, `xvfb` and `xauth`, and geckodriver on the path.
The host plays on a laptop's screen, and a guest in a second browser on a narrow one.
"""

import argparse
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from installs import step
from published import hosted
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from servers import server

from sixside._storage.files.content import load_adventure
from sixside._web.publishing.sites import site_files

NOTE_FAULTS = """
    window.faults = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)));
"""
IN_THE_EDITOR = "return [...document.querySelectorAll('div')].map((each) => each.shadowRoot?.textContent).join('')"
TOO_WIDE = """
    return [...document.querySelectorAll("html, .stage, .story, .actions, .gathering, .sheet-body")]
        .filter((pane) => pane.scrollWidth > pane.clientWidth + 1).map((pane) => pane.className);
"""


def webkit():
    options = webdriver.WebKitGTKOptions()
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


BROWSERS = {"webkit": webkit, "firefox": firefox}


class Device:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        waiting = WebDriverWait(self.driver, 60, 0.1, [StaleElementReferenceException])
        return waiting.until(lambda _: condition(), f"It waited in vain for {what}.")

    def check(self):
        assert (faults := self.driver.execute_script("return window.faults ?? []")) == [], faults
        assert (panes := self.driver.execute_script(TOO_WIDE)) == [], panes

    def open(self, url):
        self.check()
        self.driver.get(url)
        self.driver.execute_script(NOTE_FAULTS)

    def text(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.textContent).join(' ')"
        return self.driver.execute_script(script, selector)

    def sees(self, words, selector="body"):
        self.until(lambda: words in self.text(selector), words)
        self.check()

    def find(self, selector, words=""):
        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((each for each in found if words in each.get_property("textContent")), None)

        return self.until(shown, f"{selector} {words}")

    def tap(self, words, selector="button"):
        """A page ignores a tap that comes just after its choices have changed."""
        self.find(selector, words)
        # The page cannot be asked, since Firefox's driver would import a copy of its script.
        time.sleep(0.5)
        target = self.find(selector, words)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", target)
        target.click()

    def type(self, selector, words):
        self.find(selector).send_keys(words, Keys.ENTER)


@contextmanager
def device(browser, width, picture):
    with BROWSERS[browser]() as driver:
        driver.set_window_size(width, 900)
        try:
            yield Device(driver)
        finally:
            if picture:
                driver.save_screenshot(picture)


def fight(gm, phone):
    gm.tap("Start a fight")
    gm.tap("Giant rat", "dialog button")
    gm.tap("Roll initiative", "dialog button")
    phone.sees("Giant rat", ".cast")
    for _ in range(30):
        phone.until(lambda: "Your turn" in phone.text("#prompt") or "Giant rat" not in phone.text(".cast"), "a turn")
        if "Giant rat" not in phone.text(".cast"):
            return
        before = phone.text("#story")
        phone.tap("", "button.deed.foe")
        phone.until(lambda before=before: phone.text("#story") != before, "the blow")
    raise AssertionError("The fight did not end.")


def play(served, laptop, phone):
    with step("Play now, and a choice"):
        laptop.open(f"{served.url}/#key={served.key}")
        laptop.tap("Play now")
        laptop.tap("Begin as", "dialog button")
        laptop.tap("Scout ahead")
        laptop.tap("Roll", "dialog button")
        laptop.sees("Scout ahead", "#story")
    with step("a guest makes a hero"), served.host() as host:
        table = host.post("/api/games", json={"adventure": None, "human_gm": True, "seed": 1}).json()
        laptop.open(f"{served.url}/table/{table['game']}")
        phone.open(f"{served.url}/join/{table['code']}")
        phone.tap("Make a hero")
        phone.find("dialog input:not([type=radio])").send_keys("Zoë")
        phone.tap("Join the party", "dialog button")
        laptop.sees("Zoë")
        laptop.tap("Begin the adventure")
    with step("the GM tells, and a fight is won"):
        laptop.type("#stage textarea", "Something squeaks.")
        phone.sees("Something squeaks.", "#story")
        fight(laptop, phone)
    with step("the guest reloads, and talks"):
        phone.open(f"{served.url}/join/{table['code']}")
        phone.tap("Talk", "nav button")
        phone.type(".talk input", "Well fought")
        laptop.sees("Well fought", "#story")
    with step("the lab forecasts, and the workshop opens as forms and as text"):
        laptop.open(f"{served.url}/lab/fight")
        laptop.sees("HP lost", ".answer")
        laptop.open(f"{served.url}/workshop/goblin-caves")
        laptop.find(".scene-map")
        laptop.find(".forms textarea")
        laptop.tap("Text")
        laptop.until(lambda: "scenes:" in laptop.driver.execute_script(IN_THE_EDITOR), "the text")
        laptop.check()
    with (
        step("a published site plays, and keeps its game"),
        hosted(site_files([load_adventure("goblin-caves")])) as url,
    ):
        phone.open(url)
        phone.tap("Play", "button.primary")
        phone.tap("Begin as", "dialog button")
        phone.tap("Scout ahead")
        phone.tap("Roll", "dialog button")
        phone.sees("Scout ahead", "#story")
        phone.driver.refresh()
        phone.sees("Scout ahead", "#story")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browsers", nargs="+", choices=BROWSERS)
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="Keep each screen as it was at the end.")
    given = parser.parse_args()
    for name in given.browsers:
        with (
            server() as served,
            device(name, 1280, given.pictures and given.pictures / f"{name}-laptop.png") as laptop,
            device(name, 400, given.pictures and given.pictures / f"{name}-phone.png") as phone,
        ):
            version, width = (
                laptop.driver.capabilities["browserVersion"],
                phone.driver.execute_script("return innerWidth"),
            )
            print(f"{name} {version}, with a guest's window {width} px wide", flush=True)
            play(served, laptop, phone)


if __name__ == "__main__":
    main()
