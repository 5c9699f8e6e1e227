#!/usr/bin/env python3
"""`make bench`: the game beside its baselines, as ratios. docs/performance.md has the method."""

import gzip
import json
import os
import random
import re
import shutil
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

PROJECT = Path(__file__).resolve().parent.parent
PROCESS_ROUNDS, RUNS = 41, 60
SERVER_ROUNDS, SECONDS = 31, 1

GLIBC = subprocess.run(["rustc", "--print", "host-tuple"], check=True, capture_output=True, text=True).stdout.strip()
MUSL = GLIBC.replace("-gnu", "-musl")

# As `make cgi` builds the game.
RUST_FLAGS = [f"--target={MUSL}", "--edition=2024", "-Copt-level=3", "-Clto", "-Cpanic=abort", "-Cstrip=symbols", "-Ctarget-feature=+crt-static", "-Crelocation-model=static"]

MID_GAME = "secret=1449420&last=60&picked=80,15,60&pick=30"
EVERY_OPTION = f"game=classic&limit=7&name=Alice&hints=1&{MID_GAME}"
UNFINISHED = f"max=1000&last=999&picked={','.join(map(str, range(1, 1000)))}&secret={1000 * 34510}"
# Far and near guesses by turns, which leave up to 100 tried numbers inside the bar of each row.
MANY_GAPS = f"max=1000&quit=1&secret={601 * 34510}&picked={','.join(f'{1 + turn},{500 + 2 * turn}' for turn in range(200))}"
# The slowest that a random search over settings and picks found.
COSTLIEST_HINTS = "limit=14&hints=1&secret=1621970&picked=81,78,88,90,92,91,80"
COSTLIEST_REVIEW = (
    "max=1000&quit=1&secret=6315330&picked=861,236,718,347,292,664,559,243,625,55,194,532,127,908,968,853,"
    "181,746,388,229,717,355,477,988,695,377,683,646,250,301"
)
# Each kind of page, with a phrase that shows it to be the right one.
PAGES = {
    "mid-game": (MID_GAME, "getting warmer"),
    "mid-game in Hindi": (MID_GAME + "&lang=hi", 'data-outcome="warmer"'),
    "mid-game with hints": (MID_GAME + "&hints=1", "Coach"),
    "costliest hints, 1 to 100": (COSTLIEST_HINTS, "Coach"),
    "set-up form": ("page=setup", "Biggest number"),
    "invitation with a code": ("page=invite&beat=5&secret=1449420", "QR code"),
    "highlow, 60 answers": (f"game=highlow&max={2**64 - 1}&answers={'hl' * 30}", "My guess is"),
    "ordinary review": ("secret=1449420&picked=50,25,37,43,40,41,42", "Review"),
    "costliest review": (COSTLIEST_REVIEW, "Review"),
    "review with many gaps": (MANY_GAPS, "Gap"),
    "999 misses, unfinished": (UNFINISHED, "getting warmer"),
    "longest game": (UNFINISHED + "&pick=1000", "1000 guesses"),
}
# What a ratio must not fall behind. "Beside it" is beside the file that BESIDE names.
BUDGETS = {f"guess.cgi beside it, {name}": "at most 1" for name in PAGES}


def output(*words: object, env: dict[str, str] | None = None) -> str:
    return subprocess.run(list(map(str, words)), env=env, check=True, capture_output=True, text=True).stdout


def compare(title: str, unit: str, rounds: int, subjects: dict[str, Callable[[], float]]) -> None:
    """Measures every subject once a round, in shuffled order, and prints each one's ratio to the first."""
    names = list(subjects)
    results: dict[str, list[float]] = {name: [] for name in names}
    for _ in range(rounds):
        for name in random.sample(names, len(names)):
            results[name].append(subjects[name]())
    print(f"\n{title:<50}{'ratio':>7}{'lowest to highest':>20}{unit:>12}")
    for name, values in results.items():
        ratios = [value / base for value, base in zip(values, results[names[0]])]
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
        print(f"  {name:<48}{median(ratios):7.2f}{spread:>20}{median(values):12.0f}  {BUDGETS.get(name, '')}", flush=True)


