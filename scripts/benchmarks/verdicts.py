#!/usr/bin/env python3
"""How often and how soon `plybench compare` is right, beside hyperfine's own A-then-B.

All the parts together take about 45 minutes. Exits 1 if a target is missed, and 2 if it cannot measure.
"""

import argparse
import json
import shlex
import shutil
import statistics
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from comparing import Comparison, Project, bursts, describe, series_name
from engines import PERFT_TARGETS, build_engine, copy_port
from timing import ROOT, START, Command, cpu_ratio, give_up, plybench_json, run, show, time_once

PORTS = sorted(PERFT_TARGETS)
COMMENT_MARKS = {".py": "#", ".rb": "#", ".lua": "--"}
WORKLOAD = json.dumps({"name": "work", "workloads": {"work": "sh work.sh"}})
WORKLOAD_STEP = ("--step", "workload:work")

OWN_BUILD = "make -s -j2 build/plybench"
# Seconds of CPU time, and how many of a hundred comparisons have a step that long.
STEP_LENGTHS = {0.001: 35, 0.005: 25, 0.02: 20, 0.1: 12, 0.4: 4, 3: 2, 12: 1, 45: 1}
# Each starts in a millisecond or two, and each of its turns costs the same. An interpreter's speed also depends on
# where the kernel happens to put its memory, and that of a checksum does not.
LOOPS = {
    "awk": "awk 'BEGIN {{ for (i = 0; i < {}; i++) sum += i }}'",
    "md5sum": "head -c {}0 /dev/zero | md5sum >/dev/null",
}
OPTIONS = argparse.Namespace(loop="awk")

LUA_RECURSION = "      local value = -deeper(-beta, -alpha, ply + 1)\n"
# Searches a share of the subtrees of the last ply twice: more of the same work, and the same answer.
LUA_EXTRA_WORK = """      if ply == depth - 2 then
        search.owed = (search.owed or 0) + SHARE
        if search.owed >= 1 then
          search.owed = search.owed - 1
          deeper(-beta, -alpha, ply + 1)
        end
      end
"""


def tries_of(usual: int) -> int:
    return int(OPTIONS.tries or usual)


def keep_builds(manifest_file: Path, scratch: Path) -> None:
    """Each side is then compiled only once, so that a comparison's budget goes to its pairs."""
    manifest = json.loads(manifest_file.read_text())
    kept = f"{shlex.quote(str(scratch))}/built-$(cksum <{manifest['edit']['file']} | tr ' ' -)"
    build = f'({manifest["build"]["run"]}) && cp -a . "$kept"'
    manifest["build"]["run"] = f'kept={kept}; if [ -d "$kept" ]; then cp -a "$kept/." .; else {build}; fi'
    manifest_file.write_text(json.dumps(manifest))


def comment_on_every_port(project: Project, builds_once: bool = False) -> None:
    shutil.copytree(ROOT / "langs", project.folder / "langs")
    for port in PORTS if builds_once else []:
        keep_builds(project.folder / "langs" / port / "port.json", project.scratch)
    project.commit({})
    for port in PORTS:
        folder = project.folder / "langs" / port
        source = folder / json.loads((folder / "port.json").read_text())["edit"]["file"]
        source.write_text(f"{source.read_text()}\n{COMMENT_MARKS.get(source.suffix, '//')} Only a comment.\n")


def print_gating_changes(comparison: Comparison, verdicts: Sequence[str]) -> None:
    for change in comparison.changes:
        if change["gates"] and change["verdict"] in verdicts:
            print(f"    {series_name(change):<44} {describe(change)} {change.get('cause') or ''}".rstrip())


def comment(project: Project) -> list[bool]:
    comment_on_every_port(project)
    comparison = project.compare(shows_progress=True)
    print(f"  The status is {comparison.status}, after {comparison.seconds:.0f} s.")
    print_gating_changes(comparison, ("regressed", "improved", "inconclusive"))
    verdicts = [change["verdict"] for change in comparison.measured_gating()]
    share = verdicts.count("unchanged") / max(len(verdicts), 1)
    figure = f"{share:.0%}: {verdicts.count('unchanged')} of {len(verdicts)} gating series"
    return [
        show("unchanged, a comment in all seven ports", figure, "at least 90%", share >= 0.9),
        show("  its time", f"{comparison.seconds:.0f} s", "at most 300 s", comparison.seconds <= 300),
    ]


def two_ports(turn: int) -> list[str]:
    return [PORTS[place % len(PORTS)] for place in (2 * turn, 2 * turn + 1)]


