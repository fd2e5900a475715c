"""What never changes while the server runs: compressed once, and revalidated by its hash."""

import gzip
from hashlib import blake2b

from starlette.requests import Request
from starlette.responses import Response

# Windows' registry often calls JavaScript text/plain, which browsers refuse to run: so no `mimetypes`.
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}


class Asset:
    def __init__(self, content: bytes, suffix: str) -> None:
        self._content = content
        self._compressed = gzip.compress(content, mtime=0)
        self._type = TYPES[suffix]
        self._tag = f'"{blake2b(content, digest_size=8).hexdigest()}"'

    def answer(self, request: Request) -> Response:
        headers = {"ETag": f"W/{self._tag}", "Cache-Control": "no-cache", "Vary": "Accept-Encoding, Accept-Language"}
        if self._tag in request.headers.get("if-none-match", ""):
            return Response(status_code=304, headers=headers)
        if "gzip" in request.headers.get("accept-encoding", "") and len(self._compressed) < len(self._content):
            return Response(self._compressed, headers=headers | {"Content-Encoding": "gzip"}, media_type=self._type)
        return Response(self._content, headers=headers, media_type=self._type)
