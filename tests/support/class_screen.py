"""A class in a browser: making one, and the devices around it."""

from playwright.sync_api import expect

from tests.support.browser import call

NAMES = (
    "Adam, Inès, Jade, Lou, Malo, Tom, Zoé, Léa, Léa, Mohamed-Amine, Marie-Charlotte, Noé, Yanis, Chloé, Gabriel, Aya, "
    "Maximilien, Sacha, Éloïse, Ibrahim, Nina, Raphaël, Maëlys, Timéo, Fatoumata, Lucas B., Lucas M., Anouk"
)
WHOLE_CLASS = [(name, ("CE1", "CE2")[rank % 2]) for rank, name in enumerate(NAMES.split(", "))]


def make_class(page, pupils=(("Léa", "CE1"), ("Tom", "CE1"), ("Inès", "CE2"))):
    """As `POST /api/classes` does, on the page's device."""
    listed = [{"name": name, "year": year} for name, year in pupils]
    made = call(page, "/api/classes", {"name": "Les Hiboux", "pupils": listed})
    assert "error" not in made, made
    return made


def tap(page, name):
    """A key or a link, by its whole name."""
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).last.click()


def tile(page, name):
    return page.locator(".name-tiles button").filter(has=page.get_by_text(name, exact=True))


def type_code(page, code):
    page.get_by_label("card code?").fill(code)
    tap(page, "Open")


def make_tablet(page, key):
    page.goto(f"/key/{key}" if page.evaluate("'ardoise' in window") else f"/#/key/{key}")
    page.get_by_role("button", name="A class tablet").click()
    expect(page.get_by_role("heading", name="Tap your name")).to_be_visible()
    return page


def saved(page, name):
    """The file that this key saves."""
    with page.expect_download() as download:
        tap(page, name)
    return download.value.path()