def hyperfine_false_alarms(project: Project, tries: int) -> int:
    engines = {port: build_engine(copy_port(port, project.scratch)) for port in PORTS}

    def raises_alarm(engine: Command) -> bool:
        command = shlex.join(["sh", "-c", f"echo perft 4 | {shlex.join(map(str, engine.words))}"])
        return project.hyperfine(command, command, engine.folder)[0]

    with bursts():
        return sum(any(raises_alarm(engines[port]) for port in two_ports(turn)) for turn in range(tries))


def false_alarms(project: Project) -> list[bool]:
    comment_on_every_port(project, builds_once=True)
    scenario = project.scratch / "scenario.json"
    scenario.write_text(
        json.dumps({"steps": ["perft"], "workloads": {"perft": [{"fen": START, "depth": 4}]}})
    )
    print("  Building and validating both sides.", flush=True)
    project.compare("--scenario", scenario, "--budget", "0")
    alarms, timed, verdicts = 0, 0, Counter[str]()
    with bursts():
        for turn in range(40):
            first, second = two_ports(turn)
            comparison = project.compare(
                "--scenario", scenario, "--budget", "6", "--port", first, "--port", second
            )
            outcome = f"{comparison.status}, {comparison.seconds:.1f} s"
            print(f"  {turn + 1}/40 {first} and {second}: {outcome}", flush=True)
            print_gating_changes(comparison, ("regressed", "improved"))
            alarms += comparison.status == "regressed"
            timed += {change["port"] for change in comparison.measured_gating()} == {first, second}
            verdicts.update(change["verdict"] for change in comparison.measured_gating())
    print(f"  Verdicts: {', '.join(f'{count} {verdict}' for verdict, count in verdicts.most_common())}.")
    rows = [
        show("false alarms, a comment in two ports at a time", f"{alarms} of 40", "at most 1", alarms <= 1),
        show("  comparisons that timed both ports", f"{timed} of 40", "all", timed == 40),
    ]
    print(f"  hyperfine raised a false alarm in {hyperfine_false_alarms(project, 10)} of 10")
    return rows


def loop(turns: float) -> str:
    return LOOPS[OPTIONS.loop].format(round(turns))


def turns_for(seconds: float) -> float:
    probe = 3e6
    return (
        probe
        * seconds
        / statistics.median(time_once(Command(["sh", "-c", loop(probe)])).cpu for _ in range(7))
    )


def show_found(what: str, comparisons: list[Comparison], limit_s: int, least: int) -> bool:
    found = sum(
        comparison.change("cpu_s")["verdict"] == "regressed" and comparison.seconds <= limit_s
        for comparison in comparisons
    )
    seconds = [comparison.seconds for comparison in comparisons]
    figure = (
        f"{found} of {len(seconds)}; median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s"
    )
    return show(f"{what}, found within {limit_s} s", figure, f"at least {least}", found >= least)


def three_percent(project: Project) -> list[bool]:
    turns = turns_for(0.2)
    project.commit({"port.json": WORKLOAD, "work.sh": loop(turns), "base.sh": loop(turns)})
    project.write({"work.sh": loop(turns * 1.03)})
    with bursts():
        tries = project.try_often(
            tries_of(20), "cpu_s", *WORKLOAD_STEP, "--least-effect", "0.01", "--budget", "18"
        )
        row = show_found("+3% on a 200 ms step", tries, limit_s=20, least=round(0.9 * len(tries)))
        project.print_hyperfine(10, "sh base.sh", "sh work.sh")
    return [row]


def small_change(project: Project) -> list[bool]:
    turns, tries = turns_for(0.2), tries_of(20)
    project.commit({"port.json": WORKLOAD, "work.sh": loop(turns)})
    project.write({"work.sh": loop(turns * 1.015)})
    comparisons = project.try_often(tries, "cpu_s", "--least-effect", "0.005")
    return [show_found("+1.5% on a 200 ms step", comparisons, limit_s=30, least=round(0.9 * tries))]


def doubling(project: Project) -> list[bool]:
    turns, tries = turns_for(0.5), tries_of(5)
    project.commit({"port.json": WORKLOAD, "work.sh": loop(turns), "base.sh": loop(turns)})
    project.write({"work.sh": loop(2 * turns)})
    row = show_found("a doubled 0.5 s step", project.try_often(tries, "cpu_s"), limit_s=10, least=tries)
    project.print_hyperfine(1, "sh base.sh", "sh work.sh")
    return [row]


def on_two_cores(turns: float) -> str:
    return f"{loop(turns / 2)} & {loop(turns / 2)}; wait"


