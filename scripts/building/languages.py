"""What the page can show in each language before its engine has started."""

import asyncio
import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory

from markdown_it import MarkdownIt

from ardoise.locale import LANGUAGES, Language
from ardoise.service.limits import Caller
from ardoise.service.service import Service
from ardoise.store.database import Database
from scripts.building.bundles import module
from scripts.building.cache import ROOT

GUIDES = {"en": "players.md", "fr": "joueurs.md"}


def language_modules() -> dict[str, str]:
    modules, loaders = {}, []
    with TemporaryDirectory() as scratch:
        database = Database(f"{scratch}/empty.db")
        for lang in LANGUAGES:
            modules[f"replies-{lang}"] = module(default=asyncio.run(_record(Service(database), lang)))
            modules[f"guide-{lang}"] = module(default=_guide(ROOT / "docs/guides" / GUIDES[lang]))
            loaders.append(
                f'{lang}: {{replies: () => import("built:replies-{lang}"), guide: () => import("built:guide-{lang}")}}'
            )
        database.close()
    return modules | {"languages": f"export default {{{', '.join(loaders)}}};"}


async def _record(service: Service, lang: Language) -> dict[str, object]:
    """By the address that the app asks for: the games, each one's usual rules, and the French."""

    async def ask(address: str) -> bytes:
        reply = await service.answer(Caller("", None), "GET", address)
        assert reply.status == 200, (address, reply)
        return reply.body

    games = f"/api/games?lang={lang}"
    presets = [f"/api/games/{card['id']}/rules?lang={lang}&players=1" for card in json.loads(await ask(games))["games"]]
    addresses = [games, *presets, *(["/api/catalogue"] if lang == "fr" else [])]
    return {address: json.loads(await ask(address)) for address in addresses}


def _guide(file: Path) -> str:
    """Without its title, which the screen has, nor its pictures and links to other files, which the site has not."""
    html = MarkdownIt("js-default").render(file.read_text("utf-8"))
    html = re.sub(r"<h1>.*?</h1>|<img [^>]*>|<p><a [^>]*>[^<]*</a></p>", "", html)
    return re.sub(r'<a href="(?!https:)[^>]*>(.*?)</a>', r"\1", html, flags=re.DOTALL)