def processes(site: Path) -> None:
    game, glibc, other, limit, empty = (site / "cgi-bin" / name for name in ("guess.cgi", "glibc", "other", "limit", "empty"))

    def environment(query: str) -> dict[str, str]:
        script = {"SCRIPT_FILENAME": str(site / "game.php"), "REDIRECT_STATUS": "200"}
        browser = {"HTTP_ACCEPT_LANGUAGE": "en-GB,en;q=0.9", "HTTP_HOST": "example.org", "REQUEST_URI": "/guess"}
        return {"PATH": os.environ["PATH"], "REQUEST_METHOD": "GET", "QUERY_STRING": query, **script, **browser}

    def timer(program: object, query: str, phrase: str, runs: int = RUNS) -> Callable[[], float]:
        assert phrase in output(program, env=environment(query)), f"{program} wrote the wrong page"

        def microseconds() -> float:
            report = site / "times.json"
            options = ["-N", "--output=pipe", "--warmup", runs // 10, "--runs", runs, "--export-json", report]
            # Where a file lies in memory moves its time by several percent, so every round gets a new copy.
            (site / "timed").unlink(missing_ok=True)
            output("install", shutil.which(str(program)), site / "timed")
            output("hyperfine", *options, site / "timed", env=environment(query))
            return 1e6 * json.loads(report.read_text())["results"][0]["median"]

        return microseconds

    compare("Time of one process", "µs", PROCESS_ROUNDS, {
        "the limit": timer(limit, MID_GAME, "42"),
        "empty Rust": timer(empty, MID_GAME, "42"),
        **{f"guess.cgi, {name}": timer(game, *page) for name, page in PAGES.items()},
        "on glibc, mid-game": timer(glibc, *PAGES["mid-game"]),
        "php-cgi, mid-game": timer("php-cgi", MID_GAME, "getting warmer", RUNS // 6),
    })
    for name, page in PAGES.items() if other.exists() else ():
        subjects = {"the other": timer(other, *page), f"guess.cgi beside it, {name}": timer(game, *page)}
        compare("Time of one process", "µs", PROCESS_ROUNDS, subjects)

    print()
    languages = sorted(file.stem for file in (PROJECT / "src/wording/catalogues").glob("*.ftl"))
    translated = [(f"Mid-game, {code}", f"{MID_GAME}&lang={code}") for code in languages]
    for name, query in [("Mid-game", MID_GAME), *translated, ("Mid-game, every option", EVERY_OPTION), ("Longest game", PAGES["longest game"][0])]:
        page = output("time", "-f", "%M", "-o", site / "peak", game, env=environment(query)).split("\n\n", 1)[1].encode()
        peak = (site / "peak").read_text().strip()
        print(f"{name}: {len(page)} bytes, {len(gzip.compress(page, 6))} gzipped, peak memory {peak} kB")


def servers(site: Path, running: ExitStack) -> None:
    def start(command: Callable[[int], list[object]]) -> str:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        # In a session of its own, because Apache signals its whole group as it exits.
        words = ["timeout", "900", *map(str, command(port))]
        server = running.enter_context(subprocess.Popen(words, stdout=subprocess.DEVNULL, start_new_session=True))
        running.callback(server.terminate)
        for _ in range(200):
            with socket.socket() as client:
                if client.connect_ex(("127.0.0.1", port)) == 0:
                    return f"http://127.0.0.1:{port}"
            time.sleep(0.05)
        raise SystemExit(f"{words} did not start")

    def apache(module: str, lines: str, port: int) -> list[object]:
        frame = (PROJECT / "tests/suite/deployed/apache.conf").read_text()
        shared = "MaxKeepAliveRequests 0\nSetEnv ap_trust_cgilike_cl 1\n<Directory @FOLDER@>\nRequire all granted\n</Directory>\n"
        if module != "cgid":
            shared += "StartServers 16\nMinSpareServers 16\nMaxSpareServers 32\n"  # so that no client waits for a fork
        config = site / f"{port}.conf"
        config.write_text((frame + shared + lines).replace("@FOLDER@", str(site)).replace("@PORT@", str(port)))
        return [shutil.which("apache2") or "/usr/sbin/apache2", "-f", config, "-D", module, "-D", "FOREGROUND"]

    def loader(url: str, phrase: str) -> Callable[[], float]:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        page = direct.open(f"{url}?{MID_GAME}").read().decode()
        assert phrase in page and "<?php" not in page, f"{url} sent the wrong page"

        def rate() -> float:
            report = output("wrk", "-t1", "-c8", f"-d{SECONDS}s", f"{url}?{MID_GAME}")
            assert "Non-2xx" not in report, report
            return float(re.findall(r"Requests/sec: +(\S+)", report)[0])

        return rate

    url = start(partial(apache, "cgid", "ScriptAlias /cgi-bin/ @FOLDER@/cgi-bin/\n"))
    compare("Request rate, Apache with mod_cgid", "a second", SERVER_ROUNDS, {
        "the limit": loader(f"{url}/cgi-bin/limit", "42"),
        "guess.cgi": loader(f"{url}/cgi-bin/guess.cgi", "getting warmer"),
        "on glibc": loader(f"{url}/cgi-bin/glibc", "getting warmer"),
    })
    if (site / "cgi-bin/other").exists():
        compare("Request rate, Apache with mod_cgid", "a second", SERVER_ROUNDS, {
            "the other": loader(f"{url}/cgi-bin/other", "getting warmer"),
            "guess.cgi beside it": loader(f"{url}/cgi-bin/guess.cgi", "getting warmer"),
        })

    library = max(Path("/usr/lib/apache2/modules").glob("libphp*.so"))
    php = start(partial(apache, "php", f"LoadModule php_module {library}\nSetHandler application/x-httpd-php\n"))
    serve = start(lambda port: [PROJECT / "target/release/guess", "serve", "--listen", f"127.0.0.1:{port}"])
    compare("Request rate, with no new process", "a second", SERVER_ROUNDS, {
        "mod_php": loader(f"{php}/game.php", "getting warmer"),
        "guess serve": loader(f"{serve}/", "getting warmer"),
    })


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        site = Path(folder)
        site.chmod(0o755)
        output("make", "-C", PROJECT, "install", f"CGIDIR={site}/cgi-bin")
        output("install", PROJECT / f"target/{GLIBC}/cgi/guess-cgi", site / "cgi-bin/glibc")
        if other := os.environ.get("BESIDE"):
            output("install", other, site / "cgi-bin/other")
        shutil.copy(PROJECT / "benches/game.php", site)
        page = output(site / "cgi-bin/guess.cgi", env={"QUERY_STRING": MID_GAME}).split("\n\n", 1)[1].encode()
        output("musl-gcc", "-O2", "-static", "-s", f"-DLENGTH={len(page)}", "-o", site / "built", PROJECT / "benches/limit.c")
        output("install", site / "built", site / "cgi-bin/limit")
        (site / "page").write_bytes(subprocess.run(site / "built", check=True, capture_output=True).stdout)
        output("rustc", *RUST_FLAGS, "-o", site / "cgi-bin/empty", PROJECT / "benches/empty.rs", env={**os.environ, "PAGE": str(site / "page")})
        processes(site)
        servers(site, running)


if __name__ == "__main__":
    main()
