"""Run by `scripts/site`: python -m scripts.building [FOLDER]"""

import shutil
import sys
from pathlib import Path

from scripts.building import pages
from scripts.building.bundles import worker_script
from scripts.building.cache import ROOT, forget_unused, write_folder
from scripts.building.languages import language_modules
from scripts.building.libraries import libraries_of
from scripts.building.licences import licences
from scripts.building.packs import engine_sources, make_packs


def gather_parts() -> pages.Parts:
    sources = engine_sources()
    libraries = libraries_of(sources)
    return pages.Parts(make_packs(sources, libraries), worker_script(), language_modules(), licences(libraries))


def build(folder: Path) -> None:
    parts = gather_parts()
    site, single_page = pages.site(parts), pages.single_page(parts)
    shutil.rmtree(folder / "site", ignore_errors=True)
    write_folder(folder / "site", site)
    (folder / "Ardoise.html").write_bytes(single_page)
    forget_unused()


if __name__ == "__main__":
    output = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist"
    build(output)
    print(f"Wrote {output / 'site'} and {output / 'Ardoise.html'}")