def long_build(project: Project) -> list[bool]:
    """Every start of the build is counted. The added work is a loop, sized by the first comparison."""
    source, calls, rows = OPTIONS.project or ROOT, project.scratch / "calls", []
    for name in run(Command(["git", "ls-files", "-z"], folder=source)).split("\0"):
        if (source / name).is_file() and Path(name).name not in ("port.json", "program.json"):
            (project.folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source / name, project.folder / name)
    manifest = {"name": "long", "build": {"run": "sh long-build.sh", "timeout_s": 3600}}
    script = f"set -e\necho >> {shlex.quote(str(calls))}\n{OPTIONS.build}\n"
    project.commit({"port.json": json.dumps(manifest), "long-build.sh": script})
    seconds = 0.0
    for what, right in (("a comment", "unchanged"), ("+15%", "regressed")):
        added = on_two_cores(turns_for(0.15 * seconds)) if seconds else "# Only a comment."
        project.write({"long-build.sh": f"{script}{added}\n"})
        for _ in range(tries_of(1)):
            calls.write_text("")
            (comparison,) = project.try_often(1, "cpu_s", "--step", "build")
            change, builds = comparison.change("cpu_s"), len(calls.read_text())
            seconds = change.get("base") or give_up(f"`{OPTIONS.build}` was not measured")
            holds = change["verdict"] == right and comparison.exit_status == (right == "regressed")
            figure = f"{change['verdict']}, exit {comparison.exit_status}, in {builds} builds"
            silence = comparison.longest_silence
            rows += [
                show(f"{what} in a long build", figure, f"{right}, in 6", holds and builds <= 6),
                show("  the longest silence", f"{silence:.0f} s", "at most 30 s", silence <= 30),
            ]
    return [*rows, show("  the build's CPU time", f"{seconds:.0f} s", "45 s or more", seconds >= 45)]


