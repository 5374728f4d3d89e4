"""Downloads one file, going on from wherever an earlier try stopped."""

from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from glissando.errors import GlissandoError
from glissando.progress import progress_bar

TIMEOUT = 60  # seconds of silence
CHUNK = 1 << 16


def fetch(url: str, path: Path) -> Path:
    """A broken connection is made again for as long as each one gets further."""
    part = path.with_name(f"{path.name}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    while not path.exists():
        part.touch()
        before = part.stat().st_size
        try:
            _complete(url, part)
            part.replace(path)
        except (OSError, HTTPException) as error:
            if part.stat().st_size <= before:
                raise GlissandoError(
                    f"{url}: {error}. Run this again to resume, or save the file as {path}"
                ) from None
    return path


def _complete(url: str, part: Path) -> None:
    version = part.with_suffix(".version")
    version.touch()
    with _request(url, part.stat().st_size, version.read_text()) as response:
        if response.headers.get_content_type() == "text/html":
            raise OSError("the server sent a web page, and not the file")
        if response.status != HTTPStatus.PARTIAL_CONTENT:
            part.write_bytes(b"")
            version.write_text(_version_of(response))
        with part.open("ab") as file, progress_bar(in_bytes=True) as bar:
            size = None if response.length is None else file.tell() + response.length
            task = bar.add_task(part.stem, total=size, completed=file.tell())
            while chunk := response.read1(CHUNK):
                bar.advance(task, file.write(chunk))
        if response.length:
            raise OSError("the connection closed early")
    version.unlink()


def _request(url: str, start: int, version: str) -> HTTPResponse:
    """A server whose file is no longer of this version sends it whole."""
    headers = {"User-Agent": "glissando"}
    if start:
        headers |= {"Range": f"bytes={start}-"} | ({"If-Range": version} if version else {})
    try:
        response: HTTPResponse = urlopen(Request(url, headers=headers), timeout=TIMEOUT)
    except HTTPError as error:
        error.close()
        if start and error.code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return _request(url, 0, "")
        raise
    return response


def _version_of(response: HTTPResponse) -> str:
    tag = response.headers.get("ETag", "")
    is_strong = tag.startswith('"')
    return tag if is_strong else response.headers.get("Last-Modified", "")
