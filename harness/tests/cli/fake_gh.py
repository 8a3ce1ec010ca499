"""Stands in for `gh release`, on the folder $FAKE_RELEASE. $FAKE_FAULT names what goes wrong."""

import json
import os
import shutil
import sys
from pathlib import Path

release, fault = Path(os.environ["FAKE_RELEASE"]), os.environ.get("FAKE_FAULT")
group, verb, tag, *words = sys.argv[1:]
assert (group, tag) == ("release", "plybench-history")
if verb == fault == "upload":
    (release / Path(words[0]).name).touch()
if (verb, fault) == ("upload", "immutable"):
    sys.exit("HTTP 422: Cannot upload assets to an immutable release.")
if verb == fault:
    sys.exit("HTTP 502: Bad Gateway")
if verb == "create":
    release.mkdir()
elif not release.exists():
    sys.exit("release not found")
elif verb == "view":
    states = {path.name: "uploaded" if path.stat().st_size else "starter" for path in release.iterdir()}
    print(json.dumps({"assets": [{"name": name, "state": state} for name, state in states.items()]}))
elif verb == "upload":
    (source,) = map(Path, words)
    with (release / source.name).open("xb") as asset:
        asset.write(source.read_bytes()[: -9 if fault == "garble" else None])
elif verb == "download":
    options = dict(zip(words[::2], words[1::2], strict=True))
    os.makedirs(options["--dir"], exist_ok=True)
    shutil.copy(release / options["--pattern"], options["--dir"])
else:
    assert verb == "delete-asset"
    (release / words[0]).unlink()