def no_change(project: Project) -> list[bool]:
    """A step of seconds is a build on both cores, and a shorter one is a workload."""
    lengths = [seconds for seconds, count in STEP_LENGTHS.items() for _ in range(count)]
    tries, turns = tries_of(100), turns_for(1)
    exits, verdicts = Counter[int](), Counter[str]()
    with bursts():
        for number in range(tries):
            seconds = lengths[number * len(lengths) // tries]
            is_build = seconds >= 1
            script = on_two_cores(turns * seconds) if is_build else loop(turns * (seconds - 0.001))
            manifest = json.dumps({"name": "work", "build": "sh work.sh"}) if is_build else WORKLOAD
            one = Project(project.scratch / str(number))
            one.commit({"port.json": manifest, "work.sh": f"{script}\n"})
            one.write({"work.sh": f"{script}\n# Only a comment.\n"})
            comparison = one.compare()
            outcome = f"{describe(comparison.change('cpu_s'))}, exit {comparison.exit_status}"
            print(f"  {number + 1}/{tries} {seconds:g} s: {outcome}, {comparison.seconds:.1f} s", flush=True)
            print_gating_changes(comparison, ("regressed", "improved", "inconclusive"))
            exits[comparison.exit_status] += 1
            verdicts.update(change["verdict"] for change in comparison.measured_gating())
    print(f"  Verdicts: {', '.join(f'{count} {verdict}' for verdict, count in verdicts.most_common())}.")
    return [
        show(
            f"unchanged code that exits {status}",
            f"{exits[status]} of {tries}",
            f"at most {status} in 100",
            100 * exits[status] <= status * tries,
        )
        for status in (1, 2)
    ]


def repeat_subtrees(folder: Path, share: float) -> None:
    source = (ROOT / "langs/lua/src/search.lua").read_text()
    if source.count(LUA_RECURSION) != 1:
        give_up("langs/lua/src/search.lua has changed; bring LUA_RECURSION up to date")
    extra = LUA_EXTRA_WORK.replace("SHARE", f"{share:.5f}")
    (folder / "src/search.lua").write_text(source.replace(LUA_RECURSION, extra + LUA_RECURSION))


def search_step(folder: Path, scratch: Path) -> Command:
    """The work of the default scenario's `search`, as a command that hyperfine can start too."""
    tasks = json.loads((ROOT / "harness/src/chess/data/scenarios/quick.json").read_text())["workloads"][
        "search"
    ]
    script = scratch / "search.txt"
    script.write_text("".join(f"fen {task['fen']}\nai {task['depth']}\n" for task in tasks))
    engine = shlex.join(map(str, build_engine(folder).words))
    line = f"cd {shlex.quote(str(folder))} && exec {engine} <{shlex.quote(str(script))}"
    return Command(["sh", "-c", line], expect="AI: ")


def plant_four_percent(folder: Path, head: Command, base: Command) -> float:
    """A repeated subtree does not cost exactly its share, so the share is tuned. Returns the true ratio."""
    share = 0.04
    for _ in range(3):
        repeat_subtrees(folder, share)
        ratio = cpu_ratio(head, base, pairs=10)
        print(f"  Repeating {share:.1%} of the subtrees gives {ratio:.3f}.", flush=True)
        if abs(ratio - 1.04) <= 0.006:
            break
        share *= 0.04 / max(ratio - 1, 0.02)
    return ratio


def lua(project: Project) -> list[bool]:
    folder = copy_port("lua", project.folder / "langs")
    project.commit({})
    base, head = (search_step(side, project.scratch) for side in (copy_port("lua", project.scratch), folder))
    planted = plant_four_percent(folder, head, base)
    rows = [
        show("the ratio planted in Lua's search", f"{planted:.3f}", "1.03 to 1.05", 1.03 <= planted <= 1.05)
    ]
    options = ("--port", "lua", "--step", "search", "--least-effect", "0.01", "--budget", "55")
    rows.append(
        show_found("+4% in Lua's search", project.try_often(3, "cpu_s", *options), limit_s=60, least=3)
    )
    project.print_hyperfine(3, shlex.join(map(str, base.words)), shlex.join(map(str, head.words)))
    return rows


def ratios(project: Project) -> list[bool]:
    turns, rows = turns_for(0.3), []
    project.commit({"port.json": WORKLOAD, "work.sh": loop(turns)})
    with bursts():
        for planted in (1.02, 1.3, 2):
            project.write({"work.sh": loop(turns * planted)})
            read = [one.change("cpu_s")["ratio"] or 0 for one in project.try_often(tries_of(1), "cpu_s")]
            error = max((ratio / planted - 1 for ratio in read), key=abs)
            figure = f"{', '.join(f'{ratio:.3f}' for ratio in read)}; off by {error:+.1%}"
            rows.append(show(f"a planted ratio of {planted}", figure, "within 2%", abs(error) <= 0.02))
    return rows


def unequal_sides(project: Project) -> list[bool]:
    """Programs that would notice being stopped: one's naps would run on meanwhile, and dd's reads would end early."""
    nap = f"{loop(turns_for(0.005))}; sleep 0.02\n"
    copy = "dd if=/dev/zero of=/dev/null bs=50M count={}\n".format
    cases = [("a program that mostly sleeps", 1.4, nap * 10, nap * 14), ("dd", 1.2, copy(100), copy(120))]
    rows = []
    for what, planted, base, head in cases:
        one = Project(project.scratch / str(planted))
        one.commit({"port.json": WORKLOAD, "work.sh": base})
        one.write({"work.sh": head})
        read = one.try_often(1, "cpu_s")[0].change("cpu_s")["ratio"] or 0
        rows.append(show(f"{planted} in {what}", f"{read:.3f}", "within 5%", abs(read / planted - 1) <= 0.05))
    return rows


def by_chance(share: float, command: str) -> str:
    return f"if [ $(od -An -N2 -tu2 /dev/urandom) -lt {round(share * 2**16)} ]; then {command}; fi\n"


def flaky(project: Project) -> list[bool]:
    turns, fails, rows = turns_for(0.02), by_chance(0.1, "exit 1"), []
    project.commit({"port.json": WORKLOAD, "work.sh": f"{loop(turns)}\n{fails}"})
    for what, head, right in (
        ("identical code", f"# Only a comment.\n{loop(turns)}", 0),
        ("ten times slower", loop(10 * turns), 1),
    ):
        project.write({"work.sh": f"{head}\n{fails}"})
        tries = project.try_often(20, "cpu_s", *WORKLOAD_STEP, "--budget", "4")
        exits = Counter(comparison.exit_status for comparison in tries)
        figure = ", ".join(f"{count} exit {status}" for status, count in sorted(exits.items()))
        rows.append(show(f"one call in ten fails; {what}", figure, f"all exit {right}", exits[right] == 20))
    return rows


def slow_path(project: Project) -> list[bool]:
    """Sixteen times the work on top, in one call of eight, triples the mean."""
    turns = turns_for(0.02)
    base, head = (f"{loop(turns)}\n{by_chance(share, loop(16 * turns))}" for share in (0, 1 / 8))
    project.commit({"port.json": WORKLOAD, "work.sh": base})
    project.write({"work.sh": head})
    tries = project.try_often(tries_of(10), "cpu_s", *WORKLOAD_STEP, "--budget", "8")
    verdicts = Counter(comparison.change("cpu_s")["verdict"] for comparison in tries)
    figure = ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common())
    holds = set(verdicts) <= {"regressed", "inconclusive"}
    return [show("a slow path in one call of eight", figure, "none unchanged", holds)]


def waiting(project: Project) -> list[bool]:
    """The CPU time stays as it was, so only wall time can show the loss."""
    jobs, rows = {"sleep": ["sleep 0.08"] * 4, "compute": [loop(turns_for(0.3))] * 2}, []
    for kind, commands in jobs.items():
        build = Project(project.scratch / kind)
        manifest = json.dumps({"name": kind, "build": "sh build.sh"})
        build.commit(
            {"port.json": manifest, "build.sh": "".join(f"{job} &\n" for job in commands) + "wait\n"}
        )
        build.write({"build.sh": "".join(f"{job} & wait\n" for job in commands)})
        tries = build.try_often(3, "wall_s", "--step", "build", "--budget", "10")
        walls = [comparison.change("wall_s") for comparison in tries if comparison.exit_status == 1]
        found = sum(wall["gates"] and wall["verdict"] == "regressed" for wall in walls)
        rows.append(show(f"a build's jobs {kind} in turn, not at once", f"{found} of 3", "all", found == 3))
    return rows


def planted_memory(project: Project) -> list[bool]:
    """dd holds one block, beside which its own size is small."""
    hold = "dd if=/dev/zero of=/dev/null iflag=fullblock count=1 bs={}M\n".format
    project.commit({"port.json": WORKLOAD, "work.sh": hold(50)})
    project.write({"work.sh": hold(60)})
    with bursts():
        tries = project.try_often(20, "max_rss_bytes", *WORKLOAD_STEP, "--budget", "2")
    found = sum(comparison.change("max_rss_bytes")["verdict"] == "regressed" for comparison in tries)
    return [show("+20% memory", f"{found} of 20", "all", found == 20)]


def tree_memory(project: Project) -> list[bool]:
    child = "python3 -S -c \"import time; held = b'x' * 200 * 10**6; time.sleep(0.5)\""
    workloads = {"two": f"{child} & {child}; wait", "true": "true"}
    project.commit({"port.json": json.dumps({"name": "memory", "workloads": workloads})})
    with bursts():
        found = plybench_json("run", "--step", "workload:*", "--budget", "0", folder=project.folder)
    metrics = {result["step"]: result["metrics"] for result in found["results"]}
    two, true = metrics["workload:two"], metrics["workload:true"]
    together = two["tree_bytes"]["median"] / 1e6
    after = max(true["tree_bytes"]["median"], *true["max_rss_bytes"]["samples"]) / 1e6
    return [
        show(
            "two children of 200 MB, in tree_bytes",
            f"{together:.0f} MB",
            "400 MB +- 10%",
            360 <= together <= 440,
        ),
        show("`true` in the same run", f"{after:.1f} MB", "under 5 MB", after < 5),
    ]


PARTS: dict[str, Callable[[Project], list[bool]]] = {
    "tree-memory": tree_memory,
    "memory": planted_memory,
    "waiting": waiting,
    "slow-path": slow_path,
    "flaky": flaky,
    "ratios": ratios,
    "unequal-sides": unequal_sides,
    "three-percent": three_percent,
    "small-change": small_change,
    "doubling": doubling,
    "long-build": long_build,
    "no-change": no_change,
    "lua": lua,
    "false-alarms": false_alarms,
    "comment": comment,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; by default all")
    parser.add_argument(
        "--tries",
        type=int,
        help="for slow-path, ratios, three-percent, small-change, doubling, long-build and no-change",
    )
    parser.add_argument("--loop", choices=LOOPS, help="the program that does planted work (default: awk)")
    parser.add_argument(
        "--project", type=Path, help="the checkout that long-build builds; by default plybench's own"
    )
    parser.add_argument("--build", default=OWN_BUILD, help="its command (default: %(default)s)")
    names = parser.parse_args(namespace=OPTIONS).parts or list(PARTS)
    if not set(names) <= set(PARTS):
        give_up(f"choose from {', '.join(PARTS)}")
    rows: list[bool] = []
    for name in names:
        print(f"-- {name}", flush=True)
        with tempfile.TemporaryDirectory(prefix="plybench-verdicts-") as scratch:
            rows += PARTS[name](Project(Path(scratch)))
    return 0 if all(rows) else 1


if __name__ == "__main__":
    sys.exit(main())
